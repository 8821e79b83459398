"""Tells the parts of a file of tests apart: the tests, what they need, and what the student is to write."""

import ast

from ..stubs import first_line, is_stub


def is_test_class(node: ast.stmt, tree: ast.Module) -> bool:
    if not isinstance(node, ast.ClassDef):
        return False
    bases = [ast.unparse(base) for base in node.bases]
    parents = (one for one in tree.body if isinstance(one, ast.ClassDef) and one.name in bases)
    return any(base.endswith("TestCase") for base in bases) or any(
        parent.lineno < node.lineno and is_test_class(parent, tree) for parent in parents
    )


def starts_tests(node: ast.stmt) -> bool:
    """It is `unittest.main()`, or the `if` around that."""
    match node:
        case ast.If(ast.Compare(ast.Name("__name__"))) | ast.Expr(
            ast.Call(ast.Attribute(ast.Name("unittest"), "main"))
        ):
            return True
    return False


def is_left_to_student(node: ast.stmt, tree: ast.Module) -> bool:
    """It is a stub, a class with a stub for a method, or a name for which `None` or `...` holds the place."""
    match node:
        case ast.Assign([ast.Name()], ast.Constant(value)):
            return value is None or value is ...
        case ast.ClassDef(body=body) if not is_test_class(node, tree):
            is_mixin = any(getattr(part, "name", "").startswith("test") for part in body)
            is_exception = any(ast.unparse(base).endswith(("Error", "Exception")) for base in node.bases)
            return not (is_mixin or is_exception) and (is_stub(node) or any(map(is_stub, body)))
    return isinstance(node, ast.FunctionDef) and (is_stub(node) or ignores_arguments(node))


def ignores_arguments(function: ast.FunctionDef) -> bool:
    """Many teachers write a stub as `return 0`, so that the file runs."""
    parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    nodes = [node for statement in function.body for node in ast.walk(statement)]
    does_something = any(isinstance(node, ast.Call | ast.Raise | ast.Global) for node in nodes)
    return bool(parameters) and not does_something and not any(getattr(node, "id", "") in parameters for node in nodes)


def text_of(lines: list[str], statements: list[ast.stmt], keeps: bool) -> list[str]:
    """The lines of these statements, or all the other lines. The rest are empty, so that each keeps its number."""
    numbers = {number for node in statements for number in range(first_line(node), (node.end_lineno or 0) + 1)}
    return [line if (number in numbers) == keeps else "" for number, line in enumerate(lines, 1)]
