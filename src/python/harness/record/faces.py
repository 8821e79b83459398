"""Finds the names that a program gives to the numbers of its suits and ranks, as in `names[self.rank - 1]`."""

import ast
from collections.abc import Iterator
from typing import Any

from ..names import find

MAX_TABLES = 8
MAX_NAMES = 20

# Each number with its name.
Table = list[tuple[int, str]]


def name_tables(tree: ast.Module) -> dict[str, list[Table]]:
    assigned: dict[str, list[ast.expr]] = {}
    lookups: list[tuple[str, ast.expr, int]] = []
    for node in ast.walk(tree):
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                assigned.setdefault(last_name(target), []).append(value)
            case ast.Subscript(table, index):
                attribute, offset = with_offset(index)
                lookups += [(part, table, offset) for part in ("suit", "rank") if find(part, [attribute])]
    tables: dict[str, list[Table]] = {"suit": [], "rank": []}
    for part, table, offset in lookups[:100]:
        for value in assigned.get(last_name(table), []) if last_name(table) else [table]:
            names = [(index - offset, name) for index, name in names_in(value) if index >= offset]
            if names and names not in tables[part] and len(tables[part]) < MAX_TABLES:
                tables[part].append(names)
    return tables


def last_name(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def with_offset(index: ast.expr) -> tuple[str, int]:
    """The attribute that an index is made of, and what is added to it."""
    match index:
        case ast.Attribute(attr=name):
            return name, 0
        case ast.BinOp(ast.Attribute(attr=name), ast.Add() | ast.Sub() as sign, ast.Constant(int(n))) if n < MAX_NAMES:
            return name, n if isinstance(sign, ast.Add) else -n
    return "", 0


def names_in(table: ast.expr) -> Iterator[tuple[int, str]]:
    value: Any
    match table:
        case ast.Call(ast.Attribute(ast.Constant(str(text)), "split"), []):
            value = text.split()
        case _:
            try:
                value = ast.literal_eval(table)
            except (ValueError, TypeError):
                return
    if isinstance(value, list | tuple | str | dict) and len(value) <= MAX_NAMES:
        for index, name in value.items() if isinstance(value, dict) else enumerate(value):
            if type(index) is int and 0 <= index < MAX_NAMES and type(name) is str and name.isprintable():
                yield index, name[:20]
