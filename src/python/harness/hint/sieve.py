"""What a search needs in order to try a changed program quickly. Only the judge can prove that it is right."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from ..budget import Budget

# Work is counted in about the microseconds that it takes in a browser, so it is the same on every machine.
WORK_A_RUN = 90
# For each character of a program.
WORK_TO_PARSE = 1
WORK_TO_COMPILE = 2
WORK_A_FULL_MEMORY = 400_000


@dataclass
class Rating:
    # From 0 to 1. The search goes on from the programs that come nearest.
    score: float
    # Equal for programs that do the same.
    behaviour: Hashable = None
    # Of the first error that it raises.
    error_line: int | None = None
    # The judge should have a look at it.
    passes: bool = False
    # It passes the part that has failed first, and is no worse elsewhere.
    passes_part: bool = False
    # What the judge needs for its first look.
    results: object = None


class Sieve(ABC):
    # A program that passes is nearly sure to be right, so the search can stop at the first.
    is_exact = False

    def __init__(self, request: dict[str, Any], budget: Budget) -> None:
        self.request = request
        self.budget = budget
        self.work = 0

    @abstractmethod
    def start(self, source: str) -> None:
        """Looks at the student's own program."""

    @abstractmethod
    def run_failing(self, source: str) -> None:
        """Runs some of what fails, so that the search can see which lines and types that involves."""

    @abstractmethod
    def rate(self, source: str, is_last_change: bool) -> Rating:
        """After the last change only passing counts, so the first failure is enough. It may raise SyntaxError."""

    def may_change(self, line: str) -> bool:
        return True
