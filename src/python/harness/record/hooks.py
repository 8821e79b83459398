"""The functions that a rewritten program calls.

The usual ones count a line of an unrecorded batch themselves, since a run may have millions of those.
"""

import ast
from sys import _getframe, exception, modules
from types import FrameType
from typing import Any

from .calls import is_explicit
from .cursors import WALKERS, start
from .moves import UNKNOWN, Value
from .parts import Parts
from .recorder import Recorder, Walk
from .state import Step
from .steps import Site, Steps, hook_name
from .texts import text_of

HOOKS = ("step", "leave", "import_all", "catch", "operand", "decide", "start_comparison", "end_comparison")
LOOP_HOOKS = ("decide_while", "end_while", "start_for", "start_pass", "end_for", "break_loop")
# After so many, no comparison is entered, so that they never fill a trace.
MAX_ENTERED_COMPARISONS = 2_000


class Hooks(Recorder):
    def __init__(self, steps: Steps, global_names: dict[str, Any], parts: Parts) -> None:
        global_names.update({hook_name(name): getattr(self, name) for name in HOOKS + LOOP_HOOKS})
        super().__init__(steps, global_names, parts)
        self.entered_comparisons = 0
        # The texts of the operands of the condition that each frame is evaluating.
        self.operands: dict[int, dict[int, str]] = {}
        # A `while` has just ended by its condition, and not by a `break`.
        self.has_ended_while = False
        self.last_caught: BaseException | None = None

    def step(self, number: int) -> None:
        if self.batch_left and not self.is_paused:
            self.batch_left -= 1
        else:
            self.record(_getframe(1), self.sites[number])

    def leave(self, number: int, value: object) -> object:
        if self.batch_left and not self.is_paused:
            self.batch_left -= 1
        elif not self.is_paused:
            self.record(_getframe(1), self.sites[number], returned=value)
        return value

    def start_comparison(self, _: int) -> None:
        if self.is_paused or self.lines_left is not None:
            return
        frame = _getframe(1)
        if self.entered_comparisons < MAX_ENTERED_COMPARISONS and is_explicit(frame):
            self.entered_comparisons += 1
        else:
            self.comparison, self.is_paused = frame, True

    def end_comparison(self, _: int) -> None:
        if self.comparison is _getframe(1):
            self.walks.pop(self.comparison, None)
            self.leave_comparison()

    def import_all(self, number: int) -> None:
        site = self.sites[number]
        match site.statements[-1]:
            case ast.ImportFrom(str(name)) if name in modules:
                self.state.names.hidden.update(vars(modules[name]))
        self.record(_getframe(1), site)

    def catch(self, number: int) -> None:
        if self.limit:
            raise self.limit
        error = exception()
        if error is not None and error is not self.last_caught:
            self.last_caught = error
            self.record_raise(error)
        self.record(_getframe(1), self.sites[number])

    def operand(self, number: int, value: object) -> object:
        if self.batch_left or self.is_paused:
            return value
        frame = id(_getframe(1))
        if number == 0:
            self.operands[frame] = {}
        self.operands.setdefault(frame, {})[number] = text_of(value)
        return value

    def decide(self, number: int, is_true: bool) -> bool:
        if self.batch_left and not self.is_paused:
            self.batch_left -= 1
        else:
            self.record_condition(_getframe(1), self.sites[number], is_true)
        return is_true

    def decide_while(self, number: int, is_true: bool) -> bool:
        if self.comparison:
            self.parts.check_time()
        elif is_true and self.batch_left and not self.is_paused:
            self.batch_left -= 1
        elif is_true:
            self.record_condition(_getframe(1), self.sites[number], True)
        self.has_ended_while = not is_true
        return is_true

    def end_while(self, number: int) -> None:
        if self.has_ended_while:
            self.has_ended_while = False
            self.record_condition(_getframe(1), self.sites[number], False)

    def record_condition(self, frame: FrameType, site: Site, is_true: bool) -> None:
        step: Step = {}
        operands = self.operands.pop(id(frame), {})
        if site.condition and self.is_recording:
            step = {"condition": site.condition.text(operands), "is_true": is_true}
        self.record(frame, site, step, goes_in=is_true)

    def start_for(self, number: int, iterable: object) -> object:
        iterator = start(iterable)
        # To hold on to a generator would put off its `finally`.
        walk = Walk(iterator if type(iterator) in WALKERS else None)
        self.walks.setdefault(_getframe(1), {})[self.sites[number].loops[-1]] = walk
        return iterator

    def start_pass(self, number: int) -> None:
        if self.batch_left and not self.is_paused:
            self.batch_left -= 1
            return
        frame, site = _getframe(1), self.sites[number]
        loop = site.loops[-1]
        walk = self.walks.setdefault(frame, {}).setdefault(loop, Walk(None))
        walk.cursors = loop.cursors(walk.iterator, frame.f_locals, self.globals)
        taken: dict[str, Value] = dict.fromkeys(loop.variables, UNKNOWN)
        for cursor in walk.cursors:
            if cursor.variable and cursor.holds_item:
                taken[cursor.variable] = (None, self.state.place(cursor.walked, cursor.position))
        self.record(frame, site, taken=taken, goes_in=True)

    def end_for(self, number: int) -> None:
        frame, site = _getframe(1), self.sites[number]
        # After a `break` the walk is already gone.
        if self.walks.get(frame, {}).pop(site.loops[-1], None):
            self.record(frame, site)

    def break_loop(self, number: int) -> None:
        frame, site = _getframe(1), self.sites[number]
        if walks := self.walks.get(frame):
            self.walks[frame] = {loop: walk for loop, walk in walks.items() if loop in site.loops}
        self.record(frame, site)
