"""Makes the statements that the harness adds to a program."""

import ast
from collections.abc import Iterator
from typing import TypeVar

Node = TypeVar("Node", bound=ast.AST)


def without_line(node: Node) -> Node:
    """Code on line -1 causes no line event, and is in no traceback."""
    for part in ast.walk(node):
        for position in part._attributes:
            setattr(part, position, -1)
    return node


def hook_call(name: str, *arguments: int) -> ast.Expr:
    """The name must end with two underscores, or Python changes it inside a class."""
    constants: list[ast.expr] = [ast.Constant(argument) for argument in arguments]
    return without_line(ast.Expr(ast.Call(ast.Name(name, ast.Load()), constants, [])))


def blocks_of(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """The lists of statements that a node holds itself, such as the two branches of an `if`."""
    for _, value in ast.iter_fields(node):
        if isinstance(value, list) and value and isinstance(value[0], ast.stmt):
            yield value
