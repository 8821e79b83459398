"""Finds the tests in a file of `unittest`, and separates them from what the student is to write."""

import ast
import importlib.util
import re
import unittest
from typing import Any

from ..exercise.test_file import is_left_to_student, is_test_class, starts_tests, text_of
from ..exercise.tests import Tests
from .reading import Problem, Reading, outline_of

# Any other module that Python lacks, and that the tests take names from, is the student's own file.
KNOWN_PACKAGES = ("numpy", "pandas", "scipy", "matplotlib", "pytest", "requests", "sympy", "pygame", "PIL", "PyQt5")


def read_tests(reading: Reading) -> dict[str, Any]:
    if reading.compare is not None:
        raise Problem("compare-of-tests")
    tree, has_cells = reading.tree, reading.job["has_cells"]
    docstring = [] if has_cells or ast.get_docstring(tree) is None else tree.body[:1]
    left = [node for node in reading.cases if is_left_to_student(node, tree)]
    unwanted = [node for node in reading.cases if starts_tests(node) or imports_students_file(node)]
    kept = [node for node in reading.cases if node not in left + unwanted + docstring]
    text = "\n".join(text_of(reading.lines, kept, keeps=True))

    if has_cells:
        used = {getattr(node, "id", getattr(node, "attr", None)) for one in kept for node in ast.walk(one)}
        defined = [node for node in reading.solution if isinstance(node, ast.FunctionDef | ast.ClassDef)]
        outlines = [
            outline_of(node, lambda name: name in used or name[:2] == "__") for node in defined if node.name in used
        ]
        starter = "\n".join(text_of(reading.lines, left, keeps=True)) if left else "\n\n\n".join(outlines)
    else:
        tests = [node for node in kept if is_test_class(node, tree) or "unittest" in ast.unparse(node).split("\n")[0]]
        starter = "\n".join(text_of(reading.lines, tests + unwanted + docstring, keeps=False))
    starter = re.sub(r"\n{4,}", "\n\n\n", starter).strip("\n")

    form = {"kind": "tests", "text": text}
    answer = "\n".join(reading.lines[: reading.job["cases_line"] - 1]) if reading.solution else starter
    parts = test_names(Tests({**reading.exercise, "form": form}, reading.form.budget), answer)
    # They run in the order that `unittest` has, which is that of the alphabet.
    order = sorted(parts, key=lambda name: name.split("."))
    cases = [{"part": parts.index(name), "text": name, "inputs": [], "expected": []} for name in order]
    reading.count(cases, text, None)
    read = {"form": form, "parts": parts, "cases": cases, "starter": starter}
    return {**read, "docstring": ast.get_docstring(tree)} if docstring else read


def imports_students_file(node: ast.stmt) -> bool:
    """The tests see the student's names without it. Any other module that Python lacks is refused."""
    match node:
        case ast.ImportFrom(str(module)) if is_absent(module) and module.partition(".")[0] not in KNOWN_PACKAGES:
            return True
        case ast.ImportFrom(str(module)) | ast.Import([ast.alias(module), *_]) if is_absent(module):
            raise Problem("no-module", node.lineno, module)
    return False


def is_absent(module: str) -> bool:
    return importlib.util.find_spec(module.partition(".")[0]) is None


def test_names(tests: Tests, answer: str) -> list[str]:
    """In the order of the file. A class that needs the student's answer in order to be made is read from its text."""
    tests.load(answer, ast.parse(answer))
    names = []
    for node in tests.tree.body:
        if isinstance(node, ast.ClassDef) and is_test_class(node, tests.tree):
            own = [part.name for part in node.body if isinstance(part, ast.FunctionDef) and part.name[:4] == "test"]
            kind = tests.namespace.get(node.name)
            methods = list(dict.fromkeys([*own, *(unittest.TestLoader().getTestCaseNames(kind) if kind else ())]))
            skipped = [one for one in [node, *node.body] if re.match(r"@(unittest\.)?skip\b", ast.unparse(one))]
            if node not in skipped:
                names += [
                    f"{node.name}.{name}" for name in methods if name not in (vars(one)["name"] for one in skipped)
                ]
    return list(dict.fromkeys(names))
