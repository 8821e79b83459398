"""Reads the cell `task`: its docstring and its settings."""

import ast
import inspect
from typing import Any

from ..failures import describe
from ..parsing import parse
from .reading import Problem


def read_task(text: str) -> dict[str, Any]:
    task: dict[str, Any] = {"text": "", "forbidden": [], "compare": None}
    try:
        statements = parse(text).body
    except SyntaxError as error:
        raise Problem("failure", failure=describe(error), is_in_task=True) from None
    for statement in statements:
        match statement:
            case ast.Expr(ast.Constant(str(docstring))) if statement is statements[0]:
                task["text"] = inspect.cleandoc(docstring).encode("utf-8", "backslashreplace").decode()
            case ast.Assign([ast.Name("forbidden")], value):
                task["forbidden"] = names_in(value, statement)
            case ast.Assign([ast.Name("compare")], ast.Constant(str(way))):
                task["compare"] = way
            case ast.Assign([ast.Name("compare")], value):
                task["compare"] = names_in(value, statement)
            case ast.Assign([ast.Name(name)]):
                raise Problem("unknown-setting", statement.lineno, name, is_in_task=True)
            case _:
                raise Problem("not-a-setting", statement.lineno, is_in_task=True)
    return task


def names_in(value: ast.expr, statement: ast.stmt) -> list[str]:
    items = value.elts if isinstance(value, ast.List | ast.Tuple | ast.Set) else [ast.Constant(None)]
    names = [item.value if isinstance(item, ast.Constant) else None for item in items]
    texts = [name for name in names if isinstance(name, str) and all(map(str.isidentifier, name.split(".")))]
    if len(texts) < len(names):
        raise Problem("not-names", statement.lineno, ast.unparse(value), is_in_task=True)
    return texts
