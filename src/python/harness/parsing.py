"""Reads a program's text, and compiles its tree."""

import ast
import warnings
from types import CodeType

FILENAME = "<program>"
# The harness walks a tree by recursion, so it must be shallower than Python's own limit.
MAX_DEPTH = 250


def parse(source: str) -> ast.Module:
    """Raises a `SyntaxError` for any program that Python cannot compile."""
    if "\0" in source:
        line = source.count("\n", 0, source.index("\0")) + 1
        raise SyntaxError("source code cannot contain null bytes", (FILENAME, line, 1, None))
    # Warnings would go to the browser's console.
    warnings.simplefilter("ignore", SyntaxWarning)
    try:
        tree = ast.parse(source, FILENAME)
        check_depth(tree)
        # Some errors, such as a `return` outside a function, are found only by the compiler.
        compile_tree(tree)
    except (RecursionError, MemoryError):
        raise SyntaxError("the program is too deeply nested", (FILENAME, None, None, None)) from None
    except ValueError as error:
        raise SyntaxError(str(error), (FILENAME, None, None, None)) from None
    return tree


def check_depth(tree: ast.AST) -> None:
    level = [tree]
    for _ in range(MAX_DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return
    raise RecursionError


def compile_tree(tree: ast.Module) -> CodeType:
    return compile(tree, FILENAME, "exec", dont_inherit=True)
