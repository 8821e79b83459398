"""Cases that are the methods of a teacher's `TestCase` classes."""

import ast
import linecache
import sys
import textwrap
import traceback
import unittest
from collections.abc import Sequence
from functools import partial
from typing import Any

from ..budget import Budget, add_counters
from ..failures import last_line
from ..limits import LimitReached
from ..parsing import FILENAME
from ..stubs import first_line, stub_names
from ..terminal import offer_source
from .assertions import TESTS_FILENAME, sides_of
from .form import Form, Miss, cut
from .test_file import is_test_class, starts_tests, text_of


class Result(unittest.TestResult):
    """Keeps the first exception itself, and not its text."""

    error: BaseException | None = None

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        self.error = self.error or err[1]

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.addError(test, err)

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err:
            self.addError(test, err)
            self.stop()


class Tests(Form):
    def __init__(self, exercise: dict[str, Any], budget: Budget) -> None:
        super().__init__(exercise, budget)
        self.text: str = exercise["form"]["text"]
        self.tree = ast.parse(self.text)
        self._statements = [
            (node, compile(ast.Module([counted], []), TESTS_FILENAME, "exec", dont_inherit=True))
            for node, counted in zip(self.tree.body, add_counters(ast.parse(self.text), self.text).body)
        ]
        self._teachers = {getattr(node, "name", None) for node in self.tree.body} - {None}
        linecache.cache[TESTS_FILENAME] = (len(self.text), None, self.text.splitlines(True), TESTS_FILENAME)
        # The error of each class of tests that Python could not make.
        self._broken: dict[str, BaseException] = {}

    def load(self, source: str, tree: ast.Module) -> None:
        """The teacher's statements run before the student's, which may need them, and again after."""
        self.start_program(source)
        sys.modules["__main__"] = sys.modules[self.namespace["__name__"]]
        offer_source(source)
        self._copies = [node for node in tree.body if self._is_copy(node, tree)]
        own = [node for node in tree.body if node not in self._copies]
        helpers = (node for node in self._copies if not is_test_class(node, tree) and not starts_tests(node))
        originals = {ast.dump(node) for node in self.tree.body if not is_test_class(node, self.tree)}
        self.replaced = [vars(node)["name"] for node in helpers if ast.dump(node) not in originals]
        self._stubs = stub_names(own)
        self._stub_methods = {name for node in own if isinstance(node, ast.ClassDef) for name in stub_names(node.body)}

        self.attempt(partial(exec, self.given_code, self.namespace), self.lines_a_statement)
        for node, code in self._statements:
            if not is_test_class(node, self.tree):
                self.attempt(partial(exec, code, self.namespace), self.lines_a_statement)
        made = {name: value for name, value in self.namespace.items() if name in self._teachers}
        self.run_statements(own)
        self.namespace.update(made)
        self._broken = {}
        for node, code in self._statements:
            is_star = isinstance(node, ast.ImportFrom) and node.names[0].name == "*"
            if not is_star and getattr(node, "name", None) not in made:
                self.attempt(partial(self._define, getattr(node, "name", ""), code), self.lines_a_statement)

    def _is_copy(self, node: ast.stmt, tree: ast.Module) -> bool:
        return is_test_class(node, tree) or starts_tests(node) or getattr(node, "name", None) in self._teachers

    def _define(self, name: str, code: Any) -> None:
        try:
            exec(code, self.namespace)
        except Exception as error:
            self._broken[name] = error

    def run(self, index: int, lines: int) -> Miss | None:
        case, result = self.cases[index], Result()
        class_name, _, method = case["text"].partition(".")

        def run_test() -> None:
            if class_name in self._broken:
                raise self._broken[class_name]
            unittest.TestSuite([self.namespace[class_name](method)]).run(result)

        _, miss = self.attempt(run_test, lines)
        error = result.error or self._broken.get(class_name)
        if absent := self._absent_name(case["text"], error, bool(result.skipped)):
            self.missing[case["part"]] = absent
            return None
        if error is None:
            return miss
        if isinstance(error, LimitReached) or not isinstance(error, AssertionError) or is_in_program(error):
            return self.miss_of(error)
        if self.is_brief:
            return Miss()
        assertion = {"text": cut(last_line(error)), **sides_of(error, self.tree), "line": line_in_tests(error)}
        return Miss(assertion=assertion, printed=self.terminal.output.text())

    def _absent_name(self, test: str, error: BaseException | None, is_skipped: bool) -> tuple[str, str | None] | None:
        """What the test needs and the student has not written yet, with a similar name that is there."""
        method = self._method(test)
        nodes = list(ast.walk(method)) if method and (self._stubs or self._stub_methods) else []
        stubs = [node.id for node in nodes if isinstance(node, ast.Name) and node.id in self._stubs]
        if error:
            stubs += [
                node.attr for node in nodes if isinstance(node, ast.Attribute) and node.attr in self._stub_methods
            ]
        own = [name for name, value in self.namespace.items() if callable(value) and name not in self._stubs]
        if stubs:
            return stubs[0], self.similar_name(stubs[0], own)
        if isinstance(error, NameError) and error.name and not is_in_program(error):
            return error.name, self.similar_name(error.name, own)
        if isinstance(error, AttributeError) and error.name and not is_in_program(error):
            kind = error.obj if isinstance(error.obj, type) else type(error.obj)
            if kind.__module__ == self.namespace["__name__"] and not issubclass(kind, unittest.TestCase):
                return f"{kind.__name__}.{error.name}", self.similar_name(error.name, dir(kind))
        return ("", None) if is_skipped else None

    def _method(self, test: str) -> ast.FunctionDef | None:
        class_name, _, name = test.partition(".")
        classes = (node for node in self.tree.body if isinstance(node, ast.ClassDef) and node.name == class_name)
        methods = [part for node in classes for part in node.body if isinstance(part, ast.FunctionDef)]
        return next((method for method in reversed(methods) if method.name == name), None)

    def evidence(self, chosen: Sequence[int]) -> dict[str, Any]:
        names = [self.cases[index]["text"] for index in chosen]
        self.source = "\n".join(text_of(self.source.split("\n"), self._copies, keeps=False))
        tests = [node for node in self.tree.body if is_test_class(node, self.tree)]
        support = [node for node in self.tree.body if node not in tests]
        before = [node for node in support if not tests or node.lineno < tests[0].lineno]
        parts = [self._text(before), self.runnable_source(), self._text(self.tree.body[len(before) :])]
        start = f'__import__("unittest").main(argv=["", {", ".join(map(repr, names))}])'
        calls = [f'{name.replace(".", "(" + chr(34))}").debug()' for name in names[:-1]] + self._steps(names[-1])
        hidden = f"\nexec({self.text!r})\n"
        program = "\n\n\n".join(part for part in [*parts, *self.seed_line(), start] if part) + "\n"
        return {"program": program, "source": self.source + hidden, "calls": calls, "answers": []}

    def _text(self, statements: list[ast.stmt]) -> str:
        lines = self.text.split("\n")
        return "\n".join("\n".join(lines[first_line(node) - 1 : node.end_lineno]) for node in statements)

    def _steps(self, test: str) -> list[str]:
        """The test's own statements, to be made one by one at a prompt."""
        class_name, _, name = test.partition(".")
        method = self._method(test)
        if not method or method.decorator_list or any(isinstance(node, ast.Return) for node in ast.walk(method)):
            return [f'{class_name}("{name}").debug()']
        start = f'self = {class_name}("{name}"); self.setUpClass(); self.setUp()'
        return [start, *(textwrap.dedent(self._text([node])) for node in method.body)]


def is_in_program(error: BaseException) -> bool:
    return any(frame.f_code.co_filename == FILENAME for frame, _ in traceback.walk_tb(error.__traceback__))


def line_in_tests(error: BaseException) -> int | None:
    places = traceback.walk_tb(error.__traceback__)
    return next(reversed([line for frame, line in places if frame.f_code.co_filename == TESTS_FILENAME]), None)
