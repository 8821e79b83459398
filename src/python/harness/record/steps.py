"""Rewrites a program so that it calls the recorder after each of its statements.

Unlike the line events of `sys.settrace`, these steps come after their lines, are one to a statement
however it is laid out, and are the same in every version of Python.
"""

import ast
from dataclasses import dataclass, field

from .calls import COMPARISONS
from .conditions import Condition
from .cursors import Loop


@dataclass(eq=False)
class Site:
    """A place in the program at which a step is recorded."""

    line: int
    # The `for` loops of its own function that go on after it, outermost first.
    loops: tuple[Loop, ...] = ()
    # The simple statements that have run since the step before.
    statements: list[ast.stmt] = field(default_factory=list)
    condition: Condition | None = None
    # A loop that has no other around it in its function.
    is_outer_loop: bool = False
    # The text of a line that was typed at the prompt. Its `line` is then 0.
    typed: str = ""


def hook_name(method: str) -> str:
    # Inside a class, Python would rename it if it did not also end in two underscores.
    return f"__kibitz_{method}__"


def call(method: str, at: ast.stmt | ast.expr | ast.ExceptHandler, number: int, *arguments: ast.expr) -> ast.expr:
    """A call of that method of the recorder."""
    node = ast.Call(ast.Name(hook_name(method), ast.Load()), [ast.Constant(number), *arguments], [])
    node.lineno = node.end_lineno = at.lineno
    node.col_offset = node.end_col_offset = 0
    return node


def is_preamble(node: ast.stmt) -> bool:
    """It does nothing when it runs, and Python may need it to stay first."""
    match node:
        case ast.Expr(ast.Constant(str())) | ast.ImportFrom("__future__") | ast.Global() | ast.Nonlocal():
            return True
    return False


