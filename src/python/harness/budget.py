"""Counts the lines that a program runs, and stops it when it has used up its budget.

Tracing every line would be ten times as slow. So each pass of a loop and each call counts as the lines that it
is sure to run, and the count is never more than the truth.
"""

import ast
import builtins
from collections.abc import Callable
from itertools import chain, repeat
from time import monotonic

from .hooks import hook_call
from .limits import CAUGHT_HOOK, Limit, LimitReached, raise_caught_limit

WEIGHTS = range(1, 9)
HOOKS = {weight: f"__kibitz_{weight}_lines__" for weight in WEIGHTS}
CALLS = {weight: hook_call(name) for weight, name in HOOKS.items()}
CAUGHT_CALL = hook_call(CAUGHT_HOOK)
# A pass costs one call of a built-in function. The budget is looked at only after so many.
CHUNK = 50
SECONDS_A_CASE = 30
SECONDS_A_JOB = 120
# The sandbox ends a job that is silent for five seconds.
SILENT_SECONDS = 1

SIMPLE_STATEMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Pass, ast.Delete)


def add_counters(tree: ast.Module, source: str) -> ast.Module:
    """It walks the expressions only if it must, since a search for a hint does this thousands of times."""
    if source.count("for") > add_to_block(tree.body):
        for node in ast.walk(tree):
            if isinstance(node, ast.comprehension):
                node.ifs.insert(0, CALLS[1].value)
    return tree


def add_to_block(block: list[ast.stmt]) -> int:
    """Gives the number of `for` statements in it."""
    loops = 0
    for node in block:
        fields = vars(node)
        for part in (node, *fields.get("handlers", ()), *fields.get("cases", ())):
            loops += sum(add_to_block(vars(part).get(name, [])) for name in ("body", "orelse", "finalbody"))
            if isinstance(part, ast.ExceptHandler):
                part.body.insert(0, CAUGHT_CALL)
        if isinstance(node, ast.For | ast.While):
            loops += isinstance(node, ast.For)
            node.body.insert(0, CALLS[min(1 + sure_lines(node.body), WEIGHTS[-1])])
        elif isinstance(node, ast.FunctionDef):
            node.body.insert(ast.get_docstring(node, clean=False) is not None, CALLS[1])
    return loops


def sure_lines(block: list[ast.stmt]) -> int:
    """Those up to the first statement that could leave the block."""
    lines = set()
    for statement in block:
        lines.add(statement.lineno)
        if not isinstance(statement, SIMPLE_STATEMENTS):
            break
    return len(lines)


class Budget:
    def __init__(self, send: Callable[[object], object]) -> None:
        # Of all programs so far.
        self.lines = 0
        # The limit that has stopped the program, even if it has gone on to raise something else.
        self.reached: Limit | None = None
        self._send = send
        self._most = 0
        self._case_start: float | None = None
        self._job_start = self._sent_at = monotonic()
        self._install()

    def allow(self, lines: int) -> None:
        if self.reached:
            self._install()
        self._most, self._case_start, self.reached = self.lines + lines, None, None

    def show_life(self) -> None:
        if monotonic() - self._sent_at > SILENT_SECONDS:
            self._send("working")
            self._sent_at = monotonic()

    def _install(self) -> None:
        """A counter that has raised is used up. The hooks are built-in names, so no `globals()` shows them."""
        vars(builtins)[CAUGHT_HOOK] = raise_caught_limit
        for weight, name in HOOKS.items():
            passes = chain(repeat(True, CHUNK), chain.from_iterable(map(self._next_chunk, repeat(weight))))
            vars(builtins)[name] = passes.__next__

    def _next_chunk(self, weight: int) -> "repeat[bool]":
        self.lines += CHUNK * weight
        now = monotonic()
        self._case_start = self._case_start or now
        if self.lines > self._most:
            self.reached = "lines"
        elif now - self._case_start > SECONDS_A_CASE or now - self._job_start > SECONDS_A_JOB:
            self.reached = "time"
        if self.reached:
            raise LimitReached(self.reached)
        self.show_life()
        return repeat(True, CHUNK)
