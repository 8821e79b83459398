"""The kinds of change that add, remove or move a line. Each function gives the changes of its kind at one node."""

import ast
import builtins
from collections.abc import Iterator
from itertools import product

from .expressions import SEQUENCES, Changes, is_function
from .program import Edit, Program

LOOPS = (ast.For, ast.While)
GIVE_NONE = ("append", "extend", "insert", "remove", "sort", "reverse")


def is_own_line(program: Program, node: ast.AST) -> bool:
    """It is a statement that can be moved as whole lines."""
    is_definition = isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom)
    if not isinstance(node, ast.stmt) or is_definition or not program.starts_line(node) or is_docstring(node):
        return False
    return not program.text(node).startswith("elif")


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


def simple_values(program: Program, node: ast.AST) -> Iterator[str]:
    """What a function is likely to return."""
    names = [name for name in program.variables_at(node) if name != "self"]
    yield from names
    yield from (f"len({name})" for name in program.variables_that_are(node, *SEQUENCES))
    yield from ("0", "[]", "False", "True", "None")
    yield from (f"{name} + 1" for name in names if program.kinds.get(name) == {int})


def other_keyword(program: Program, node: ast.AST) -> Changes:
    match node:
        case ast.If(test, _, otherwise):
            yield program.replace_keyword(node, "if", "elif")
            yield program.replace_keyword(node, "elif", "if")
            if not otherwise:
                yield [Edit(program.span(node)[0], program.span(test)[1], "else")]
        case ast.Return(ast.Call(ast.Name(name))) if name.endswith(("Error", "Exception")):
            yield program.replace_keyword(node, "return", "raise")
        case ast.Break() | ast.Continue() | ast.Pass():
            yield from (program.replace(node, new) for new in ("break", "continue"))


def loop_for_branch(program: Program, node: ast.AST) -> Changes:
    if isinstance(node, ast.If | ast.While) and not node.orelse:
        yield program.replace_keyword(node, "if", "while") or program.replace_keyword(node, "while", "if")


def condition_for_else(program: Program, node: ast.AST) -> Changes:
    """An `else` also takes the case in which both sides are equal."""
    if not isinstance(node, ast.If) or not node.orelse:
        return
    start = program.source.rfind("else", program.span(node.body[-1])[1], program.span(node.orelse[0])[0])
    test = next((one for one in ast.walk(node.test) if isinstance(one, ast.Compare)), None)
    if test and start >= 0:
        left, right = program.text(test.left), program.text(test.comparators[0])
        yield from ([Edit(start, start + len("else"), f"elif {left} {sign} {right}")] for sign in "<>")


def other_result(program: Program, node: ast.AST) -> Changes:
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [value])) | ast.Expr(ast.Call() | ast.Name() | ast.BinOp() as value):
            if program.scope(node) is not program.tree:
                yield program.replace(node, f"return {program.text(value)}")
        case ast.Return(value):
            yield from (program.replace(node, f"return {new}") for new in simple_values(program, node))
            if value:
                yield program.replace(node, f"print({program.text(value)})")


def result_of_method(program: Program, node: ast.AST) -> Changes:
    """A method that changes its list gives nothing back, and any other expression changes nothing."""
    match node:
        case ast.Assign(_, ast.Call(ast.Attribute(_, name)) as call) if name in GIVE_NONE:
            yield program.replace(node, program.text(call))
        case ast.Return(ast.Call(ast.Attribute(owner, name)) as call) if name in GIVE_NONE:
            yield program.replace(node, f"{program.text(call)}\n{program.indent_of(node)}return {program.text(owner)}")
        case ast.Expr(ast.BinOp(ast.Name(name)) | ast.Call(_, [ast.Name(name), *_]) | ast.Subscript(ast.Name(name))):
            yield program.replace(node, f"{name} = {program.text(node)}")


