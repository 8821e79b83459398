"""Cases that run the whole program, with other values after its given lines or with answers to `input()`."""

import ast
import os
from collections.abc import Sequence
from functools import partial
from types import CodeType
from typing import Any

from ..budget import Budget, add_counters
from ..folder import empty_folder
from ..parsing import compile_tree, parse
from ..stubs import is_placeholder
from ..terminal import new_globals
from ..war.rewriting import with_seed_line
from .form import Form, Miss
from .given import GivenLines

INPUT = "input"
# With this in place of the values, a program is compiled once for all cases.
CASE = "__kibitz_case__"


class Script(Form):
    def __init__(self, exercise: dict[str, Any], budget: Budget) -> None:
        super().__init__(exercise, budget)
        self._values: dict[int, CodeType] = {}
        self._folder = os.getcwd()

    def load(self, source: str, tree: ast.Module) -> None:
        self.start_program(source, "__main__")
        self._given = GivenLines(self.exercise["given"], source, tree)
        self._codes: dict[tuple[str, ...], CodeType] = {}
        if all(map(is_placeholder, self._given.rest)):
            self.missing[0] = ("", None)

    def run(self, index: int, lines: int) -> Miss | None:
        case = self.cases[index]
        if index not in self._values:
            inputs = ", ".join(f"{name!r}: {text}" for name, text in case["inputs"])
            expected = ", ".join(text for _, text in case["expected"])
            self._values[index] = compile(f"{{{inputs}}}, [{expected}]", "<case>", "eval")
        values, expected = eval(self._values[index], {})
        return self.play(values, lines) or self.compare(case, expected, self.namespace)

    def play(self, values: dict[str, Any], lines: int) -> Miss | None:
        answers = values.pop(INPUT, ())
        names = tuple(values)
        if names not in self._codes:
            text = self._given.with_values({name: f"{CASE}[{name!r}]" for name in names})
            self._codes[names] = compile_tree(add_counters(ast.parse(text), text))
        self.namespace = new_globals()
        self.namespace[CASE] = values
        _, miss = self.attempt(partial(exec, self._codes[names], self.namespace), lines, answers, may_exit=True)
        empty_folder(self._folder)
        return miss

    def evidence(self, chosen: Sequence[int]) -> dict[str, Any]:
        case = self.cases[chosen[-1]]
        values = dict(case["inputs"])
        answers = [str(answer) for answer in ast.literal_eval(values.pop(INPUT, "[]"))]
        source = self._given.with_values(values)
        program = with_seed_line(source, parse(source), self.seed).rstrip() + "\n"
        program += "".join(f"\nprint({name!r}, '=', repr({name}))" for name, _ in case["expected"] if name[0] != "(")
        return {"program": program, "source": source, "calls": None, "answers": answers}
