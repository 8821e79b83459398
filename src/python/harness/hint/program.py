"""A student's text with its syntax tree, as the kinds of change need it."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

Located = ast.expr | ast.stmt
COMPOUNDS = (ast.Call, ast.BinOp, ast.Compare, ast.Subscript)


class Edit(NamedTuple):
    start: int
    end: int
    text: str


# One change of the program. Most are a single edit.
Change = list[Edit]


class Program:
    def __init__(self, source: str, tree: ast.Module, kinds: dict[str, set[type]]) -> None:
        self.source = source
        self.tree = tree
        # The types that each variable has had while the program failed.
        self.kinds = kinds
        self.lines = source.split("\n")
        self.starts = [0, 0]
        for line in self.lines:
            self.starts.append(self.starts[-1] + len(line) + 1)
        self.parents: dict[ast.AST, ast.AST] = {}
        self.nodes: list[ast.AST] = []
        self._add(tree)
        self._variables: dict[ast.AST, list[str]] = {}
        self.defined = set(self.variables(tree)) | set(vars(builtins))
        self.defined |= {node.name for node in self.nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
        self.defined |= {node.asname or node.name for node in self.nodes if isinstance(node, ast.alias)}

    def _add(self, node: ast.AST) -> None:
        self.nodes.append(node)
        for child in ast.iter_child_nodes(node):
            self.parents[child] = node
            self._add(child)

    def changed(self, change: Change) -> str:
        text = self.source
        for start, end, new in sorted(change, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def span(self, node: Located) -> tuple[int, int]:
        """Python counts columns in bytes."""
        ends = (node.lineno, node.col_offset), (node.end_lineno or 0, node.end_col_offset or 0)
        start, end = (self.starts[line] + len(self.lines[line - 1].encode()[:column].decode()) for line, column in ends)
        return start, end

    def text(self, node: Located) -> str:
        start, end = self.span(node)
        return self.source[start:end]

    def operand(self, node: ast.expr) -> str:
        """Its text, in brackets if it could not stand before an index otherwise."""
        is_simple = isinstance(node, ast.Name | ast.Subscript | ast.Call | ast.Attribute | ast.List | ast.Constant)
        return self.text(node) if is_simple else f"({self.text(node)})"

    def replace(self, node: Located, text: str) -> Change:
        return [Edit(*self.span(node), text)]

    def replace_between(self, left: Located, right: Located, old: str, new: str) -> Change:
        """Replaces the operator between two nodes, and leaves the spaces and brackets around it."""
        start = self.source.find(old, self.span(left)[1], self.span(right)[0])
        return [Edit(start, start + len(old), new)] if start >= 0 else []

    def replace_keyword(self, node: Located, old: str, new: str) -> Change:
        start = self.span(node)[0]
        return [Edit(start, start + len(old), new)] if self.source.startswith(old, start) else []

    def indent_of(self, statement: ast.stmt) -> str:
        line = self.lines[statement.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    def starts_line(self, statement: ast.stmt) -> bool:
        return len(self.indent_of(statement)) == statement.col_offset

    def whole_lines(self, first: ast.stmt, last: ast.stmt | None = None) -> tuple[int, int]:
        return self.starts[first.lineno], self.starts[((last or first).end_lineno or 0) + 1]

    def indented(self, statements: list[ast.stmt], indent: str) -> str:
        """The lines of these statements, moved so that they start with `indent`."""
        start, end = self.whole_lines(statements[0], statements[-1])
        old = self.indent_of(statements[0])
        lines = self.source[start:end].splitlines(keepends=True)
        return "".join(indent + line[len(old) :] if line.startswith(old) and line.strip() else line for line in lines)

    def insert_before(self, statement: ast.stmt, text: str) -> Change:
        start = self.starts[statement.lineno]
        return [Edit(start, start, f"{self.indent_of(statement)}{text}\n")] if self.starts_line(statement) else []

    def insert_after(self, statement: ast.stmt, text: str) -> Change:
        end = self.whole_lines(statement)[1]
        return [Edit(end, end, f"{self.indent_of(statement)}{text}\n")] if self.starts_line(statement) else []

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def scope(self, node: ast.AST) -> ast.AST:
        return next((outer for outer in self.around(node) if isinstance(outer, ast.FunctionDef)), self.tree)

    def variables(self, scope: ast.AST) -> list[str]:
        """Those of a function and of the functions around it, or those of the module."""
        if scope not in self._variables:
            names = [node.arg for node in self.nodes if isinstance(node, ast.arg) and self.scope(node) is scope]
            stored = (node for node in self.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
            names += [node.id for node in stored if self.scope(node) is scope]
            if scope is not self.tree and self.scope(scope) is not self.tree:
                names += self.variables(self.scope(scope))
            self._variables[scope] = [name for name in dict.fromkeys(names) if name != "_"]
        return self._variables[scope]

    def variables_at(self, node: ast.AST) -> list[str]:
        return self.variables(node if isinstance(node, ast.FunctionDef) else self.scope(node))

    def twins(self, node: ast.AST) -> list[ast.expr]:
        """The calls, sums, comparisons or items that are written just as this one, and the node itself."""
        return self._twins[self.text(node)] if isinstance(node, COMPOUNDS) else []

    @cached_property
    def _twins(self) -> dict[str, list[ast.expr]]:
        twins: dict[str, list[ast.expr]] = defaultdict(list)
        for node in self.nodes:
            if isinstance(node, COMPOUNDS):
                twins[self.text(node)].append(node)
        return twins

    def variables_that_are(self, node: ast.AST, *kinds: type) -> list[str]:
        """Those that can be used at this node, and are known to have had such a value."""
        return [name for name in self.variables_at(node) if self.kinds.get(name) and self.may_be(name, *kinds)]

    def may_be(self, node: ast.expr | str, *kinds: type) -> bool:
        """A value whose type is not known may be anything."""
        match node:
            case str(name) | ast.Name(name):
                return not self.kinds.get(name) or any(issubclass(kind, kinds) for kind in self.kinds[name])
            case ast.Constant(value):
                return isinstance(value, kinds)
            case ast.List() | ast.ListComp() | ast.Subscript(_, ast.Slice()):
                return list in kinds
            case ast.Tuple():
                return tuple in kinds
            case ast.Call(ast.Name("len")):
                return int in kinds
            case ast.Compare() | ast.BoolOp():
                return bool in kinds
        return True

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        blocks = (getattr(self.parents[statement], name, []) for name in ("body", "orelse", "finalbody"))
        return next(block for block in blocks if statement in block)
