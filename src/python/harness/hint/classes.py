"""Tries changed classes on the calls of one check, and keeps those that do something new without an error."""

import ast
import random
from collections import deque
from contextlib import suppress
from typing import Any

from ..budget import Budget, add_counters
from ..classes.calls import compile_call
from ..loading import MODULE_NAME
from ..names import attributes
from ..parsing import compile_tree
from ..terminal import Terminal, new_globals
from .sieve import WORK_A_FULL_MEMORY, WORK_A_RUN, Rating, Sieve

MAX_LINES = 120_000
MAX_DEPTH = 5
DEFINITIONS = (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)


class ClassSieve(Sieve):
    def __init__(self, request: dict[str, Any], budget: Budget) -> None:
        super().__init__(request, budget)
        self.terminal = Terminal()
        self.scenarios = [(one["seed"], list(map(compile_call, one["calls"]))) for one in request["scenarios"]]

    def start(self, source: str) -> None:
        self._own = self._behaviour(source, ast.parse(source))

    def run_failing(self, source: str) -> None:
        self._behaviour(source, ast.parse(source))

    def rate(self, source: str, tree: ast.Module, is_last_change: bool) -> Rating:
        behaviour = self._behaviour(source, tree)
        return Rating(0, behaviour, passes=behaviour not in (None, self._own))

    def _behaviour(self, source: str, tree: ast.Module) -> int | None:
        """A hash of all that the calls give, print and leave behind. Gives nothing if one of them fails."""
        program_globals = new_globals(MODULE_NAME)
        seen = []
        with self.terminal.running(program_globals, 0):
            for statement in add_counters(tree, source).body:
                self.budget.allow(MAX_LINES // 10)
                with suppress(BaseException):
                    if isinstance(statement, DEFINITIONS):
                        exec(compile_tree(ast.Module([statement], [])), program_globals)
            try:
                for seed, codes in self.scenarios:
                    self.work += WORK_A_RUN * len(codes)
                    namespace = dict(program_globals)
                    random.seed(seed)
                    self.budget.allow(MAX_LINES)
                    seen += [state_of(eval(code, namespace)) for code in codes]
                    seen += [state_of(value) for name, value in namespace.items() if name not in program_globals]
            except SystemExit:
                pass
            except BaseException as error:
                self.work += WORK_A_FULL_MEMORY * isinstance(error, MemoryError)
                return None
        return hash((*seen, self.terminal.output.text(), random.random()))


def state_of(value: Any, depth: int = MAX_DEPTH) -> object:
    if type(value) in (int, bool, str, float, type(None)):
        return value if type(value) is not str or " object at " not in value else ""
    parts = value if type(value) in (list, tuple, deque) else attributes(value).values()
    return tuple([state_of(part, depth - 1) for part in parts]) if depth else None
