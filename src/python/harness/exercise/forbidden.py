"""Finds the first use of a name that the exercise forbids."""

import ast
import io
import keyword
import tokenize
from collections.abc import Iterator
from typing import Any

from .test_file import is_test_class


def first_forbidden(source: str, tree: ast.Module, forbidden: list[str], given: str) -> dict[str, Any] | None:
    """The given lines and a copy of the teacher's tests are not the student's doing."""
    if not any(name.rpartition(".")[2] in source for name in forbidden):
        return None
    given_lines = {line.strip() for line in given.split("\n")}
    lines = source.split("\n")
    tests = [range(node.lineno, (node.end_lineno or 0) + 1) for node in tree.body if is_test_class(node, tree)]
    uses = [
        (line, name)
        for line, name in (*uses_in(tree), *keywords_in(source))
        if name in forbidden and lines[line - 1].strip() not in given_lines and not any(line in one for one in tests)
    ]
    return dict(zip(("line", "name"), min(uses))) if uses else None


def keywords_in(source: str) -> Iterator[tuple[int, str]]:
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.NAME and keyword.iskeyword(token.string):
            yield token.start[0], token.string


def uses_in(tree: ast.Module) -> Iterator[tuple[int, str]]:
    defined = set(defined_names(tree))
    for node in ast.walk(tree):
        match node:
            case ast.Name(name) if name not in defined:
                yield node.lineno, name
            case ast.Attribute(_, name, ast.Load()):
                yield from ((node.end_lineno or 0, one) for one in (name, ast.unparse(node)))
            case ast.Import(aliases):
                yield from ((node.lineno, one) for alias in aliases for one in (alias.name, *alias.name.split(".")))
            case ast.ImportFrom(str(module), aliases):
                names = (one for alias in aliases for one in (alias.name, f"{module}.{alias.name}"))
                yield from ((node.lineno, one) for one in (module, *module.split("."), *names))
            case ast.Match():
                yield node.lineno, "match"


def defined_names(tree: ast.Module) -> Iterator[str]:
    """A method is no plain name, so `def sorted(self)` does not make `sorted(x)` the program's own."""
    methods = {part for node in ast.walk(tree) if isinstance(node, ast.ClassDef) for part in node.body}
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.ExceptHandler(name=str(name)):
                yield name
            case ast.FunctionDef(name) | ast.ClassDef(name) if node not in methods:
                yield name
