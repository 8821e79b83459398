"""Tries changed classes on the calls that have failed, and reports the values of those that do something new."""

import ast
import random
from collections import deque
from contextlib import suppress
from functools import partial
from types import CodeType
from typing import Any

from ..budget import Budget, add_counters
from ..classes.calls import compile_call, play
from ..classes.game import Watcher
from ..classes.values import Values
from ..loading import MODULE_NAME
from ..names import attributes
from ..parsing import compile_tree
from ..terminal import Terminal, new_globals
from .sieve import WORK_A_FULL_MEMORY, WORK_A_RUN, WORK_TO_COMPILE, Rating, Sieve

MAX_LINES = 40_000
MAX_DEPTH = 5
# Fewer than a test makes, which is enough for a first look.
MAX_REPEATS = 600
# The judge's way of running a line takes so many times as long.
WORK_A_WATCHED_LINE = 4
DEFINITIONS = (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)


class ClassSieve(Sieve):
    def __init__(self, request: dict[str, Any], budget: Budget) -> None:
        super().__init__(request, budget)
        self.terminal = Terminal()
        self.scenarios = [{**one, "repeats": min(one["repeats"], MAX_REPEATS)} for one in request["scenarios"]]
        self._calls = [list(map(compile_call, one["calls"])) for one in self.scenarios]
        # A change leaves all classes but one as they were.
        self._codes: dict[str, CodeType] = {}
        self._parsed = "", ast.parse("")
        self._seen: set[tuple[int | None, ...]] = set()

    def start(self, source: str) -> None:
        self._own = self._behaviour(source, 0)

    def run_failing(self, source: str) -> None:
        self._behaviour(source, 0)

    def rate(self, source: str, is_last_change: bool) -> Rating:
        first = self._behaviour(source, 0)
        # One shuffle says little about what thousands do.
        is_counted = self.scenarios[0]["repeats"] > 0
        if first is None or (first == self._own and not is_counted):
            return Rating(0)
        behaviour = (first, *(self._behaviour(source, place) for place in range(1, len(self.scenarios))))
        # Only a whole game is long enough to tell that two programs do the same.
        if None in behaviour or (behaviour in self._seen and self.scenarios[0]["games"]):
            return Rating(0)
        self._seen.add(behaviour)
        return Rating(0, source, passes=True, results=[self._values(source, one) for one in self.scenarios])

    def _load(self, source: str, program_globals: dict[str, Any]) -> None:
        if source is not self._parsed[0]:
            self._parsed = source, ast.parse(source)
        lines = source.split("\n")
        for statement in self._parsed[1].body:
            if isinstance(statement, DEFINITIONS):
                text = "\n".join(lines[statement.lineno - 1 : statement.end_lineno])
                key = f"{statement.col_offset} {text}"
                if key not in self._codes:
                    self.work += WORK_TO_COMPILE * len(text)
                    self._codes[key] = compile_tree(add_counters(ast.Module([statement], []), text))
                self.budget.allow(MAX_LINES // 4)
                with suppress(BaseException):
                    exec(self._codes[key], program_globals)

    def _behaviour(self, source: str, place: int) -> int | None:
        """A hash of all that the calls give, print and leave behind. Gives nothing if one of them fails."""
        program_globals = new_globals(MODULE_NAME)
        with self.terminal.running(program_globals, 0):
            self._load(source, program_globals)
            self.work += WORK_A_RUN * len(self._calls[place])
            namespace = dict(program_globals)
            random.seed(self.scenarios[place]["seed"])
            self.budget.allow(MAX_LINES)
            seen: list[object] = []
            try:
                with suppress(SystemExit):
                    seen += (state_of(eval(code, namespace)) for code in self._calls[place])
            except BaseException as error:
                self.work += WORK_A_FULL_MEMORY * isinstance(error, MemoryError)
                return None
            seen += [state_of(value) for name, value in namespace.items() if name not in program_globals]
        return hash((*seen, self.terminal.output.text(), random.random()))

    def _values(self, source: str, scenario: dict[str, Any]) -> list[dict[str, Any]]:
        """What the judge would get for these calls."""
        program_globals, before = new_globals(MODULE_NAME), self.budget.lines
        with self.terminal.running(program_globals, 0):
            self._load(source, program_globals)
            self.budget.allow(4 * MAX_LINES)
            values = Values(program_globals, self.request["card"])
            card_class, hand_class = map(program_globals.get, self.request["classes"])
            new_watcher = partial(Watcher, card_class, hand_class, values, self._show_life)
            results, _ = play(scenario, dict(program_globals), values, new_watcher, self._show_life)
        self.work += WORK_A_WATCHED_LINE * (self.budget.lines - before) + 10 * scenario["repeats"]
        return results

    def _show_life(self, _: object) -> None:
        self.budget.show_life()


def state_of(value: Any, depth: int = MAX_DEPTH) -> object:
    if type(value) in (int, bool, str, float, type(None)):
        return value if type(value) is not str or " object at " not in value else ""
    parts = value if type(value) in (list, tuple, deque) else attributes(value).values()
    return tuple([state_of(part, depth - 1) for part in parts]) if depth else None
