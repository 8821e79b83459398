"""Recognises the functions and classes that have nothing in them yet."""

import ast


def first_line(statement: ast.stmt) -> int:
    """That of its first decorator, if it has any."""
    return min(part.lineno for part in [statement, *getattr(statement, "decorator_list", ())])


def is_placeholder(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
    return False


def is_stub(node: ast.AST) -> bool:
    """A class is one if it has nothing but placeholders and methods that are stubs."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        is_class = isinstance(node, ast.ClassDef)
        return all(is_placeholder(part) or (is_class and is_stub(part)) for part in node.body)
    return False


def stub_names(block: list[ast.stmt]) -> set[str]:
    """A later definition takes the place of an earlier one."""
    last: dict[str, ast.stmt] = {}
    for node in block:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                last[name] = node
    return {name for name, node in last.items() if is_stub(node)}
