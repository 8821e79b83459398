"""The kinds of change that replace a part of a line. Each function gives the changes of its kind at one node."""

import ast
import difflib
import re
from collections.abc import Iterator

from .program import Change, Edit, Program

Changes = Iterator[Change]

COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
OPPOSITES = {ast.In: ("in", "not in"), ast.NotIn: ("not in", "in"), ast.Is: ("is", "=="), ast.IsNot: ("is not", "!=")}
OPERATORS = {
    ast.Add: ("+", "-", "*"),
    ast.Sub: ("-", "+"),
    ast.Mult: ("*", "+", "**", "//"),
    ast.Div: ("/", "//"),
    ast.FloorDiv: ("//", "/", "%"),
    ast.Mod: ("%", "//"),
    ast.BitXor: ("^", "**"),
    ast.And: ("and", "or"),
    ast.Or: ("or", "and"),
}
SIMILAR_FUNCTIONS = (("min", "max"), ("any", "all"), ("tuple", "list"), ("sorted", "reversed"), ("len", "sum"))
SIMILAR_METHODS = (
    ("append", "extend", "add"),
    ("pop", "remove"),
    ("pop", "popleft"),
    ("append", "appendleft"),
    ("index", "count"),
    ("sort", "reverse"),
    ("keys", "values", "items"),
    ("lower", "upper"),
)
SPECIAL_METHODS = ("__init__", "__str__", "__repr__", "__len__", "__eq__", "__lt__")
SEQUENCES = (list, tuple, str)


def is_read(program: Program, node: ast.AST) -> bool:
    """It is a value, and not the function of a call, a part of a string, or something that is assigned to."""
    parent = program.parents[node]
    is_called = is_function(program, node)
    is_stored = not isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    return isinstance(node, ast.expr) and not (is_called or is_stored or isinstance(parent, ast.JoinedStr | ast.Expr))


def other_comparison(program: Program, node: ast.AST) -> Changes:
    if isinstance(node, ast.Compare):
        for operator, left, right in zip(node.ops, [node.left, *node.comparators], node.comparators):
            if old := COMPARISONS.get(type(operator)):
                is_text = any(isinstance(getattr(one, "value", None), str) for one in (left, right))
                signs = ("==", "!=") if is_text and old in ("==", "!=") else COMPARISONS.values()
                yield from (program.replace_between(left, right, old, new) for new in signs)
            else:
                yield program.replace_between(left, right, *OPPOSITES[type(operator)])


def other_operator(program: Program, node: ast.AST) -> Changes:
    match node:
        case ast.FunctionDef():
            # An index needs a whole number in each place.
            divisions = [one for one in ast.walk(node) if isinstance(one, ast.BinOp) and isinstance(one.op, ast.Div)]
            yield [edit for one in divisions for edit in program.replace_between(one.left, one.right, "/", "//")]
        case ast.BinOp(left, operator, right) | ast.BoolOp(operator, [left, right, *_]) if type(operator) in OPERATORS:
            old, *others = OPERATORS[type(operator)]
            yield from (program.replace_between(left, right, old, new) for new in others)
        case ast.AugAssign(target, operator, value) if type(operator) in OPERATORS:
            old, *others = OPERATORS[type(operator)]
            yield from (program.replace_between(target, value, f"{old}=", f"{new}=") for new in [*others, ""])
        case ast.Assign([ast.Name() as target], value):
            yield program.replace_between(target, value, "=", "+=")
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            yield program.replace_between(left, right, "==", "=")


def other_variable(program: Program, node: ast.AST) -> Changes:
    if isinstance(node, ast.Name) and not (is_function(program, node) and node.id in program.defined):
        own = program.kinds.get(node.id)
        # In a long program only the variables of the same type are worth the time.
        names = [name for name in program.variables_at(node) if name != "self"]
        if own and len(names) > 6:
            names = [name for name in names if program.may_be(name, *own)]
        if node.id == "self":
            yield from (program.replace(node, name) for name in names if name == "other")
        elif node.id in names or is_read(program, node):
            yield from (program.replace(node, name) for name in [*names, *["self"] * (node.id == "other")])