def missing_return(program: Program, node: ast.AST) -> Changes:
    if not isinstance(node, ast.FunctionDef):
        return
    last = next((one for one in reversed(node.body) if not is_docstring(one) and not isinstance(one, ast.Pass)), None)
    if last and not isinstance(last, ast.Return):
        values = list(simple_values(program, node))
        if isinstance(last, ast.FunctionDef):
            values = [f"{last.name}({value})" for value in [*values, ", ".join(one.arg for one in last.args.args)]]
        yield from (program.insert_after(last, f"return {value}") for value in values)
    # A loop that searches may need its last word inside a branch.
    for loop in (one for one in ast.walk(node) if isinstance(one, LOOPS) and one is not last):
        if program.block_of(loop)[-1] is loop and any(isinstance(part, ast.Return) for part in ast.walk(loop)):
            yield from (program.insert_after(loop, f"return {value}") for value in simple_values(program, node))


def missing_start(program: Program, node: ast.AST) -> Changes:
    """A variable is used before it has a value, at least when a loop makes no pass."""
    if not isinstance(node, ast.Name) or node.id in vars(builtins):
        return
    scope = program.scope(node)
    statement = next((one for one in program.around(node) if program.parents.get(one) is scope), None)
    uses = [one for one in ast.walk(scope) if getattr(one, "id", getattr(one, "arg", None)) == node.id]
    is_first = node is min(uses, key=lambda one: (getattr(one, "lineno", 0), getattr(one, "col_offset", 0)))
    is_set = isinstance(statement, ast.Assign) and isinstance(node.ctx, ast.Store)
    if is_first and not is_set and isinstance(statement, ast.stmt) and not is_function(program, node):
        yield from (program.insert_before(statement, f"{node.id} = {value}") for value in ("0", "[]", "-1", "False"))


def guard_for_empty(program: Program, node: ast.AST) -> Changes:
    if isinstance(node, ast.FunctionDef) and (first := next((one for one in node.body if not is_docstring(one)), None)):
        indent = program.indent_of(first)
        deeper = indent + (indent.removeprefix(program.indent_of(node)) or "    ")
        is_recursive = any(getattr(one, "id", None) == node.name for one in ast.walk(node))
        for name in (one.arg for one in node.args.args if one.arg != "self"):
            tests = [f"len({name}) == 0"] * program.may_be(name, *SEQUENCES)
            tests += [f"{name} == 0", f"{name} <= 1"] * (is_recursive and program.may_be(name, int))
            for test, value in product(tests, ("0", "[]", "None", "False", "True", '""', "1", name)):
                yield program.insert_before(first, f"if {test}:\n{deeper}return {value}")


def needless_line(program: Program, node: ast.AST) -> Changes:
    if isinstance(node, ast.stmt) and is_own_line(program, node) and not isinstance(node, ast.Pass):
        is_alone = len(program.block_of(node)) == 1
        if (node.end_lineno or 0) - node.lineno < 3:
            yield program.replace(node, "pass") if is_alone else [Edit(*program.whole_lines(node), "")]
        if isinstance(node, (ast.If, *LOOPS)) and not node.orelse and program.starts_line(node.body[0]):
            yield [Edit(*program.whole_lines(node), program.indented(node.body, program.indent_of(node)))]


def needless_branch(program: Program, node: ast.AST) -> Changes:
    """The last branch goes, or its lines belong after the `if`, or after the loop around it."""
    if not isinstance(node, (ast.If, *LOOPS)) or not node.orelse or not program.starts_line(node.orelse[0]):
        return
    start, end = program.whole_lines(node.body[-1])[1], program.whole_lines(node.orelse[-1])[1]
    first = node.orelse[0]
    is_elif = isinstance(first, ast.If) and program.text(first).startswith("elif")
    if isinstance(first, ast.If) and is_elif and (first.orelse or not program.starts_line(first.body[0])):
        return
    branch = first.body if isinstance(first, ast.If) and is_elif else node.orelse
    comments = "".join(
        line
        for line in program.source[start : program.starts[branch[0].lineno]].splitlines(True)
        if line.lstrip()[:1] == "#"
    )
    yield [Edit(start, end, comments)]
    loops = [
        outer for outer in program.around(node) if isinstance(outer, LOOPS) and outer.end_lineno == node.end_lineno
    ]
    for outer in [node, *loops]:
        yield [Edit(start, end, comments + program.indented(branch, program.indent_of(outer)))]


