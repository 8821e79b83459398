"""The kinds of change that add something to an expression. Each function gives the changes of its kind at one node."""

import ast
import re

from .expressions import SEQUENCES, Changes, is_read
from .program import Program


def off_by_one(program: Program, node: ast.AST) -> Changes:
    if isinstance(node, ast.Name | ast.Call | ast.BinOp | ast.Attribute) and is_read(program, node):
        is_owner = getattr(program.parents[node], "value", None) is node and isinstance(program.parents[node], ast.expr)
        is_inner = isinstance(program.parents[node], ast.BinOp)
        if program.may_be(node, int) and not is_owner and not is_inner:
            yield from (program.replace(node, f"{program.text(node)} {sign} 1") for sign in "+-")
        elif program.may_be(node, int) and isinstance(node, ast.Name | ast.Call) and is_inner:
            yield from (program.replace(node, f"({program.text(node)} {sign} 1)") for sign in "+-")


def negated(program: Program, node: ast.AST) -> Changes:
    if isinstance(node, ast.If | ast.While | ast.IfExp) and not isinstance(node.test, ast.Compare):
        yield program.replace(node.test, f"not {program.operand(node.test)}")


def wrapped(program: Program, node: ast.AST) -> Changes:
    """Something is missing around a value: an index, a copy, brackets or a call."""
    if not isinstance(node, ast.Name | ast.Subscript | ast.Call | ast.Attribute) or not is_read(program, node):
        return
    text, parent, forms = program.text(node), program.parents[node], []
    is_walked = isinstance(parent, ast.For | ast.comprehension)
    if program.may_be(node, *SEQUENCES):
        forms += ["{}[0]", "{}[1]", "{}[-1]", "len({})"] if not is_walked else ["range(len({}))", "{}[1:]"]
        if is_walked or isinstance(parent, ast.Return | ast.Assign):
            forms += ["{}[:]", "{}[::-1]", "list({})"]
    if is_walked and program.may_be(node, dict):
        forms += ["{}.items()", "{}.values()"]
    if program.may_be(node, int):
        forms += ["range({})"] if is_walked else []
        if isinstance(node, ast.Name):
            forms += [name + "[{}]" for name in program.variables_that_are(node, *SEQUENCES)]
    if isinstance(parent, ast.BinOp | ast.AugAssign | ast.Assign | ast.Return):
        forms += ["[{}]", "list({})"]
    if isinstance(node, ast.Call) or (isinstance(node, ast.Name) and program.kinds.get(node.id) == {str}):
        forms += ["int({})"] if "input" in program.source else []
    if isinstance(parent, ast.BinOp) and any(quote in program.text(parent) for quote in "'\""):
        forms += ["str({})"]
    yield from (program.replace(node, form.format(text)) for form in forms)


def missing_operand(program: Program, node: ast.AST) -> Changes:
    """A result lacks the rest of a list or is too long, or a loop over a list does not stop when that is empty."""
    match node:
        case ast.Return(ast.Name() | ast.Call() | ast.BinOp() as value) if program.may_be(value, *SEQUENCES):
            lists = [name for name in program.variables_that_are(node, list, tuple) if name != program.text(value)]
            texts = [f"{program.text(value)} + {name}" for name in lists]
            texts += [f"{program.operand(value)}[:{name}]" for name in program.variables_that_are(node, int)]
            yield from (program.replace(value, text) for text in texts)
        case ast.While(test) if not isinstance(test, ast.BoolOp | ast.Constant):
            lists = program.variables_that_are(node, list)
            yield from (program.replace(test, f"{program.text(test)} and {name}") for name in lists)


def missing_item(program: Program, node: ast.AST) -> Changes:
    """A list that is added to another, or a call of one of the program's own functions, has one value too few."""
    match node:
        case ast.List([item], ast.Load()) | ast.Tuple([item], ast.Load()) | ast.Call(_, [item], []):
            if isinstance(node, ast.Call) and not lacks_argument(program, node):
                return
            names = [name for name in program.variables_at(node) if name != "self"]
            if isinstance(item, ast.Name) and program.kinds.get(item.id):
                names = program.variables_that_are(node, *program.kinds[item.id])
            # The other value is often taken as this one is, from another list.
            shape = re.sub(r"^\w+", "", program.text(item))
            like = (one for one in program.nodes if shape and isinstance(one, type(item)))
            texts = [text for one in like if (text := program.text(one)).endswith(shape)] or names
            for text in dict.fromkeys(texts):
                yield program.replace(item, f"{program.text(item)}, {text}")
                yield program.replace(item, f"{text}, {program.text(item)}")


def lacks_argument(program: Program, call: ast.Call) -> bool:
    name = getattr(call.func, "id", getattr(call.func, "attr", None))
    for node in program.nodes:
        if isinstance(node, ast.FunctionDef):
            own = getattr(program.parents[node], "name", None) if node.name == "__init__" else node.name
            if own == name and len([one for one in node.args.args if one.arg != "self"]) > 1:
                return True
    return name in ("randrange", "randint")