def is_function(program: Program, node: ast.AST) -> bool:
    parent = program.parents[node]
    return isinstance(parent, ast.Call) and parent.func is node


def misspelt_name(program: Program, node: ast.AST) -> Changes:
    """All uses of a name that does not exist change together."""
    if isinstance(node, ast.Name) and node.id not in program.defined and node.id not in program.variables_at(node):
        uses = [one for one in program.nodes if isinstance(one, ast.Name) and one.id == node.id]
        similar = difflib.get_close_matches(node.id, sorted(program.defined), 2)
        for name in [*program.variables_at(node), *similar, f"self.{node.id}"]:
            yield [edit for use in uses for edit in program.replace(use, name)]


def other_attribute(program: Program, node: ast.AST) -> Changes:
    if not isinstance(node, ast.Attribute):
        return
    attributes = (one for one in program.nodes if isinstance(one, ast.Attribute))
    own = {one.attr for one in attributes if isinstance(one.ctx, ast.Store)}
    methods = {one.name for one in program.nodes if isinstance(one, ast.FunctionDef)}
    names = [name for group in SIMILAR_METHODS if node.attr in group for name in group]
    if node.attr in own:
        names += sorted(own)
    elif not any(hasattr(kind, node.attr) for kind in (list, str, dict)):
        names += difflib.get_close_matches(node.attr, sorted({*own, *methods, *dir(list)} - {node.attr}), 2)
    end = program.span(node)[1]
    yield from ([Edit(end - len(node.attr), end, name)] for name in names)


def other_function(program: Program, node: ast.AST) -> Changes:
    match node:
        case ast.Call(ast.Name(name) as function, arguments):
            others = (other for group in SIMILAR_FUNCTIONS if name in group for other in group)
            yield from (program.replace(function, other) for other in others)
            if name == "sorted" and not node.keywords:
                yield program.replace(node, f"{program.text(node)[:-1]}, reverse=True)")
            if name in ("min", "max", "sorted") and len(arguments) == 1 and not node.keywords:
                yield program.replace(node, f"{program.text(node)[:-1]}, key=lambda item: item[1])")
            if name == "range" and len(arguments) == 1:
                yield program.replace(arguments[0], f"1, {program.text(arguments[0])}")
                yield program.replace(node, f"reversed({program.text(node)})")
            if name == "range" and len(arguments) == 2:
                yield program.replace(arguments[1], f"{program.text(arguments[1])}, -1")
        case ast.Call(ast.Attribute(owner, "sort"), [], []):
            yield program.replace(node, f"{program.text(owner)}.sort(reverse=True)")
        case ast.Call(ast.Attribute(owner, "pop"), arguments):
            yield program.replace(node, f"{program.text(owner)}.pop({'' if arguments else 0})")
        case ast.Call(ast.Attribute(owner, "append"), [value]):
            yield program.replace(node, f"{program.text(owner)}.insert(0, {program.text(value)})")
        case ast.Call(ast.Attribute(_, "append" | "add"), [first, *_, last]):
            start, end = program.span(first)[0], program.span(last)[1]
            yield [Edit(start, start, "("), Edit(end, end, ")")]
        case ast.Call(ast.Attribute(owner, "insert"), [_, value]):
            yield program.replace(node, f"{program.text(owner)}.append({program.text(value)})")


