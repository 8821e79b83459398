"""Sends the steps in parts. Each starts with the whole state, so the page can read one alone."""

from collections.abc import Callable, Hashable
from time import monotonic
from typing import Any

from ..limits import LimitReached
from ..output import MAX_OUTPUT
from ..terminal import Terminal
from .state import Step

MAX_STEPS = 100_000
PART_STEPS = 200
MAX_BYTES = 36_000_000

# The sandbox ends a job that is silent for this long, but a slow program is seldom silent.
MAX_SECONDS = 5
TIMED_STEPS = 1_000
# The start of a run is sent step by step, in case the next line never ends.
SINGLE_STEPS = 200
PART_SECONDS = 0.1
PART_BYTES = 100_000


class Parts:
    def __init__(self, terminal: Terminal, send: Callable[[Any], object]) -> None:
        self.terminal = terminal
        self.send_value = send
        self.count = 0
        self.start: Step = {}
        self.steps: list[Step] = []
        # The length of the output after each of these steps, and before the first.
        self.printed_lengths = [0]
        self.seen: set[Hashable] = set()
        self.bytes = self.bytes_sent = 0
        self.sent_at = self.timed_from = monotonic()

    def check(self) -> None:
        """Raises if there may be no further step."""
        if self.count >= MAX_STEPS:
            raise LimitReached("lines")
        if self.bytes >= MAX_BYTES:
            raise LimitReached("memory")
        if self.printed_lengths[-1] >= MAX_OUTPUT and self.terminal.output.is_cut:
            raise LimitReached("output")
        if monotonic() - self.timed_from > MAX_SECONDS:
            raise LimitReached("time")

    def wait(self) -> None:
        """Tells the sandbox that the job goes on, though it has no new step."""
        if not self.steps:
            self.send()
        self.timed_from = monotonic()

    def add(self, step: Step, way: Hashable, whole: Callable[[], Step]) -> None:
        """`way` is new when the program goes on to a line that it may not have run before."""
        self.steps.append(step)
        self.printed_lengths.append(self.terminal.output.text_length())
        self.count += 1
        self.bytes += size_of(step)
        now = monotonic()
        if self.count % TIMED_STEPS == 0:
            self.timed_from = now
        if (
            len(self.steps) >= PART_STEPS
            or self.count <= SINGLE_STEPS
            or way not in self.seen
            or now - self.sent_at > PART_SECONDS
            or self.bytes - self.bytes_sent > PART_BYTES
        ):
            self.seen.add(way)
            self.send()
            self.start = whole()
            self.bytes += size_of(self.start)
            self.sent_at, self.bytes_sent = now, self.bytes

    def send(self, **fields: object) -> None:
        lengths = self.printed_lengths
        if lengths[0] < lengths[-1]:
            printed = self.terminal.output.text()
            for step, start, end in zip(self.steps, lengths, lengths[1:]):
                if start < end:
                    step["printed"] = printed[start:end]
        notes = {"asked_for_input": self.terminal.asked_for_input, "slept": self.terminal.slept}
        self.send_value({"start": self.start, "steps": self.steps, **notes, **fields})
        self.steps, self.printed_lengths = [], lengths[-1:]


def size_of(step: Step) -> int:
    """About as many bytes as its JSON has."""
    size = 16 * len(step) + len(step.get("condition", "")) + len(step.get("locals", ""))
    for _, _, items, places in step.get("rows", ()):
        size += 16 + len(items) + len(places) + 2 * items.count("\t")
    for name, text, place in step.get("variables", ()):
        size += 12 + len(name) + len(text or "") + len(place)
    for _, names in step.get("names", ()):
        size += 8 + sum(map(len, names)) + 3 * len(names)
    for _, kind, name in step.get("piles", ()):
        size += 12 + len(kind) + len(name)
    return size + 24 * len(step.get("cursors", ())) + sum(len(name) + 3 for name in step.get("calls", ()))
