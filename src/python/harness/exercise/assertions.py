"""Reads the two sides of a comparison that has failed in a test, and tells which of them is the teacher's."""

import ast
import traceback
from typing import Any

from .form import cut
from .given import is_literal
from .values import shown

TESTS_FILENAME = "<tests>"
# The methods of `TestCase` whose first two parameters should be equal, with the names of those.
EQUALITIES = {"first": "second", "list1": "list2", "tuple1": "tuple2", "seq1": "seq2", "set1": "set2", "d1": "d2"}


def sides_of(error: BaseException, tree: ast.Module) -> dict[str, Any]:
    """Gives the failing statement. For an equality it adds both values, and the place of the expected one if known."""
    places = list(traceback.walk_tb(error.__traceback__))
    inside = [index for index, (frame, _) in enumerate(places) if frame.f_code.co_filename == TESTS_FILENAME]
    if not inside:
        return {"code": ""}
    line, called = places[inside[-1]][1], [frame for frame, _ in places[inside[-1] + 1 :]]
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt) and node.lineno <= line]
    statement = max(statements, key=lambda node: node.lineno)
    sides: dict[str, Any] = {"code": cut(ast.unparse(statement).partition("\n")[0])}
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(attr=name), [one, other, *_])) if called and is_equality(name):
            values = called[0].f_locals
            if first := next((first for first in EQUALITIES if first in values), None):
                sides["values"] = [cut(shown(values[key])) for key in (first, EQUALITIES[first])]
                are_teachers = [is_teachers(side, statement, tree) for side in (one, other)]
                sides["expected"] = are_teachers.index(True) if are_teachers.count(True) == 1 else None
    return sides


def is_equality(method: str) -> bool:
    return (
        method.startswith("assert")
        and method.endswith("Equal")
        and not any(word in method for word in ("Not", "Less", "Greater"))
    )


def is_teachers(side: ast.expr, assertion: ast.stmt, tree: ast.Module) -> bool:
    """It is a literal, or a variable that only ever gets literals and that only assertions read."""
    if not isinstance(side, ast.Name):
        return is_literal(side)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and assertion in ast.walk(node)]
    harmless: set[ast.AST] = set()
    for node in ast.walk(functions[-1]) if functions else ():
        match node:
            case ast.Assign([target], value) | ast.For(target, value) if is_literal(value):
                harmless.update(ast.walk(target))
            case ast.Call(ast.Attribute(ast.Name("self"), name), arguments) if name.startswith("assert"):
                harmless.update(arguments)
    uses = [node for one in functions[-1:] for node in ast.walk(one) if getattr(node, "id", None) == side.id]
    is_assigned = any(isinstance(getattr(node, "ctx", None), ast.Store) for node in uses)
    return is_assigned and harmless.issuperset(uses)