def own_call(function: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.expr | None:
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name == function.name:
                return node
    # Python calls `__str__` for `str(self)` or `print(self)`.
    for node in ast.walk(function) if function.name in ("__str__", "__repr__") else ():
        match node:
            case ast.Call(args=[ast.Name("self"), *_]) | ast.FormattedValue(ast.Name("self")):
                return node
    return None


class Steps:
    def __init__(self, tree: ast.Module, sites: list[Site], typed: list[str] | None = None) -> None:
        """Adds to `sites`. `typed` has the lines of a tree that was typed at the prompt."""
        self.sites, self.typed = sites, typed
        self.looped_lines: set[int] = set()
        # The loops around the statement at hand, with None for a `while`.
        self.loops: list[Loop | None] = []
        tree.body = self.block(tree.body)
        ast.fix_missing_locations(tree)

    def site(self, line: int, statements: list[ast.stmt] | None = None) -> int:
        site = Site(line, tuple(filter(None, self.loops)), statements or [])
        if self.typed:
            site.line, site.typed = 0, self.typed[min(line, len(self.typed)) - 1].strip()
        self.sites.append(site)
        return len(self.sites) - 1

    def step(
        self, at: ast.stmt | ast.expr | ast.ExceptHandler, method: str = "step", site: int | None = None
    ) -> ast.stmt:
        value = call(method, at, self.site(at.lineno) if site is None else site)
        return ast.copy_location(ast.Expr(value), value)

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        result: list[ast.stmt] = []
        done: list[ast.stmt] = []
        for node, following in zip(body, [*body[1:], None]):
            done.append(node)
            if is_preamble(node):
                result.append(node)
            elif hasattr(node, "body") or isinstance(node, ast.Match):
                result += self.compound(node)
            elif following and following.lineno == node.lineno and not is_preamble(following):
                # Statements with semicolons between them are one line.
                result.append(node)
                continue
            else:
                result += self.simple(node, self.site(node.lineno, done))
            done = []
        return result

    def simple(self, node: ast.stmt, site: int) -> list[ast.stmt]:
        match node:
            case ast.Return(ast.expr() as value):
                node.value = call("leave", node, site, value)
                return [node]
            case ast.Expr(ast.Yield(ast.expr() as value) as suspension):
                suspension.value = call("leave", node, site, value)
                return [node]
            case ast.Break():
                self.sites[site].loops = tuple(filter(None, self.loops[:-1]))
                return [self.step(node, "break_loop", site), node]
            case ast.Return() | ast.Continue():
                return [self.step(node, site=site), node]
            case ast.ImportFrom(names=[ast.alias("*")]):
                return [node, self.step(node, "import_all", site)]
        return [node, self.step(node, site=site)]

    def compound(self, node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self.function(node)
                return [node, self.step(node)]
            case ast.ClassDef():
                self.methods(node)
                return [node, self.step(node)]
            case ast.For() | ast.AsyncFor():
                return self.for_loop(node)
            case ast.While():
                site = self.condition(node)
                self.loop_body(node, None)
                return self.end_loop(node, self.step(node, "end_while", site))
            case ast.If():
                self.condition(node)
                node.body, node.orelse = self.block(node.body), self.block(node.orelse)
            case ast.With() | ast.AsyncWith():
                node.body = [self.step(node), *self.block(node.body)]
            case ast.Try() | ast.TryStar():
                node.body = [self.step(node), *self.block(node.body)]
                for handler in node.handlers:
                    handler.body = [self.step(handler, "catch"), *self.block(handler.body)]
                node.orelse, node.finalbody = self.block(node.orelse), self.block(node.finalbody)
            case ast.Match():
                for case in node.cases:
                    case.body = [self.step(node, site=self.site(case.pattern.lineno)), *self.block(case.body)]
        return [node]

    def function(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        outer, self.loops = self.loops, []
        # This hook is the first to run out of frames, and the error belongs to the line that recurses.
        entry = self.step(own_call(node) or node, site=self.site(node.lineno))
        node.body = self.block(node.body)
        start = int(is_preamble(node.body[0]))
        node.body.insert(start, entry)
        if node.name in COMPARISONS:
            guarded = ast.Try(node.body[start:], [], [], [self.step(node, "end_comparison", 0)])
            node.body[start:] = [self.step(node, "start_comparison", 0), ast.copy_location(guarded, node)]
        self.loops = outer

    def methods(self, node: ast.ClassDef) -> None:
        """Making a class is one step, so only its methods are rewritten."""
        waiting = list[ast.AST](node.body)
        while waiting:
            part = waiting.pop()
            if isinstance(part, ast.FunctionDef | ast.AsyncFunctionDef):
                self.function(part)
            else:
                waiting += ast.iter_child_nodes(part)

    def condition(self, node: ast.If | ast.While) -> int:
        site = self.site(node.lineno)
        self.sites[site].is_outer_loop = isinstance(node, ast.While) and not self.loops
        test = node.test
        if not isinstance(test, ast.Constant):
            condition = Condition(test, lambda number, operand: call("operand", operand, number, operand))
            self.sites[site].condition, test = condition, condition.test
        # Here Python asks each operand for its truth just as often as in the statement itself.
        truth = ast.IfExp(test, ast.Constant(True), ast.Constant(False))
        node.test = call("decide" if isinstance(node, ast.If) else "decide_while", node, site, truth)
        return site

    def loop_body(self, node: ast.For | ast.AsyncFor | ast.While, loop: Loop | None) -> None:
        self.looped_lines.update(range(node.lineno, (node.body[-1].end_lineno or node.lineno) + 1))
        self.loops.append(loop)
        node.body = self.block(node.body)
        self.loops.pop()

    def for_loop(self, node: ast.For | ast.AsyncFor) -> list[ast.stmt]:
        loop, site = Loop.of(node), self.site(node.lineno)
        self.sites[site].loops += (loop,)
        self.sites[site].is_outer_loop = not self.loops
        node.iter = call("start_for", node, site, node.iter)
        self.loop_body(node, loop)
        node.body.insert(0, self.step(node, "start_pass", site))
        return self.end_loop(node, self.step(node, "end_for", site))

    def end_loop(self, node: ast.For | ast.AsyncFor | ast.While, end: ast.stmt) -> list[ast.stmt]:
        if node.orelse:
            node.orelse = [end, *self.block(node.orelse)]
            return [node]
        # After the loop, it comes after the deal too, if this loop has dealt the cards.
        return [node, end]