def other_brackets(program: Program, node: ast.AST) -> Changes:
    match node:
        case ast.Tuple(items, ast.Load()):
            yield program.replace(node, f"[{', '.join(map(program.text, items))}]")
        case ast.List(items, ast.Load()) if len(items) != 1:
            yield program.replace(node, f"({program.text(node)[1:-1]})")
        case ast.Subscript(ast.Attribute() | ast.Name() as value, index) if not isinstance(index, ast.Slice):
            if isinstance(value, ast.Attribute) or value.id not in program.variables_at(node):
                yield program.replace(node, f"{program.text(value)}({program.text(index)})")
        case ast.Call(ast.Name(name), [index], []) if name in program.variables_at(node):
            yield program.replace(node, f"{name}[{program.text(index)}]")
        case ast.Call(ast.Name("len"), [ast.BinOp(left) as inside]):
            yield program.replace(node, f"len({program.text(left)}){program.text(inside)[len(program.text(left)) :]}")
        case ast.Attribute(ctx=ast.Load()) if not is_function(program, node):
            yield program.replace(node, f"{program.text(node)}()")
        case ast.FunctionDef():
            # One of them alone would only move the error.
            tuples = [one for one in ast.walk(node) if isinstance(one, ast.Tuple) and len(one.elts) < 2]
            yield [
                edit for one in tuples for edit in program.replace(one, f"[{', '.join(map(program.text, one.elts))}]")
            ]


def other_constant(program: Program, node: ast.AST) -> Changes:
    match node:
        case ast.Constant(bool(truth)):
            yield program.replace(node, str(not truth))
        case ast.Constant(int(number)):
            # `part_alone` says it better than `n - 0` would.
            is_operand = isinstance(program.parents[node], ast.BinOp)
            others = (other for other in (number + 1, number - 1, 0, 1, -1) if other or not is_operand)
            yield from (program.replace(node, str(other)) for other in others)
        case ast.UnaryOp(ast.USub(), ast.Constant(int())):
            yield program.replace(node, "0")


def other_text(program: Program, node: ast.AST) -> Changes:
    """A slip in a string: a space or a sign at one end, a capital, the `f` before it, or the format of a number."""
    match node:
        case ast.Constant(str(value)) if is_read(program, node) and len(value) < 80:
            quote = program.text(node)[0]
            if "{" in value:
                yield program.replace(node, "f" + program.text(node))
            others = [value.strip(), value[:-1], value[:1].swapcase() + value[1:], *(value + end for end in " .:!")]
            if program.text(node) == f"{quote}{value}{quote}":
                yield from (program.replace(node, f"{quote}{other}{quote}") for other in others)
        case ast.JoinedStr():
            text = program.text(node)
            for field in re.finditer(r"\{([^{}:]+)(:[^{}]*)?\}", text):
                for form in (":.2f", ":.1f", ""):
                    yield program.replace(node, f"{text[: field.end(1)]}{form}{text[field.end() - 1 :]}")


def slip_in_class(program: Program, node: ast.AST) -> Changes:
    """A method lacks `self`, leaves out one of the object's attributes, or is a special method that is misspelt."""
    scope = node if isinstance(node, ast.FunctionDef) else program.scope(node)
    if not isinstance(program.parents.get(scope), ast.ClassDef):
        return
    match node:
        case ast.Name(name) if any(getattr(one, "attr", None) == name for one in program.nodes):
            yield program.replace(node, f"self.{name}")
        case ast.Return(
            ast.Compare(ast.Attribute(ast.Name(one)), [ast.Eq()], [ast.Attribute(ast.Name(other))]) as test
        ):
            stored = (part for part in ast.walk(program.parents[scope]) if isinstance(part, ast.Attribute))
            for name in dict.fromkeys(part.attr for part in stored if isinstance(part.ctx, ast.Store)):
                yield program.replace(test, f"{program.text(test)} and {one}.{name} == {other}.{name}")
        case ast.FunctionDef(name, ast.arguments(args=parameters), body):
            used = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
            for unused in (one.arg for one in parameters[1:] if one.arg not in used and name == "__init__"):
                yield program.insert_after(body[-1], f"self.{unused} = {unused}")
            start = program.source.index(name, program.span(node)[0] + len("def"))
            for special in difflib.get_close_matches(name, SPECIAL_METHODS, 1, 0.75):
                yield [Edit(start, start + len(name), special)]
            if not parameters or parameters[0].arg != "self":
                inside = program.source.index("(", start) + 1
                yield [Edit(inside, inside, "self, " if parameters else "self")]


