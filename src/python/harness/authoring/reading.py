"""What the readers of the three forms of cases have in common."""

import ast
import builtins
import copy
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..budget import Budget, add_counters
from ..exercise.calls import Calls
from ..exercise.form import Miss
from ..exercise.values import NoLiteralError, literal
from ..failures import describe, readable
from ..limits import LimitReached
from ..parsing import compile_tree, parse

MAX_LINES = 20_000_000


class Problem(LimitReached):
    """Why the exercise is refused. Like a limit, it passes through every `except` of the teacher's."""

    def __init__(self, kind: str, line: int | None = None, text: str = "", **more: object) -> None:
        super().__init__("lines")
        self.fields = {"kind": kind, "line": line, "text": readable(text), **more}


class Reading:
    def __init__(self, job: dict[str, Any], compare: Any, budget: Budget) -> None:
        self.job = job
        self.compare = compare
        self.source: str = job["source"]
        self.lines = self.source.split("\n")
        try:
            self.tree = parse(self.source)
        except SyntaxError as error:
            raise Problem("failure", failure=describe(error)) from None
        self.solution = [node for node in self.tree.body if job["solution_line"] <= node.lineno < job["cases_line"]]
        self.cases = [node for node in self.tree.body if node.lineno >= job["cases_line"]]
        self.exercise = {"given": job["given"], "parts": [], "cases": []}
        self.form = Calls(self.exercise, budget)
        self.form.start_program(self.source)
        self._problem: Problem | None = None
        self._length = 0

    def calls_solution(self) -> bool:
        functions = {node.name for node in self.solution if isinstance(node, ast.FunctionDef)}
        return any(getattr(node, "id", None) in functions for statement in self.cases for node in ast.walk(statement))

    def execute(self, start: int, end: int | None, namespace: dict[str, Any]) -> None:
        """Runs the statements from one line up to another."""
        statements = [node for node in ast.parse(self.source).body if start <= node.lineno < (end or node.lineno + 1)]
        code = compile_tree(add_counters(ast.Module(statements, []), self.source))
        self.attempt(partial(exec, code, namespace), MAX_LINES)

    def attempt(self, action: Callable[[], object], lines: int) -> None:
        def noting() -> None:
            try:
                action()
            except Problem as problem:
                self._problem = problem

        _, miss = self.form.attempt(noting, lines)
        if self._problem:
            raise self._problem
        if miss:
            raise problem_of(miss, "")

    def literal(self, value: object, line: int | None) -> str:
        try:
            text = literal(value)
        except NoLiteralError as error:
            raise Problem("no-literal", line, str(error)) from None
        except (RecursionError, ValueError):
            raise Problem("no-literal", line, type(value).__name__) from None
        return text

    def count(self, cases: Sequence[object] | dict[str, Any], text: str, line: int | None) -> None:
        """Call it for each new case."""
        self._length += len(text)
        if len(cases) > self.job["max_cases"] or self._length > self.job["max_cases_bytes"]:
            raise Problem("too-many-cases", line)


def problem_of(miss: Miss, case: str) -> Problem:
    return (
        Problem("lacks-input", None, case) if miss.lacks_input else Problem("failure", None, case, failure=miss.failure)
    )


def if_self_contained(node: ast.expr | None) -> ast.expr | None:
    """A starter lacks the solution's imports and constants, so it can use only built-in names."""
    names = (one.id for one in ast.walk(node) if isinstance(one, ast.Name)) if node else ()
    return node if all(name in vars(builtins) for name in names) else None


def outline_of(node: ast.FunctionDef | ast.ClassDef, is_wanted: Callable[[str], bool] = bool) -> str:
    """The `def` line of a function, or those of a class's wanted methods, with `pass` for each body."""

    def emptied(node: ast.FunctionDef | ast.ClassDef) -> ast.stmt:
        methods = [emptied(part) for part in node.body if isinstance(part, ast.FunctionDef) and is_wanted(part.name)]
        body = methods if isinstance(node, ast.ClassDef) and methods else [ast.Pass()]
        if isinstance(node, ast.ClassDef):
            return ast.ClassDef(**{**vars(node), "body": body})
        arguments = copy.deepcopy(node.args)
        for argument in (one for one in ast.walk(arguments) if isinstance(one, ast.arg)):
            argument.annotation = if_self_contained(argument.annotation)
        # A default that is a name of the solution's is for the student to write.
        arguments.defaults = [if_self_contained(one) or ast.Constant(...) for one in arguments.defaults]
        arguments.kw_defaults = [one and (if_self_contained(one) or ast.Constant(...)) for one in arguments.kw_defaults]
        decorators = [
            one
            for one in node.decorator_list
            if if_self_contained(one) or isinstance(one, ast.Attribute) and one.attr == "setter"
        ]
        plain = {"args": arguments, "returns": if_self_contained(node.returns), "decorator_list": decorators}
        return ast.FunctionDef(**{**vars(node), **plain, "body": body})

    return ast.unparse(emptied(node)).replace(":\n\n", ":\n")
