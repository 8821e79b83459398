"""What the three forms of cases have in common."""

import ast
import builtins
import difflib
import io
import sys
import traceback
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..budget import Budget, add_counters
from ..failures import describe, readable
from ..limits import LimitReached
from ..parsing import FILENAME, compile_tree
from ..stubs import first_line
from ..terminal import GENERATOR, SEED, Terminal, new_globals
from .values import LINES, NUMBERS, are_equal, lines_in, numbers_in, shown

MODULE_NAME = "program"
GIVEN_FILENAME = "<given>"
LINES_A_STATEMENT = 2_000_000
MAX_SKIPPED = 20
MAX_SHOWN = 5_000
# Stands for a variable that the program has not made.
ABSENT = object()


class OutOfAnswers(LimitReached):
    """The program has asked for more input than the case has. No `except` of its own may hide that."""


@dataclass
class Miss:
    """A case that the program has not passed."""

    # What it gave for each of the case's expected values, unless it has failed before that.
    found: list[Any] = field(default_factory=list)
    expected: Sequence[Any] = ()
    differs: list[bool] = field(default_factory=list)
    failure: dict[str, Any] | None = None
    printed: str = ""
    lacks_input: bool = False
    # Of a test: its message, and the two sides of the comparison that has failed.
    assertion: dict[str, Any] | None = None

    def has_reached_limit(self) -> bool:
        return bool(self.failure and "limit" in self.failure)

    def key(self) -> int:
        """The same for two programs that fail on a case in the same way."""
        if self.failure:
            text = "limit" if self.has_reached_limit() else self.failure["error"]["kind"]
        else:
            text = f"{self.lacks_input} {shown(self.found, True)} {self.assertion and self.assertion['text']}"
        return zlib.crc32(text.encode("utf-8", "backslashreplace"))

    def report(self, has_details: bool) -> dict[str, Any]:
        report: dict[str, Any] = {"key": self.key(), "failure": self.failure, "lacks_input": self.lacks_input}
        if has_details:
            found = [None if value is ABSENT else cut(shown(value)) for value in self.found]
            report.update(found=found, differs=self.differs, printed=cut(self.printed), assertion=self.assertion)
        return report


def cut(text: str) -> str:
    return (text[:MAX_SHOWN] + "…" * (len(text) > MAX_SHOWN)).encode("utf-8", "backslashreplace").decode()


