"""Cases that are calls of functions."""

import ast
from collections.abc import Sequence
from functools import partial
from types import CodeType
from typing import Any

from ..budget import Budget
from ..stubs import stub_names
from .form import Form, Miss
from .values import LINES, RESULT


def arguments_of(*arguments: object, **keywords: object) -> tuple[tuple[object, ...], dict[str, object]]:
    return arguments, keywords


class Calls(Form):
    def __init__(self, exercise: dict[str, Any], budget: Budget) -> None:
        super().__init__(exercise, budget)
        # Each gives a case's fresh arguments, and its expected values.
        self._codes: dict[int, CodeType] = {}
        self._readers = {name: arguments_of for name in exercise["parts"]}

    def load(self, source: str, tree: ast.Module) -> None:
        self.start_program(source)
        stubs = stub_names(tree.body)
        self.attempt(partial(exec, self.given_code, self.namespace), self.lines_a_statement)
        self.run_statements(tree.body)
        for part, name in enumerate(self.exercise["parts"]):
            if name in stubs or name not in self.namespace:
                functions = [own for own, value in self.namespace.items() if callable(value) and own not in stubs]
                self.missing[part] = (name, self.similar_name(name, functions))

    def run(self, index: int, lines: int) -> Miss | None:
        case = self.cases[index]
        if index not in self._codes:
            text = f"{case['text']}, [{', '.join([text for _, text in case['expected']])}]"
            self._codes[index] = compile(text, "<case>", "eval")
        (arguments, keywords), expected = eval(self._codes[index], self._readers)
        name = self.exercise["parts"][case["part"]]
        result, miss = self.attempt(lambda: self.namespace[name](*arguments, **keywords), lines)
        if miss:
            return miss
        values = {RESULT: result}
        if len(expected) > 1:
            values.update(zip([name for name, _ in case["inputs"]], (*arguments, *keywords.values())))
        return self.compare(case, expected, values)

    def evidence(self, chosen: Sequence[int]) -> dict[str, Any]:
        statements = [line for index in chosen for line in [*self.seed_line(), *self._statements(self.cases[index])]]
        printing = [text if is_statement(text) else f"print(repr({text}))" for text in statements]
        given = [] if self.has_given_text() else [self.exercise["given"].strip()]
        program = self.runnable_source() + "\n\n\n" + "\n".join(printing) + "\n"
        return {"program": program, "source": self.source, "calls": given + statements, "answers": []}

    def _statements(self, case: dict[str, Any]) -> list[str]:
        """Arguments that count afterwards get names, so that they can be looked at."""
        changed = [name for name, _ in case["expected"] if name not in (RESULT, LINES)]
        if not changed:
            return [case["text"]]
        call = ast.parse(case["text"], mode="eval").body
        assert isinstance(call, ast.Call)
        names = {name: name if name.isidentifier() else f"value_{place}" for place, name in enumerate(changed)}
        names = {name: f"my_{own}" if own in self.namespace else own for name, own in names.items()}
        texts = [names.get(name, text) for name, text in case["inputs"]]
        keywords = [f"{keyword.arg}={text}" for keyword, text in zip(call.keywords, texts[len(call.args) :])]
        assignments = [f"{names[name]} = {text}" for name, text in case["inputs"] if name in names]
        arguments = ", ".join(texts[: len(call.args)] + keywords)
        return [*assignments, f"{ast.unparse(call.func)}({arguments})", *names.values()]


def is_statement(text: str) -> bool:
    return text.startswith("__import__") or isinstance(ast.parse(text).body[0], ast.Assign)