def indentation(program: Program, node: ast.AST) -> Changes:
    """A statement, with those after it, belongs outside its block, or inside the block before it."""
    if not isinstance(node, ast.stmt) or not is_own_line(program, node):
        return
    block = program.block_of(node)
    place = block.index(node)
    rest = block[place:]
    outers = [outer for outer in program.around(node) if isinstance(outer, (ast.If, *LOOPS))]
    for outer in outers[:3] if place else ():
        if outer.end_lineno == rest[-1].end_lineno:
            yield [Edit(*program.whole_lines(node, rest[-1]), program.indented(rest, program.indent_of(outer)))]
    before = block[place - 1] if place else None
    while isinstance(before, (ast.If, *LOOPS)):
        before = (before.orelse or before.body)[-1]
        if program.starts_line(before) and not program.text(before).startswith("elif"):
            for moved in ([node], rest):
                yield [Edit(*program.whole_lines(node, moved[-1]), program.indented(moved, program.indent_of(before)))]


def moved_line(program: Program, node: ast.AST) -> Changes:
    """A line changes places with the next, or goes before its loop, or into the next loop."""
    if not isinstance(node, ast.Assign | ast.AugAssign | ast.Expr) or not is_own_line(program, node):
        return
    block, parent = program.block_of(node), program.parents[node]
    removal, text = [Edit(*program.whole_lines(node), "")], program.text(node)
    for following in block[block.index(node) + 1 :][:3]:
        yield removal + program.insert_after(following, text)
        if isinstance(following, LOOPS):
            yield removal + program.insert_before(following.body[0], text)
    if isinstance(parent, (ast.If, *LOOPS)) and len(block) > 1:
        yield removal + program.insert_before(parent, text)
        yield removal + program.insert_after(parent, text)


def missing_line(program: Program, node: ast.AST) -> Changes:
    """A `break`, the step of a counter, or a line like one that the program has elsewhere."""
    if not isinstance(node, ast.stmt) or not is_own_line(program, node) or hasattr(node, "body"):
        return
    loop = next((outer for outer in program.around(node) if isinstance(outer, LOOPS)), None)
    if loop is None or isinstance(node, ast.Return | ast.Break | ast.Continue):
        return
    names, texts = program.variables_at(node), []
    if program.block_of(node)[-1] is node:
        texts += ["break"] * isinstance(program.parents[node], ast.If)
        counters = [name for name in names if program.kinds.get(name) == {int} and isinstance(loop, ast.While)]
        texts += [f"{name} {sign}= 1" for name in counters[:4] for sign in "+-"]
        if isinstance(loop, ast.While):
            # The variable of the condition has to be read or worked out again.
            tested = {one.id for one in ast.walk(loop.test) if isinstance(one, ast.Name)}
            earlier = (
                one for one in program.block_of(loop) if isinstance(one, ast.Assign) and one.lineno < loop.lineno
            )
            texts += [program.text(one) for one in earlier if program.text(one.targets[0]) in tested]
    calls = (part for part in ast.walk(loop) if isinstance(part, ast.Call) and isinstance(part.func, ast.Attribute))
    appends = [call for call in calls if getattr(call.func, "attr", "") == "append" and len(call.args) == 1]
    near = [call for call in appends if abs(call.lineno - node.lineno) <= 1]
    is_placeholder = isinstance(node, ast.Pass) or isinstance(getattr(node, "value", None), ast.Constant)
    for call in near or (appends if is_placeholder else []):
        texts += [f"{program.text(call.func)}({program.text(other.args[0])})" for other in appends]
    for text in dict.fromkeys(texts):
        yield program.replace(node, text) if isinstance(node, ast.Pass) else program.insert_after(node, text)
        if "append" in text:
            yield program.insert_before(node, text)
