"""Tells the calls of `input` that only pause from those whose answer can change what a program does."""

import ast

from .dealing_lines import name_of


def lines_of_pauses(tree: ast.Module) -> set[int]:
    """The lines that ask, and do nothing with the answer but print it."""
    prints = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and name_of(node.func) == "print")
    printed = {part for call in prints for part in ast.walk(call)}
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name) and node not in printed)
    used = {node.id for node in names if isinstance(node.ctx, ast.Load)}
    lines = set()
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Call(ast.Name("input"))):
                lines.add(node.lineno)
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("input"))) if name not in used:
                lines.add(node.lineno)
    return lines
