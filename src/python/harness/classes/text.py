"""Reads from a program's tree what its objects cannot tell."""

import ast
from collections.abc import Container
from typing import Any

from ..names import find
from ..stubs import first_line, is_stub


def functions_of(tree: ast.Module) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def lines_of_stubs(functions: list[ast.FunctionDef]) -> set[int]:
    """The first lines of the functions that have nothing in them yet."""
    return {first_line(function) for function in functions if is_stub(function)}


def outer_names(functions: list[ast.FunctionDef]) -> set[str]:
    """The names that the functions read, and that are not their own variables."""
    found: set[str] = set()
    for function in functions:
        read: set[str] = set()
        own: set[str] = set()
        for node in ast.walk(function):
            if isinstance(node, ast.Name):
                (read if isinstance(node.ctx, ast.Load) else own).add(node.id)
            elif isinstance(node, ast.arg):
                own.add(node.arg)
        found |= read - own
    return found


def unused_lines(tree: ast.Module, unfinished: Container[int]) -> list[tuple[int, int]]:
    """The first and last lines of the statements that do not finish, or that run only in a main program."""
    spans = [(first_line(statement), statement.end_lineno or statement.lineno) for statement in tree.body]
    shared = {last for (_, last), (first, _) in zip(spans, spans[1:], strict=False) if last == first}
    return [
        span
        for statement, span in zip(tree.body, spans, strict=True)
        if (statement.lineno in unfinished or is_main_block(statement)) and shared.isdisjoint(span)
    ]


def is_main_block(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]), _, []):
            return True
    return False


def replacement(tree: ast.Module, wanted: str) -> dict[str, Any] | None:
    """The statement that gives the name of one of the lesson's classes to something else."""
    classes = [statement for statement in tree.body if isinstance(statement, ast.ClassDef)]
    name = find(wanted, [kind.name for kind in classes])
    if name is None:
        return None
    first = next(kind.lineno for kind in classes if kind.name == name)
    later = [statement.lineno for statement in tree.body if statement.lineno > first and replaces(statement, name)]
    return {"name": name, "first_line": first, "line": later[-1]} if later else None


def replaces(statement: ast.stmt, name: str) -> bool:
    match statement:
        case ast.ClassDef(own, bases):
            return own == name and name not in map(ast.unparse, bases)
        case ast.FunctionDef(own) | ast.Assign([ast.Name(own)]):
            return own == name
    return False
