"""Runs the solution of a script on each dictionary in `cases`."""

import ast
from typing import Any

from ..exercise.form import ABSENT
from ..exercise.given import assigned_names
from ..exercise.script import INPUT, Script
from ..exercise.values import LINES, NUMBERS
from ..terminal import GENERATOR, SEED
from .reading import MAX_LINES, Problem, Reading, problem_of

WAYS = {None: [LINES], "lines": [LINES], "numbers": [NUMBERS]}


def read_script(reading: Reading) -> dict[str, Any]:
    names = reading.compare if isinstance(reading.compare, list) else WAYS.get(reading.compare)
    if not names:
        raise Problem("compare-of-script")
    job, namespace = reading.job, reading.form.namespace
    line = job["cases_line"]
    # The solution may ask for input, so only the given lines run before the cases are made.
    reading.form.attempt(lambda: exec(reading.form.given_code, namespace), MAX_LINES)
    SEED(GENERATOR, reading.form.seed)
    reading.execute(line, None, namespace)
    line = next(node.lineno for node in reading.cases if "cases" in assigned_names([node]))
    all_values = namespace.get("cases")
    if not isinstance(all_values, list | tuple) or not all(isinstance(values, dict) for values in all_values):
        raise Problem("not-dictionaries", line)

    solution = "\n".join(reading.lines[: job["cases_line"] - 1])
    script = Script(reading.exercise, reading.form.budget)
    script.load(solution, ast.parse(solution))
    given_names = assigned_names(ast.parse(job["given"]).body)
    cases: dict[str, dict[str, Any]] = {}
    for values in all_values:
        inputs = [
            (name, reading.literal(checked(name, value, given_names, line), line)) for name, value in values.items()
        ]
        text = ", ".join(f"{name}={value}" for name, value in inputs)
        if text not in cases:
            if miss := script.play({name: ast.literal_eval(value) for name, value in inputs}, MAX_LINES):
                raise problem_of(miss, text)
            found = {name: script.observe(name, script.namespace) for name in names}
            if absent := [name for name, value in found.items() if value is ABSENT]:
                raise Problem("no-such-variable", None, absent[0])
            expected = [(name, reading.literal(value, job["solution_line"])) for name, value in found.items()]
            cases[text] = {"part": 0, "text": text, "inputs": inputs, "expected": expected}
            reading.count(cases, text + "".join(value for _, value in expected), line)
            script.budget.show_life()
    return {"form": {"kind": "script"}, "parts": ["program"], "cases": list(cases.values()), "starter": ""}


def checked(name: object, value: object, given_names: set[str], line: int) -> object:
    if name == INPUT and not isinstance(value, list | tuple):
        raise Problem("input-is-no-list", line)
    if name != INPUT and name not in given_names:
        raise Problem("not-given", line, str(name))
    return value
