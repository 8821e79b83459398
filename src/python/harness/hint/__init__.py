"""Searches for small changes to a student's program that may mend it. It never sees a solution.

The fields of the job and of the replies are described in `checker/hint/search.rs`.
"""

import ast
import heapq
import sys
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from types import FrameType
from typing import Any

from ..budget import Budget
from ..parsing import FILENAME, parse
from .cases import CaseSieve
from .changes import changed_texts, readable_texts
from .classes import ClassSieve
from .program import Program
from .sieve import WORK_TO_PARSE, Rating, Sieve
from .war import WarSieve

SIEVES: dict[str, type[Sieve]] = {"cases": CaseSieve, "war": WarSieve, "classes": ClassSieve}
WORK_A_PROGRAM = 500
LINES_A_WORK = 3
# Programs that do the same on the sieve's runs may still differ on the judge's.
OF_ONE_BEHAVIOUR = 3
# A further change has to earn its place, since a short hint is a better one.
COST_OF_A_CHANGE = 0.15
MAX_TRACED_LINES = 20_000

Send = Callable[[object], object]


def run(job: dict[str, Any], send: Send) -> None:
    warnings.simplefilter("ignore")
    source = job["source"] if job["source"].endswith("\n") else job["source"] + "\n"
    if job["sieve"] is None:
        for text in filter(is_readable, dict.fromkeys(readable_texts(source, job["line"] or 1))):
            send({"found": {"source": text}})
    else:
        Search(job, source, SIEVES[job["sieve"]["kind"]](job["sieve"], Budget(send)), send).run()


def is_readable(source: str) -> bool:
    try:
        parse(source)
    except SyntaxError:
        return False
    return True


@dataclass(order=True)
class Attempt:
    """A changed program from which the search may go on. The lowest comes first."""

    distance: float
    number: int
    changes: int = field(compare=False)
    source: str = field(compare=False)
    rating: Rating = field(compare=False)
    # Only this line is changed next.
    only_line: int | None = field(default=None, compare=False)


class Search:
    """It tries every single change first, and then goes on from the changed programs that have come nearest."""

    def __init__(self, job: dict[str, Any], source: str, sieve: Sieve, send: Send) -> None:
        self.job, self.source, self.sieve, self.send = job, source, sieve, send
        self.tried = {source}
        self.work: int = job["start"]["work"]
        self.found: Counter[Hashable] = Counter()
        self.found_for_part = 0
        self.nearest: list[Attempt] = []

    def run(self) -> None:
        self.sieve.start(self.source)
        self.nearest.append(Attempt(0, 0, 0, self.source, self.sieve.rate(self.source, False)))
        continued: Counter[Hashable] = Counter()
        while self.nearest and not self.found and self.has_budget():
            attempt = heapq.heappop(self.nearest)
            key = attempt.rating.behaviour, attempt.only_line
            if continued[key] < (OF_ONE_BEHAVIOUR if attempt.only_line else 1):
                continued[key] += 1
                self.try_changes(attempt)

    def all_work(self) -> int:
        return self.work + self.sieve.work + self.sieve.budget.lines // LINES_A_WORK

    def has_budget(self) -> bool:
        return bool(self.all_work() < self.job["max_work"])

    def try_changes(self, start: Attempt) -> None:
        changes = start.changes + 1
        is_last = changes == self.job["max_changes"]
        for text in self.changed_texts(start):
            if text in self.tried:
                continue
            if not self.has_budget() or self.found.total() == (1 if self.sieve.is_exact else self.job["max_found"]):
                self.send({"paused": {"tried": len(self.tried), "work": self.all_work()}})
                return
            self.tried.add(text)
            if len(self.tried) <= self.job["start"]["tried"]:
                continue
            self.work += WORK_A_PROGRAM + WORK_TO_PARSE * len(text)
            self.sieve.budget.show_life()
            try:
                rating = self.sieve.rate(text, is_last)
            except (SyntaxError, RecursionError):
                continue
            self.report(text, rating)
            if is_last:
                continue
            attempt = Attempt(COST_OF_A_CHANGE * changes - rating.score, len(self.tried), changes, text, rating)
            if rating.score > 0:
                heapq.heappush(self.nearest, attempt)
            # The program now gets further before it raises, and one line is quickly tried.
            if (rating.error_line or 0) > (start.rating.error_line or sys.maxsize):
                heapq.heappush(self.nearest, replace(attempt, distance=-1, only_line=rating.error_line))

    def report(self, text: str, rating: Rating) -> None:
        if rating.passes and self.found[rating.behaviour] < OF_ONE_BEHAVIOUR:
            self.found[rating.behaviour] += 1
            self.send({"found": {"source": text, "results": rating.results}})
        elif rating.passes_part and not rating.passes and self.found_for_part < OF_ONE_BEHAVIOUR:
            self.found_for_part += 1
            self.send({"found": {"source": text, "is_partial": True}})

    def changed_texts(self, start: Attempt) -> Iterator[str]:
        called, kinds = self.observe(start.source)
        program = Program(start.source, ast.parse(start.source), kinds)
        first_class = self.job["sieve"].get("first_class")

        def rank_of(node: Any) -> int | None:
            if start.only_line not in (None, node.lineno) or not self.sieve.may_change(program.lines[node.lineno - 1]):
                return None
            scope = node if isinstance(node, ast.FunctionDef) else program.scope(node)
            outermost = [one for one in (scope, *program.around(scope)) if isinstance(one, ast.FunctionDef)][-1:]
            if outermost and outermost[0].name not in called:
                return None
            if first_class is None:
                return 0
            # In a file of classes the method that was called last is the likeliest to be wrong.
            is_in_class = any(getattr(outer, "name", None) == first_class for outer in program.around(node))
            order = list(called).index(name) if (name := getattr(scope, "name", "")) in called else -1
            return -1000 if node.lineno == self.job["line"] else -order - 100 * is_in_class

        return changed_texts(program, rank_of)

    def observe(self, source: str) -> tuple[dict[str, None], dict[str, set[type]]]:
        """The functions that the failing runs call, in that order, and the types that the variables have there."""
        called: dict[str, None] = {}
        kinds: dict[str, set[type]] = defaultdict(set)
        events = islice(iter(int, 1), MAX_TRACED_LINES)
        looks: Counter[int] = Counter()

        def trace(frame: FrameType, event: str, value: Any) -> Any:
            if frame.f_code.co_filename != FILENAME or next(events, None) is None:
                return None
            called[frame.f_code.co_name] = None
            looks[frame.f_lineno] += 1
            if looks[frame.f_lineno] < 8:
                for name, own in frame.f_locals.items():
                    kinds[name].add(type(own))
            return trace

        sys.settrace(trace)
        try:
            self.sieve.run_failing(source)
        finally:
            sys.settrace(None)
        self.work += 20_000
        return called, kinds
