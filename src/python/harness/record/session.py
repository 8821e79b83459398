"""Decides which lines of a run are recorded, and gives the run what the user has typed.

A run has stops: the places at which it needs something typed, or at which its recording is full.
The page goes on from a stop with a new job. That job runs unrecorded up to the stop, checks that it
has arrived in the same state, and sends only what follows.
"""

from binascii import crc32
from sys import _getframe
from time import monotonic
from types import FrameType
from typing import Any, Literal

from ..limits import LimitReached
from ..terminal import GENERATOR
from .keyboard import END_OF_INPUT, AttendedTerminal
from .names import is_function, shown_frames, student_frames
from .recorder import Recorder
from .state import State
from .steps import Site

Wants = Literal["answer", "line", "more-lines", "time"]

# For what runs on unrecorded, after the recording is full.
MAX_LINES = 20_000_000
MAX_SECONDS = 20
# The clock is read only after a batch of unrecorded lines. A batch is long only while lines are quick.
MAX_BATCH = 512
BATCH_SECONDS = 0.02


class Suspended(LimitReached):
    """The job ends here, though the program could go on."""

    def __init__(self) -> None:
        super().__init__("lines")


class Differs(Suspended):
    """The program has not done what it did in the earlier run."""


class Session:
    def __init__(self, job: dict[str, Any], recorder: Recorder, terminal: AttendedTerminal) -> None:
        self.job, self.recorder, self.terminal = job, recorder, terminal
        self.parts = recorder.parts
        # The stop that the page has already, until the run has come to it.
        self.known: dict[str, Any] | None = job.get("known")
        self.cut_after: int | None = job.get("cut_after")
        self.answers_used = self.lines_used = self.readings_sent = 0
        # The count of lines and the time at which the run went on unrecorded.
        self.full_at = (0, 0.0)
        self.batch, self.batch_started = 1, monotonic()
        recorder.is_recording = self.known is None
        recorder.after_line = self.after_line

    def after_line(self, frame: FrameType, site: Site) -> None:
        """Follows each recorded line, and the last line of each batch."""
        recorder = self.recorder
        if self.known:
            if recorder.lines > self.known["lines_run"]:
                raise Differs
            if recorder.lines == self.known["lines_run"] and self.known["wants"] == "time":
                self.arrive(frame, site)
                self.run_on()
        elif not recorder.is_recording:
            if recorder.lines >= MAX_LINES or monotonic() - self.full_at[1] > MAX_SECONDS:
                raise LimitReached("lines")
        elif self.parts.is_full():
            self.send_stop("time", frame)
            if not self.job.get("runs_on"):
                raise Suspended
            self.run_on()
        if recorder.lines == self.cut_after:
            raise LimitReached("lines")
        if not recorder.is_recording:
            self.start_batch()

    def run_on(self) -> None:
        self.recorder.is_recording = False
        self.full_at = (self.recorder.lines, monotonic())

    def start_batch(self) -> None:
        now, lines = monotonic(), self.recorder.lines
        self.batch = min(2 * self.batch, MAX_BATCH) if now - self.batch_started < BATCH_SECONDS else 1
        self.batch_started = now
        self.parts.keep_alive()
        ends = (self.known and self.known["lines_run"], self.cut_after)
        # A line at which something is to happen must be the last of its batch.
        self.recorder.only_count(min([self.batch, *(end - lines for end in ends if end and end > lines)]) - 1)

    def stop(self, wants: Wants, frame: FrameType, site: Site, failure: object = None) -> None:
        recorder = self.recorder
        recorder.end_batch()
        if self.terminal.output.is_cut:
            raise LimitReached("output")
        if self.known:
            if (self.answers_used, self.lines_used) == (self.known["answers"], self.known["lines"]):
                if (wants, recorder.lines) != (self.known["wants"], self.known["lines_run"]):
                    raise Differs
                self.arrive(frame, site)
        else:
            if not recorder.is_recording and (skipped := recorder.lines - self.full_at[0]):
                recorder.catch_up(frame, site, {"skipped": skipped, "failure": recorder.last_failure})
            recorder.is_recording = True
            self.send_stop(wants, frame, failure)
        self.parts.make_room()

    def send_stop(self, wants: Wants, frame: FrameType, failure: object = None) -> None:
        readings = self.terminal.clock.readings[self.readings_sent : self.terminal.clock.count]
        self.readings_sent += len(readings)
        place = {
            "wants": wants,
            "answers": self.answers_used,
            "lines": self.lines_used,
            "lines_run": self.recorder.lines,
            "cut_after": self.cut_after,
            "room": self.parts.room(),
            "checksum": self.checksum(frame),
        }
        self.parts.send(stop={"place": place, "readings": readings, "failure": failure})

    def arrive(self, frame: FrameType, site: Site) -> None:
        assert self.known
        if self.checksum(frame) != self.known["checksum"]:
            raise Differs
        self.parts.resume(*self.known["room"])
        self.recorder.state.adopt(self.job["rows"])
        self.recorder.catch_up(frame, site, None)
        self.readings_sent = len(self.terminal.clock.readings)
        self.known, self.recorder.is_recording = None, True

    def checksum(self, frame: FrameType) -> int:
        """Of the output, the values that the page would show, and the state of chance."""
        state = State(self.recorder.globals)
        state.names.hidden = self.recorder.state.names.hidden
        state.update({}, shown_frames([*filter(is_function, student_frames(frame))]), [], {})
        summary = ascii((state.summary(), hash(GENERATOR.getstate()[1])))
        return crc32((self.terminal.output.text() + summary).encode())

    def ask(self) -> str:
        """The next answer. Without one, the job ends here."""
        recorder = self.recorder
        frame = (student_frames(_getframe()) or [_getframe()])[-1]
        site = recorder.site_at(frame, frame.f_lineno)
        with recorder.unpaused():
            recorder.end_batch()
            recorder.record(frame, site)
            with recorder.own_work():
                self.stop("answer", frame, site)
                if self.answers_used == len(self.job["answers"]):
                    raise Suspended
        answer: str = self.job["answers"][self.answers_used]
        self.answers_used += 1
        self.terminal.show("\n" if answer == END_OF_INPUT else f"{answer}\n")
        return answer

    def next_line(self, wants: Wants, place: tuple[FrameType, Site] | None, failure: object) -> str | None:
        """The next line that was typed at the prompt. `place` is where an error has ended the one before."""
        with self.recorder.own_work():
            self.stop(wants, *(place or (_getframe(), Site(0))), failure)
        if self.lines_used == len(self.job["lines"]):
            return None
        line: str = self.job["lines"][self.lines_used]
        self.lines_used += 1
        return line
