"""Tries changed programs on the cases of an exercise."""

import ast
from typing import Any

from ..budget import Budget
from ..exercise import form_of
from ..exercise.forbidden import first_forbidden
from ..exercise.form import Miss
from ..exercise.given import GivenLinesAreGone
from .sieve import WORK_A_FULL_MEMORY, WORK_A_RUN, WORK_TO_COMPILE, Rating, Sieve

SAMPLE_OF_FAILING = 10
SAMPLE_OF_PASSING = 6
FEWEST_LINES = 1_500
MOST_LINES = 200_000


def spread(items: list[int], count: int) -> list[int]:
    """The first few, and the rest from all over the list."""
    if len(items) <= count:
        return items
    first, rest = items[: count // 3], items[count // 3 :]
    wanted = count - len(first)
    return first + [rest[place * len(rest) // wanted] for place in range(wanted)]


class CaseSieve(Sieve):
    is_exact = True

    def __init__(self, request: dict[str, Any], budget: Budget) -> None:
        super().__init__(request, budget)
        self.exercise = request["exercise"]
        self.form = form_of(self.exercise, budget)
        self.form.is_brief = True
        self.form.lines_a_statement = MOST_LINES
        self.cases = self.form.cases
        # The kind and the line of the first error of the program that is being rated.
        self._error: tuple[str, int | None] | None = None
        self._given = {line.strip() for line in self.exercise["given"].split("\n") if line.strip()}

    def may_change(self, line: str) -> bool:
        return line.strip() not in self._given

    def start(self, source: str) -> None:
        """The parts that pass must go on passing. Those that are not written are left out."""
        states, part = self.request["states"], self.cases[self.request["case"]]["part"]
        by_length = sorted(range(len(self.cases)), key=lambda index: len(self.cases[index]["text"]))
        self.all = [index for index in by_length if states[self.cases[index]["part"]] != "missing"]
        self.needed = [index for index in self.all if self.cases[index]["part"] == part]
        self.needed += [index for index in self.all if states[self.cases[index]["part"]] == "passed"]
        self.form.load(source, ast.parse(source))
        failing: list[int] = []
        passing: list[int] = []
        most = limits = 0
        for index in spread(self.all, 300):
            before = self.budget.lines
            miss = self.form.run(index, MOST_LINES if limits < 2 else FEWEST_LINES)
            (failing if miss else passing).append(index)
            limits += bool(miss and miss.has_reached_limit())
            most = max(most, 0 if miss and miss.has_reached_limit() else self.budget.lines - before)
        self.lines = min(MOST_LINES, max(FEWEST_LINES, 4 * most))
        own = [index for index in failing if self.cases[index]["part"] == part] or [self.request["case"]]
        others = spread([index for index in failing if self.cases[index]["part"] != part], SAMPLE_OF_FAILING // 2)
        self.failing = spread(own, SAMPLE_OF_FAILING - len(others) // 2) + others
        self.sample = self.failing + spread(passing, SAMPLE_OF_PASSING)

    def run_failing(self, source: str) -> None:
        self.form.load(source, ast.parse(source))
        # One case of each failing part comes first, since only so many lines are watched.
        of_parts = {self.cases[index]["part"]: index for index in self.failing}
        for index in dict.fromkeys([*of_parts.values(), *self.sample[::3]]):
            self.form.run(index, FEWEST_LINES)

    def rate(self, source: str, is_last_change: bool) -> Rating:
        self.work += WORK_TO_COMPILE * len(source)
        try:
            self.form.load(source, ast.parse(source))
        except GivenLinesAreGone:
            return Rating(0)
        if any(self.cases[index]["part"] in self.form.missing for index in self.sample):
            return Rating(0)
        scores: dict[int, float] = {}
        self._error = None
        for place, index in enumerate(self.sample):
            scores[index] = self._score(index, self.lines)
            if scores[index] < 1 and is_last_change:
                # The case that has refuted one program will probably refute the next.
                self.sample.insert(0, self.sample.pop(place))
                return Rating(0)
            if scores[index] < 0 or (place == 3 and sum(scores.values()) == 0):
                break
        error_line = self._error and self._error[1]
        rating = Rating(sum(scores.values()) / len(self.sample), (frozenset(scores.items()), self._error), error_line)
        if len(scores) < len(self.sample):
            return rating
        needed = set(self.needed)
        if all(score == 1 for index, score in scores.items() if index in needed):
            rating.passes_part = self._passes(self.needed) and not self._is_forbidden(source)
            rating.passes = (
                rating.passes_part
                and rating.score == 1
                and self._passes([one for one in self.all if one not in needed])
            )
            rating.score = min(rating.score, 0.999)
        return rating

    def _passes(self, cases: list[int]) -> bool:
        for index in cases:
            if self._score(index, MOST_LINES if self.lines < MOST_LINES else 20_000_000) < 1:
                self.sample.insert(0, index)
                self.sample = list(dict.fromkeys(self.sample))[: 2 * SAMPLE_OF_FAILING + SAMPLE_OF_PASSING]
                return False
        return True

    def _is_forbidden(self, source: str) -> bool:
        return bool(first_forbidden(source, ast.parse(source), self.exercise["forbidden"], self.exercise["given"]))

    def _score(self, index: int, lines: int) -> float:
        """It is 1 for a case that passes, and below 0 for one that reaches a limit."""
        self.work += WORK_A_RUN * (4 if self.exercise["form"]["kind"] == "tests" else 1)
        miss = self.form.run(index, lines)
        if self.cases[index]["part"] in self.form.missing:
            return 0
        if miss and miss.failure == {"limit": {"limit": "memory"}}:
            self.work += WORK_A_FULL_MEMORY
        if miss and miss.failure and not self._error and (error := miss.failure.get("error")):
            self._error = error["kind"], error["line"]
        return nearness(miss) if miss else 1


def nearness(miss: Miss) -> float:
    """A wrong value is nearer than an error, and nearer still if it has the right type or the right items."""
    if miss.failure:
        return -0.01 if miss.has_reached_limit() else 0
    pairs = [pair for pair, differs in zip(zip(miss.found, miss.expected), miss.differs) if differs]
    if not pairs or type(pairs[0][0]) is not type(pairs[0][1]):
        return 0.1
    found, expected = pairs[0]
    if type(found) in (list, tuple) and len(found) == len(expected):
        return 0.45 if all(item in found for item in expected) else 0.3
    return 0.2
