"""Counts the passes of a program's loops, and stops a program that makes too many.

A loop over a `range`, or one that waits for the clock, ends sooner or later. So only the other loops can make
a program endless, and these two kinds can only make it too slow.
"""

import ast
import pickle
import sys
from collections.abc import Callable, Iterator
from itertools import chain, repeat
from operator import length_hint
from time import monotonic
from types import FrameType, ModuleType

from ..hooks import hook_call
from ..limits import LimitReached
from ..parsing import FILENAME
from ..terminal import GENERATOR
from .dealing_lines import name_of

WHILE_HOOK = "__kibitz_while_pass__"
FOR_HOOK = "__kibitz_for_pass__"
FINITE_HOOK = "__kibitz_finite_pass__"
CLOCKS = ("time", "time_ns", "perf_counter", "monotonic", "process_time", "now")

# No right game comes near this. From here on, a program that comes back to an earlier state is stopped.
SUSPICIOUS_PASSES = 50_000
WATCHED_PASSES = 100
MAX_STATE_BYTES = 20_000
# The sandbox ends a job that is silent for five seconds.
MAX_SECONDS = 3
# A pass costs one call of a built-in function. The limits are looked at only after so many.
CHUNK = 1_000


def add_counters(tree: ast.Module) -> None:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.For | ast.While):
            open_hook = WHILE_HOOK if isinstance(node, ast.While) else FOR_HOOK
            node.body.insert(0, hook_call(FINITE_HOOK if is_finite(node) else open_hook))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, hook_call(FINITE_HOOK).value)


def is_finite(loop: ast.For | ast.While) -> bool:
    if isinstance(loop, ast.For):
        return isinstance(loop.iter, ast.Call) and name_of(loop.iter.func) == "range"
    return any(isinstance(node, ast.Call) and name_of(node.func) in CLOCKS for node in ast.walk(loop))


class Counter:
    def __init__(self, after_chunk: Callable[[int], Iterator[tuple[bool]]]) -> None:
        self._given = 0
        self._chunk = repeat(True, 0)
        self.count = chain.from_iterable(self._chunks(after_chunk)).__next__

    def _chunks(self, after_chunk: Callable[[int], Iterator[tuple[bool]]]) -> Iterator["repeat[bool] | tuple[bool]"]:
        while True:
            self._chunk = repeat(True, CHUNK)
            self._given += CHUNK
            yield self._chunk
            yield from after_chunk(self._given)

    def total(self) -> int:
        return self._given - length_hint(self._chunk)


class Passes:
    """The limit `lines` stands for an endless program here, and `time` for one that is too slow."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._start: float | None = None
        self._whiles = Counter(self._check_state)
        # No variable shows how far a `for` loop has come, so an earlier state proves nothing there.
        self._fors = Counter(self._check_count)
        self._finite = Counter(self._check_count)
        self.hooks = {WHILE_HOOK: self._whiles.count, FOR_HOOK: self._fors.count, FINITE_HOOK: self._finite.count}

    def open_total(self) -> int:
        """The passes of the loops that could be endless."""
        return self._whiles.total() + self._fors.total()

    def total(self) -> int:
        return self.open_total() + self._finite.total()

    def _check_count(self, passes: int) -> Iterator[tuple[bool]]:
        # The clock starts with the first long loop, so that a slow import does not count.
        self._start = self._start or monotonic()
        if passes >= self._most or monotonic() - self._start > MAX_SECONDS:
            raise LimitReached("lines" if self.open_total() >= SUSPICIOUS_PASSES else "time")
        yield from ()

    def _check_state(self, passes: int) -> Iterator[tuple[bool]]:
        yield from self._check_count(passes)
        if passes == SUSPICIOUS_PASSES and (first := state()):
            for _ in range(WATCHED_PASSES):
                yield (True,)
                if state() == first:
                    raise LimitReached("lines")


def state() -> bytes | None:
    """The line and the variables of each running call, unless they are large or cannot be compared."""
    calls = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename == FILENAME:
            variables = frame.f_locals.items()
            values = [value for name, value in variables if not callable(value) and not isinstance(value, ModuleType)]
            calls.append((frame.f_lineno, values))
        frame = frame.f_back
    try:
        whole = pickle.dumps((calls, GENERATOR.getstate()))
    except Exception:
        return None
    return whole if len(whole) < MAX_STATE_BYTES else None