class Form(ABC):
    """It loads a program, and then runs cases on it. It can load one program after another."""

    def __init__(self, exercise: dict[str, Any], budget: Budget) -> None:
        self.exercise = exercise
        self.cases: list[dict[str, Any]] = exercise["cases"]
        self.budget = budget
        self.terminal = Terminal()
        self.seed = 42
        self.lines_a_statement = LINES_A_STATEMENT
        # An error is not described, which takes long.
        self.is_brief = False
        self.source = ""
        self.namespace: dict[str, Any] = {}
        # For each part that is not written: the name that is wanted, and a similar one that the program has.
        self.missing: dict[int, tuple[str, str | None]] = {}
        self.skipped: list[dict[str, Any]] = []
        # The program's own functions and classes in whose place the tests use the teacher's.
        self.replaced: list[str] = []
        self.given_code = compile(exercise["given"], GIVEN_FILENAME, "exec", dont_inherit=True)
        self._uses_chance = False
        self._answers = io.StringIO()

    @abstractmethod
    def load(self, source: str, tree: ast.Module) -> None:
        """The tree may be changed."""

    @abstractmethod
    def run(self, index: int, lines: int) -> Miss | None: ...

    @abstractmethod
    def evidence(self, chosen: Sequence[int]) -> dict[str, Any]:
        """These cases as a program for plain Python, and as a run to record."""

    def start_program(self, source: str, name: str = MODULE_NAME) -> None:
        self.source, self.missing, self.skipped = source, {}, []
        self.namespace = new_globals(name)
        self._uses_chance = "random" in source or "random" in self.exercise["given"]
        with self.terminal.running(self.namespace, self.seed):
            vars(builtins)["input"] = self._input

    def run_statements(self, statements: Iterable[ast.stmt]) -> None:
        """One that fails is noted and skipped."""
        for statement in statements:
            code = compile_tree(add_counters(ast.Module([statement], []), self.source))
            _, miss = self.attempt(partial(exec, code, self.namespace), self.lines_a_statement, may_exit=True)
            if miss and len(self.skipped) < MAX_SKIPPED:
                line = first_line(statement)
                failure = miss.failure or describe(EOFError("EOF when reading a line"))
                self.skipped.append({"line": line, "last_line": statement.end_lineno, "failure": failure})

    def attempt(
        self, action: Callable[[], Any], lines: int, answers: Sequence[str] = (), may_exit: bool = False
    ) -> tuple[Any, Miss | None]:
        """Gives what the action returns, or else how it has failed. What it prints is then in `terminal`."""
        output = self.terminal.output
        output.text_length()
        output.restart()
        sys.stdout = sys.stderr = output.stream
        sys.stdin = self._answers = io.StringIO("".join([f"{answer}\n" for answer in answers]))
        if self._uses_chance:
            SEED(GENERATOR, self.seed)
        self.budget.allow(lines)
        try:
            value = action()
            if not self.budget.reached:
                return value, None
            raise LimitReached(self.budget.reached)
        except BaseException as error:
            if may_exit and isinstance(error, SystemExit):
                return None, None
            return None, self.miss_of(error)

    def miss_of(self, error: BaseException) -> Miss:
        if isinstance(error, OutOfAnswers):
            return Miss(lacks_input=True, printed=self.terminal.output.text())
        if self.budget.reached and not isinstance(error, LimitReached):
            error = LimitReached(self.budget.reached)
        if self.is_brief:
            limit = error.limit if isinstance(error, LimitReached) else "memory" * isinstance(error, MemoryError)
            frames = traceback.walk_tb(error.__traceback__)
            lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
            brief = {"kind": type(error).__name__, "line": lines[-1] if lines else None}
            return Miss(failure={"limit": {"limit": limit}} if limit else {"error": brief})
        return Miss(failure=describe(error), printed=self.terminal.output.text())

    def compare(self, case: dict[str, Any], expected: Sequence[Any], values: dict[str, Any]) -> Miss | None:
        """`values` has the result, and the arguments or variables."""
        found = [self.observe(name, values) for name, _ in case["expected"]]
        try:
            differs = [not are_equal(one, other) for one, other in zip(found, expected)]
        except BaseException as error:
            return self.miss_of(error)
        return Miss(found, expected, differs, printed=self.terminal.output.text()) if True in differs else None

    def observe(self, name: str, values: dict[str, Any]) -> Any:
        if name in (LINES, NUMBERS):
            return (lines_in if name == LINES else numbers_in)(self.terminal.output.text())
        return values.get(name, ABSENT)

    def similar_name(self, wanted: str, names: Iterable[object]) -> str | None:
        taken = {wanted, *self.exercise["parts"]}
        own = {name.lower(): name for name in names if type(name) is str and name not in taken and name[:2] != "__"}
        matches = difflib.get_close_matches(wanted.lower(), own, 1, 0.75)
        return readable(own[matches[0]]) if matches else None

    def runnable_source(self) -> str:
        """The program with its skipped statements as comments, since plain Python would stop at them."""
        lines = self.source.split("\n")
        for skipped in self.skipped:
            for index in range(skipped["line"] - 1, skipped["last_line"]):
                lines[index] = "# " + lines[index]
        given = "" if self.has_given_text() else self.exercise["given"] + "\n"
        return given + "\n".join(lines).rstrip()

    def has_given_text(self) -> bool:
        return all(line.strip() in self.source for line in self.exercise["given"].split("\n"))

    def seed_line(self) -> list[str]:
        return [f'__import__("random").seed({self.seed})'] if self._uses_chance else []

    def _input(self, prompt: object = "", /) -> str:
        line: str = sys.stdin.readline()
        if not line:
            raise OutOfAnswers("lines") if sys.stdin is self._answers else EOFError("EOF when reading a line")
        return line.removesuffix("\n")
