"""Reads a teacher's exercise: runs its solution on its cases, and sends what a student's page needs.

The job's `source` is the given lines, the solution and the cases, one after the other. The fields of the job and
of the reply are described in `tasks/exercise/`.
"""

import ast
from collections.abc import Callable
from typing import Any

from ..budget import Budget
from ..exercise.test_file import is_test_class
from .calls import read_calls
from .reading import Problem, Reading
from .script import read_script
from .settings import read_task
from .tests import read_tests


def run(job: dict[str, Any], send: Callable[[object], object]) -> None:
    try:
        task = read_task(job["task"])
        reading = Reading(job, task["compare"], Budget(send))
        send({"read": {"docstring": task["text"], "forbidden": task["forbidden"], **read_cases(reading)}})
    except Problem as problem:
        send({"problem": problem.fields})


def read_cases(reading: Reading) -> dict[str, Any]:
    if any(is_test_class(node, reading.tree) for node in reading.cases):
        return read_tests(reading)
    stores = (node for statement in reading.cases for node in ast.walk(statement) if isinstance(node, ast.Name))
    if any(node.id == "cases" and isinstance(node.ctx, ast.Store) for node in stores) and not reading.calls_solution():
        return read_script(reading)
    return read_calls(reading)