def variable_for_number(program: Program, node: ast.AST) -> Changes:
    """A number has been written where the program has to work for any value."""
    is_index = isinstance(program.parents[node], ast.Subscript)
    if isinstance(node, ast.Constant) and type(node.value) is int:
        lengths = [] if is_index else [f"len({name})" for name in program.variables_that_are(node, *SEQUENCES)]
        yield from (program.replace(node, text) for text in [*program.variables_that_are(node, int), *lengths])


def part_alone(program: Program, node: ast.AST) -> Changes:
    """Something is too much: an operand, an index, a call, a `not`, or a bound of a slice."""
    parts: list[ast.expr] = []
    match node:
        case ast.BinOp(left, _, right):
            parts = [left, right]
        case ast.BoolOp(_, values):
            parts = values
        case ast.Subscript(value, index, ast.Load()):
            parts = [value] if isinstance(index, ast.Slice) else [value, index]
        case ast.Call(_, [value], []) | ast.UnaryOp(_, value) | ast.List([value], ast.Load()) if is_read(program, node):
            parts = [value]
        case ast.Compare(left, [_, _], [middle, right]):
            yield [Edit(program.span(left)[0], program.span(middle)[0], "")]
            yield [Edit(program.span(middle)[1], program.span(right)[1], "")]
        case ast.Slice(lower, upper, step):
            yield from (program.replace(bound, "") for bound in (lower, upper, step) if bound)
    if isinstance(node, ast.expr):
        is_operand = isinstance(program.parents[node], ast.BinOp | ast.Subscript | ast.Attribute)
        yield from (program.replace(node, (program.operand if is_operand else program.text)(part)) for part in parts)


def swapped(program: Program, node: ast.AST) -> Changes:
    parts: list[ast.expr] = []
    match node:
        case ast.BinOp(left, _, right) | ast.Assign([ast.Name() as left], ast.Name() | ast.Subscript() as right):
            parts = [left, right]
        case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
            parts = [left, right]
        case ast.List(items) | ast.Tuple(items) | ast.Call(_, items) if len(items) <= 4:
            parts = items
    for one, other in zip(parts, parts[1:]):
        yield program.replace(one, program.text(other)) + program.replace(other, program.text(one))


def test_for_empty(program: Program, node: ast.AST) -> Changes:
    """`x == []` is false for an empty tuple, and `x == False` for an empty list."""
    match node:
        case ast.Compare(left, [operator], [ast.List([]) | ast.Tuple([]) | ast.Constant(None | False | "")]):
            is_equal = isinstance(operator, ast.Eq | ast.Is)
            yield program.replace(node, f"len({program.text(left)}) {'==' if is_equal else '>'} 0")


def both_sides(program: Program, node: ast.AST) -> Changes:
    """Two records are compared where one of their fields was meant, or the other way round."""
    match node:
        case ast.Compare(left, [_], [right]):
            if program.may_be(left, *SEQUENCES) and program.may_be(right, *SEQUENCES):
                for index in "01":
                    yield [
                        edit
                        for one in (left, right)
                        for edit in program.replace(one, f"{program.operand(one)}[{index}]")
                    ]
            if isinstance(left, ast.Subscript) and isinstance(right, ast.Subscript):
                yield program.replace(left, program.text(left.value)) + program.replace(
                    right, program.text(right.value)
                )
                if isinstance(left.slice, ast.Constant) and isinstance(right.slice, ast.Constant):
                    yield from (
                        program.replace(left.slice, index) + program.replace(right.slice, index) for index in "01"
                    )
