"""The functions that a rewritten program calls, which turn its progress into steps."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from inspect import CO_COROUTINE, CO_GENERATOR
from sys import _getframe, exception, getrecursionlimit, modules, setrecursionlimit
from traceback import walk_tb
from types import FrameType
from typing import Any

from ..limits import LimitReached
from ..parsing import FILENAME
from .calls import Stack, is_explicit
from .cursors import WALKERS, Cursor, Loop, start
from .moves import UNKNOWN, Value
from .names import is_function, shown_frames, student_frames
from .parts import MAX_STEPS, Parts
from .state import State, Step
from .steps import Site, Steps, hook_name
from .texts import is_card, text_of

HOOKS = ("step", "leave", "import_all", "catch", "operand", "decide", "start_comparison", "end_comparison")
LOOP_HOOKS = ("decide_while", "end_while", "start_for", "start_pass", "end_for")
# A step is recorded whole even when the program is about to run out of frames.
OWN_FRAMES = 100
MAX_CURSORS = 16
# After so many, no comparison is entered, so that they never fill a trace.
MAX_ENTERED_COMPARISONS = 2_000


@dataclass
class Walk:
    """A `for` loop that is running."""

    iterator: object
    cursors: list[Cursor] = field(default_factory=list)


class Recorder:
    def __init__(self, steps: Steps, global_names: dict[str, Any], parts: Parts) -> None:
        global_names.update({hook_name(name): getattr(self, name) for name in HOOKS + LOOP_HOOKS})
        self.sites = steps.sites
        self.looped_lines = steps.looped_lines
        self.globals = global_names
        self.parts = parts
        self.state = State(global_names)
        self.frame: FrameType | None = None
        self.stack: list[FrameType] = []
        self.shown: list[FrameType] = []
        self.calls = Stack()
        # The outermost comparison that runs unrecorded.
        self.comparison: FrameType | None = None
        self.entered_comparisons = 0
        self.is_called_in_loop = False
        self.walks: dict[FrameType, dict[Loop, Walk]] = {}
        self.cursors: list[tuple[int, int, bool, str | None]] = []
        # The texts of the operands of the condition that each frame is evaluating.
        self.operands: dict[int, dict[int, str]] = {}
        # A `while` has just ended by its condition, and not by a `break`.
        self.has_ended_while = False
        self.last_caught: BaseException | None = None
        # Once it is reached, every hook raises it, so no handler can go on with the program.
        self.limit: LimitReached | None = None
        # A finalizer can run the program's code in the middle of a step, or after the run.
        self.is_paused = False
        # How many more lines the statement may take that runs before the recording.
        self.lines_left: int | None = None
        # The call at the prompt that is running, and the one that the steps have named.
        self.prompt = self.sent_prompt = ""

    @contextmanager
    def unrecorded(self) -> Iterator[None]:
        self.lines_left = MAX_STEPS
        try:
            yield
        finally:
            if self.lines_left < MAX_STEPS - 1_000:
                self.parts.wait()
            self.lines_left = None
            self.walks.clear()

    def end_call(self, frame: FrameType) -> None:
        self.record(frame, Site(0))

    def step(self, number: int) -> None:
        self.record(_getframe(1), self.sites[number])

    def leave(self, number: int, value: object) -> object:
        if not self.is_paused:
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
            self.comparison, self.is_paused = None, False

    def import_all(self, number: int) -> None:
        site = self.sites[number]
        match site.statements[-1]:
            case ast.ImportFrom(str(name)) if name in modules:
                self.state.names.hidden.update(vars(modules[name]))
        self.record(_getframe(1), site)

    def catch(self, number: int) -> None:
        error = exception()
        if error is not None and error is not self.last_caught:
            self.last_caught = error
            self.record_raise(error)
        self.record(_getframe(1), self.sites[number])

    def operand(self, number: int, value: object) -> object:
        if self.is_paused:
            return value
        frame = id(_getframe(1))
        if number == 0:
            self.operands[frame] = {}
        self.operands.setdefault(frame, {})[number] = text_of(value)
        return value

    def decide(self, number: int, is_true: bool) -> bool:
        self.record_condition(_getframe(1), self.sites[number], is_true)
        return is_true

    def decide_while(self, number: int, is_true: bool) -> bool:
        if self.comparison:
            self.parts.check()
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
        if site.condition:
            step = {"condition": site.condition.text(self.operands.pop(id(frame), {})), "is_true": is_true}
        self.record(frame, site, step, goes_in=is_true)

    def start_for(self, number: int, iterable: object) -> object:
        iterator = start(iterable)
        # To hold on to a generator would put off its `finally`.
        walk = Walk(iterator if type(iterator) in WALKERS else None)
        self.walks.setdefault(_getframe(1), {})[self.sites[number].loops[-1]] = walk
        return iterator

    def start_pass(self, number: int) -> None:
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

    def finish(self, error: BaseException | None) -> BaseException | None:
        """Records the line that has ended the run, and gives the reason why it has ended."""
        # A comparison may have had no frame left in which to end.
        self.is_paused = False
        if error is not None and self.limit is None:
            with suppress(LimitReached, MemoryError):
                self.record_raise(error)
        self.is_paused = True
        self.walks.clear()
        return self.limit or error

    def record_raise(self, error: BaseException, step: Step | None = None) -> None:
        places = [place for place in walk_tb(error.__traceback__) if place[0].f_code.co_filename == FILENAME]
        places = [(frame, line) for frame, line in places if line and line > 0]
        if places:
            frame, line = places[-1]
            self.record(frame, Site(line, tuple(self.walks.get(frame, ()))), step)
        elif self.prompt:
            self.record(_getframe(), Site(0), step)
        if isinstance(error, LimitReached) and self.lines_left is None:
            self.limit = error

    def record(
        self,
        frame: FrameType,
        site: Site,
        step: Step | None = None,
        taken: dict[str, Value] | None = None,
        goes_in: bool = False,
        returned: object = None,
    ) -> None:
        if self.is_paused:
            return
        if self.lines_left is not None:
            self.lines_left -= 1
            if self.lines_left < 0:
                raise LimitReached("lines")
            return
        if self.limit:
            raise self.limit
        frames = getrecursionlimit()
        try:
            # Python refuses this when the frames have run out, and would refuse to go back to it below.
            setrecursionlimit(frames)
        except RecursionError:
            raise RecursionError("maximum recursion depth exceeded") from None
        setrecursionlimit(frames + OWN_FRAMES)
        self.is_paused = True
        try:
            self.parts.check()
            step = step or {}
            step["line"] = site.line
            if self.prompt != self.sent_prompt:
                step["prompt"] = self.sent_prompt = self.prompt
            # After a call, what was there before the statement is no longer known.
            statements = site.statements
            if frame is not self.frame:
                statements = []
                self.move_to(frame)
            if goes_in and site.is_outer_loop and not self.is_called_in_loop:
                step["starts_pass"] = True
            self.state.returned = returned if is_card(returned) else None
            self.state.update(step, self.shown, statements, taken or {})
            self.calls.update(step, self.state)
            self.update_cursors(frame, site, step)
            self.parts.add(step, (site, goes_in), self.whole)
        except LimitReached as limit:
            self.limit = limit
            raise
        finally:
            self.is_paused = False
            setrecursionlimit(frames)

    def move_to(self, frame: FrameType) -> None:
        stack = student_frames(frame)
        for left in set(self.stack).difference(stack):
            if not left.f_code.co_flags & (CO_GENERATOR | CO_COROUTINE):
                self.walks.pop(left, None)
        functions = [frame for frame in stack if is_function(frame)]
        self.frame, self.stack, self.shown = frame, stack, shown_frames(functions)
        self.is_called_in_loop = any(caller.f_lineno in self.looped_lines for caller in stack[:-1])
        self.calls.move_to(functions)

    def update_cursors(self, frame: FrameType, site: Site, step: Step) -> None:
        walks = self.walks.get(frame)
        if walks and tuple(walks) != site.loops:
            self.walks[frame] = {loop: walk for loop, walk in walks.items() if loop in site.loops}
        cursors = [
            (row.number, cursor.position, cursor.is_zip, cursor.variable)
            for running in (self.stack[:1] + self.shown if self.walks else ())
            for walk in self.walks.get(running, {}).values()
            for cursor in walk.cursors
            if (row := self.state.rows.get(id(cursor.walked)))
        ][:MAX_CURSORS]
        if cursors != self.cursors:
            step["cursors"] = self.cursors = cursors

    def whole(self) -> Step:
        calls = {"calls": self.calls.texts, "locals": self.calls.locals, "prompt": self.sent_prompt or None}
        return {**self.state.whole(), "cursors": self.cursors, **calls}
