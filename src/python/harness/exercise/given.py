"""Finds an exercise's given lines in a student's script, and writes a case's values after them."""

import ast
from collections.abc import Iterable, Mapping

from ..war.dealing_lines import Site, assignments_in, place_of, replaced


class GivenLinesAreGone(Exception):  # noqa: N818
    def __init__(self, mended: str) -> None:
        self.mended = mended


def assigned_names(statements: Iterable[ast.AST]) -> set[str]:
    nodes = (node for statement in statements for node in ast.walk(statement))
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def shape_of(statement: ast.stmt) -> str:
    """It is the same for two statements that differ only in their values."""
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        return " ".join(sorted(assigned_names([statement])))
    match statement:
        case ast.Expr(ast.Call(function)):
            return f"{ast.unparse(function)}()"
    return ast.dump(statement)


def is_literal(node: ast.expr) -> bool:
    try:
        ast.literal_eval(node)
    except (ValueError, TypeError):
        return False
    return True


class GivenLines:
    """The student's copy of them. Other statements may stand between."""

    def __init__(self, given: str, source: str, tree: ast.Module) -> None:
        self._source = source
        wanted = [shape_of(statement) for statement in ast.parse(given).body]
        self._own: list[ast.stmt] = []
        end = 0
        for index, statement in enumerate(tree.body):
            if len(self._own) < len(wanted) and shape_of(statement) == wanted[len(self._own)]:
                self._own.append(statement)
                end = index + 1
        self.rest = tree.body[end:]
        if len(self._own) < len(wanted):
            raise GivenLinesAreGone(with_given_lines(given, source, tree, wanted))

    def with_values(self, values: Mapping[str, str]) -> str:
        """Every line keeps its number, unless the given lines end in a block with no empty line after it."""
        if not values:
            return self._source
        constants = self._constants(values)
        texts = {place_of(node): values[name] for name, node in constants}
        sites = [Site(node, "deck") for _, node in constants]
        lines = replaced(self._source, sites, lambda site, _: texts[place_of(site.node)]).split("\n")
        last = self._own[-1]
        index, column = (last.end_lineno or 0) - 1, last.end_col_offset
        assignments = "; ".join(f"{name} = {text}" for name, text in values.items())
        if not hasattr(last, "body"):
            line = lines[index].encode()
            lines[index] = f"{line[:column].decode()}; {assignments}{line[column:].decode()}"
        else:
            is_free = index + 1 < len(lines) and not lines[index + 1].strip()
            lines[index + 1 : index + 1 + is_free] = [assignments]
        return "\n".join(lines)

    def _constants(self, names: Iterable[str]) -> list[tuple[str, ast.expr]]:
        """The literals that the student has put into a case's variables for debugging, before any use of them."""
        unused, found = set(names), []
        for statement in self.rest:
            for target, value in assignments_in(statement):
                if isinstance(target, ast.Name) and target.id in unused and is_literal(value):
                    found.append((target.id, value))
            if not (isinstance(statement, ast.FunctionDef) or shape_of(statement) == "print()"):
                nodes = ast.walk(statement)
                unused -= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
        return found


def with_given_lines(given: str, source: str, tree: ast.Module, shapes: list[str]) -> str:
    """The given lines go on top. What the student has in their place becomes comments."""
    lines, names, waiting = source.split("\n"), assigned_names(ast.parse(given).body), list(shapes)
    for statement in tree.body:
        own = assigned_names([statement]) if isinstance(statement, ast.Assign | ast.AnnAssign) else set()
        if shape_of(statement) in waiting or (own and own <= names):
            waiting = [shape for shape in waiting if shape != shape_of(statement)]
            names -= own
            for index in range(statement.lineno - 1, statement.end_lineno or 0):
                lines[index] = "# " + lines[index]
    return given.rstrip() + "\n\n" + "\n".join(lines)
