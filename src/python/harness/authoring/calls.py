"""Makes a case of each call that the cell `cases` makes to a function of the solution."""

import ast
import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from ..exercise.form import OutOfAnswers
from ..exercise.values import LINES, RESULT, lines_in
from ..failures import describe
from ..terminal import GENERATOR, SEED
from .reading import MAX_LINES, Problem, Reading, outline_of

WAYS = (None, "result", "everything")
# With the repeats.
MAX_CALLS = 100_000


@dataclass
class Call:
    function: str
    inputs: list[tuple[str, str]]
    result: str
    printed: list[str]
    afterwards: list[str]


class Recorder:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.calls: dict[str, Call] = {}
        self._count = 0

    def wrap(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        parameters = inspect.signature(function).parameters.values()
        named = [one.name for one in parameters if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD)]

        @wraps(function)
        def recorded(*arguments: object, **keywords: object) -> Any:
            names = [*named, *(f"#{place + 1}" for place in range(len(named), len(arguments)))][: len(arguments)]
            return self._record(name, function, [*names, *keywords], arguments, keywords, sys._getframe(1).f_lineno)

        return recorded

    def _record(
        self,
        name: str,
        function: Callable[..., Any],
        names: list[str],
        arguments: tuple[object, ...],
        keywords: dict[str, object],
        line: int,
    ) -> Any:
        reading, output = self.reading, self.reading.form.terminal.output
        values = (*arguments, *keywords.values())
        before = [reading.literal(value, line) for value in values]
        pairs = [f"{keyword}={text}" for keyword, text in zip(keywords, before[len(arguments) :])]
        text = f"{name}({', '.join(before[: len(arguments)] + pairs)})"
        # Each call gets the whole budget, so only their number shows that the cell is endless.
        self._count += 1
        if self._count > MAX_CALLS:
            raise Problem("too-many-cases", line)
        reading.form.budget.allow(MAX_LINES)
        reading.form.budget.show_life()
        output.text_length()
        output.restart()
        try:
            result = function(*arguments, **keywords)
        except Problem:
            raise
        except OutOfAnswers:
            raise Problem("lacks-input", None, text) from None
        except BaseException as error:
            raise Problem(
                "failure",
                function.__code__.co_firstlineno if inspect.isfunction(function) else None,
                text,
                failure=describe(error),
            ) from None
        afterwards = [reading.literal(value, line) for value in values]
        call = Call(name, list(zip(names, before)), reading.literal(result, line), lines_in(output.text()), afterwards)
        if text not in self.calls:
            self.calls[text] = call
            reading.count(self.calls, text + call.result + "".join(call.printed), line)
        elif self.calls[text] != call:
            raise Problem("two-results", line, text)
        return result


def read_calls(reading: Reading) -> dict[str, Any]:
    if reading.compare not in WAYS:
        raise Problem("compare-of-calls")
    namespace, cases_line = reading.form.namespace, reading.job["cases_line"]
    reading.execute(1, cases_line, namespace)
    definitions = {node.name: node for node in reading.solution if isinstance(node, ast.FunctionDef)}
    recorder = Recorder(reading)
    # The solution keeps its own globals, so its calls of its own functions are no cases.
    own = {name: recorder.wrap(name, namespace[name]) for name in definitions if callable(namespace.get(name))}
    SEED(GENERATOR, reading.form.seed)
    reading.execute(cases_line, None, {**namespace, **own})

    parts = [name for name in definitions if any(call.function == name for call in recorder.calls.values())]
    counted = {name: what_counts(definitions[name], recorder, reading.compare) for name in parts}
    cases = []
    for text, call in recorder.calls.items():
        counts_output, counts_arguments = counted[call.function]
        expected = [(RESULT, call.result), *[(LINES, repr(call.printed))] * counts_output]
        if counts_arguments:
            names = (name for name, _ in call.inputs)
            # A number or a text cannot change.
            expected += [pair for pair in zip(names, call.afterwards) if pair[1][0] in "[{(" or pair[1] == "set()"]
        cases.append({"part": parts.index(call.function), "text": text, "inputs": call.inputs, "expected": expected})
    starter = "\n\n\n".join(outline_of(definitions[name]) for name in parts)
    return {"form": {"kind": "calls"}, "parts": parts, "cases": cases, "starter": starter}


def what_counts(function: ast.FunctionDef, recorder: Recorder, compare: str | None) -> tuple[bool, bool]:
    """Whether the output counts, and whether the arguments do."""
    if compare:
        return (compare == "everything",) * 2
    calls = {text: call for text, call in recorder.calls.items() if call.function == function.name}
    printing = [text for text, call in calls.items() if call.printed]
    changing = [text for text, call in calls.items() if call.afterwards != [value for _, value in call.inputs]]
    if (printing or changing) and any(call.result != "None" for call in calls.values()):
        kind = "prints-and-returns" if printing else "changes-and-returns"
        raise Problem(kind, function.lineno, (printing or changing)[0])
    return bool(printing), bool(changing)
