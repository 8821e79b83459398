"""Counts the lines of a running program, and turns them into steps."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from inspect import CO_COROUTINE, CO_GENERATOR
from sys import _getframe, getrecursionlimit, setrecursionlimit
from traceback import walk_tb
from types import FrameType
from typing import Any

from ..limits import LimitReached
from ..parsing import FILENAME
from .calls import Stack
from .cursors import Cursor, Loop
from .moves import Value
from .names import STUDENT_FILENAMES, is_function, shown_frames, student_frames
from .parts import MAX_STEPS, Parts
from .state import State, Step
from .steps import Site, Steps
from .texts import is_card

# A step is recorded whole even when the program is about to run out of frames.
OWN_FRAMES = 100
MAX_CURSORS = 16
MAX_WALKING_FRAMES = 5_000


@dataclass
class Walk:
    """A `for` loop that is running."""

    iterator: object
    cursors: list[Cursor] = field(default_factory=list)


class Recorder:
    def __init__(self, steps: Steps, global_names: dict[str, Any], parts: Parts) -> None:
        self.sites, self.looped_lines = steps.sites, steps.looped_lines
        self.globals, self.parts = global_names, parts
        parts.whole = self.whole
        self.state = State(global_names)
        self.frame: FrameType | None = None
        self.stack: list[FrameType] = []
        self.shown: list[FrameType] = []
        self.calls = Stack()
        self.is_called_in_loop = False
        self.walks: dict[FrameType, dict[Loop, Walk]] = {}
        self.cursors: list[tuple[int, int, bool, str | None]] = []
        # The lines that have run, recorded or not. A batch of unrecorded lines is counted in advance.
        self.lines = self.batch_left = 0
        self.is_recording = True
        self.after_line: Callable[[FrameType, Site], None] = lambda frame, site: None
        # Once it is reached, every hook raises it, so no handler can go on with the program.
        self.limit: LimitReached | None = None
        self.last_error: BaseException | None = None
        # A finalizer can run the program's code in the middle of a step, or after the run.
        self.is_paused = False
        # The outermost comparison that runs while the recorder is paused.
        self.comparison: FrameType | None = None
        # How many more lines the statement may take that runs before the recording.
        self.lines_left: int | None = None
        # The line at the prompt that is running, and the one that the steps have named.
        self.prompt = self.sent_prompt = ""
        # The error that has ended that line.
        self.last_failure: object = None

    def only_count(self, lines: int) -> None:
        self.lines += lines
        self.batch_left = lines

    def end_batch(self) -> None:
        self.lines -= self.batch_left
        self.batch_left = 0

    @contextmanager
    def unrecorded(self) -> Iterator[None]:
        """For code that is no part of the run, and whose lines are not counted."""
        self.end_batch()
        self.lines_left = MAX_STEPS
        try:
            yield
        finally:
            self.parts.keep_alive()
            self.lines_left = None
            self.end_loops()

    @contextmanager
    def unpaused(self) -> Iterator[None]:
        was_paused, self.is_paused = self.is_paused, False
        try:
            yield
        finally:
            self.is_paused = was_paused

    @contextmanager
    def own_work(self) -> Iterator[None]:
        frames = self.start_own_work()
        try:
            yield
        except LimitReached as limit:
            self.limit = limit
            raise
        finally:
            self.is_paused = False
            setrecursionlimit(frames)

    def start_own_work(self) -> int:
        """Gives the program's limit on calls, which must be put back."""
        if self.limit:
            raise self.limit
        frames = getrecursionlimit()
        try:
            # Python refuses this when the frames have run out, and would refuse to go back to it later.
            setrecursionlimit(frames)
        except RecursionError:
            raise RecursionError("maximum recursion depth exceeded") from None
        setrecursionlimit(frames + OWN_FRAMES)
        self.is_paused = True
        return frames

    def leave_comparison(self) -> None:
        self.comparison, self.is_paused = None, False

    def end_loops(self) -> None:
        self.walks.clear()

    def finish(self, error: BaseException | None) -> BaseException | None:
        """Records the line that has ended the run, and gives the reason why it has ended."""
        # A comparison may have had no frame left in which to end.
        self.leave_comparison()
        if error is not None and error is not self.last_error and self.limit is None:
            self.last_error = error
            with suppress(LimitReached, MemoryError):
                self.record_raise(error)
        return self.limit or error

    def site_at(self, frame: FrameType, line: int) -> Site:
        return Site(line if frame.f_code.co_filename == FILENAME else 0, tuple(self.walks.get(frame, ())))

    def place_of(self, error: BaseException) -> tuple[FrameType, Site]:
        for frame, line in reversed([*walk_tb(error.__traceback__)]):
            if frame.f_code.co_filename in STUDENT_FILENAMES and line and line > 0:
                return frame, self.site_at(frame, line)
        return _getframe(), Site(0)

    def record_raise(self, error: BaseException, step: Step | None = None) -> None:
        frame, site = self.place_of(error)
        if site.line or self.prompt:
            self.record(frame, site, step)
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
        if self.batch_left:
            self.batch_left -= 1
            return
        if self.lines_left is not None:
            self.lines_left -= 1
            if self.lines_left < 0:
                raise LimitReached("lines")
            return
        # This is `own_work`, which is too slow for every line.
        frames = self.start_own_work()
        try:
            self.lines += 1
            if self.is_recording:
                self.state.returned = returned if returned is not None and is_card(returned) else None
                self.parts.add(self.make_step(frame, site, step or {}, taken or {}, goes_in), (site, goes_in))
            elif len(self.walks) > MAX_CURSORS:
                self.drop_finished_walks(frame)
            self.after_line(frame, site)
        except LimitReached as limit:
            self.limit = limit
            raise
        finally:
            self.is_paused = False
            setrecursionlimit(frames)

    def catch_up(self, frame: FrameType, site: Site, step: Step | None) -> None:
        """Looks at the program again after unrecorded lines. Without a step, the page has this state already."""
        self.drop_finished_walks(frame)
        for walking, walks in self.walks.items():
            for loop, walk in walks.items():
                walk.cursors = loop.cursors(walk.iterator, walking.f_locals, self.globals)
        self.frame = None
        made = self.make_step(frame, site, step or {}, {}, False)
        if step:
            self.parts.add(made, None)
        else:
            self.parts.start = self.whole()

    def make_step(self, frame: FrameType, site: Site, step: Step, taken: dict[str, Value], goes_in: bool) -> Step:
        step["line"] = site.line
        if (prompt := site.typed or self.prompt) != self.sent_prompt:
            step["prompt"] = self.sent_prompt = prompt
        # After a call, what was there before the statement is no longer known.
        statements = site.statements
        if frame is not self.frame:
            statements = []
            self.move_to(frame)
        if goes_in and site.is_outer_loop and not self.is_called_in_loop:
            step["starts_pass"] = True
        self.state.update(step, self.shown, statements, taken)
        self.calls.update(step, self.state)
        self.update_cursors(frame, site, step)
        if self.state.values.unsent:
            step["described"] = self.state.values.take_unsent()
        return step

    def move_to(self, frame: FrameType) -> None:
        stack = student_frames(frame)
        for left in set(self.stack).difference(stack):
            if not can_go_on(left):
                self.walks.pop(left, None)
        functions = [frame for frame in stack if is_function(frame)]
        self.frame, self.stack, self.shown = frame, stack, shown_frames(functions)
        self.is_called_in_loop = any(caller.f_lineno in self.looped_lines for caller in stack[:-1])
        self.calls.move_to(functions)

    def drop_finished_walks(self, frame: FrameType) -> None:
        """Unrecorded lines do not notice when a function returns from inside a loop."""
        running = set(student_frames(frame))
        keeps_generators = len(self.walks) < MAX_WALKING_FRAMES
        self.walks = {
            walking: walks
            for walking, walks in self.walks.items()
            if walking in running or (walks and keeps_generators and can_go_on(walking))
        }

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


def can_go_on(frame: FrameType) -> bool:
    """It may run again after it has left the stack."""
    return bool(frame.f_code.co_flags & (CO_GENERATOR | CO_COROUTINE))
