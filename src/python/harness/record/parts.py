"""Sends the steps in parts. Each starts with the whole state, so the page can read one alone."""

from collections.abc import Callable, Hashable
from time import monotonic
from typing import Any

from ..limits import LimitReached
from ..terminal import Terminal
from .state import Step

MAX_STEPS = 100_000
PART_STEPS = 200
MAX_BYTES = 36_000_000
# Whatever is typed after a full recording gets this much room.
LATER_STEPS = 1_000
LATER_BYTES = 500_000

# Slow lines, or very many lists, would make a full recording take minutes.
# So it may take only this long, and a little longer for each step.
FIRST_SECONDS = 8
SECONDS_PER_STEP = 0.0004
MAX_SILENT_SECONDS = 5
# The start of a run is sent step by step, in case the next line never ends.
SINGLE_STEPS = 200
PART_SECONDS = 0.1
PART_BYTES = 100_000
KEEP_ALIVE_SECONDS = 0.5


class Parts:
    def __init__(self, terminal: Terminal, send: Callable[[Any], object]) -> None:
        self.terminal = terminal
        self.send_value = send
        self.count = 0
        self.most_steps, self.most_bytes = MAX_STEPS, MAX_BYTES
        self.is_slow = False
        # Gives a step that makes the present state from nothing.
        self.whole: Callable[[], Step] = dict
        self.start: Step = {}
        self.steps: list[Step] = []
        # The length of the output after each of these steps, and before the first.
        self.printed_lengths = [0]
        self.seen: set[Hashable] = set()
        self.bytes = self.bytes_sent = 0
        self.sent_at = monotonic()
        self.deadline = self.sent_at + FIRST_SECONDS

    def is_full(self) -> bool:
        return self.count >= self.most_steps or self.bytes >= self.most_bytes or self.is_slow

    def room(self) -> tuple[int, int]:
        return max(self.most_steps - self.count, 0), max(self.most_bytes - self.bytes, 0)

    def make_room(self) -> None:
        self.most_steps = max(self.most_steps, self.count + LATER_STEPS)
        self.most_bytes = max(self.most_bytes, self.bytes + LATER_BYTES)
        self.is_slow, self.deadline = False, monotonic() + FIRST_SECONDS

    def resume(self, steps_left: int, bytes_left: int) -> None:
        """The page has all that was printed so far."""
        self.most_steps, self.most_bytes = steps_left, bytes_left
        self.printed_lengths = [self.terminal.output.text_length()]

    def check_time(self) -> None:
        if monotonic() - self.sent_at > MAX_SILENT_SECONDS:
            raise LimitReached("time")

    def keep_alive(self) -> None:
        """Tells the sandbox that the job goes on, though it has no new step."""
        if monotonic() - self.sent_at > KEEP_ALIVE_SECONDS:
            self.send_value({})
            self.sent_at = monotonic()

    def add(self, step: Step, way: Hashable) -> None:
        """`way` is new when the program goes on to a line that it may not have run before."""
        self.steps.append(step)
        self.printed_lengths.append(self.terminal.output.text_length())
        self.count += 1
        self.bytes += size_of(step)
        now = monotonic()
        self.deadline += SECONDS_PER_STEP
        self.is_slow = now > self.deadline
        if (
            len(self.steps) >= PART_STEPS
            or self.count <= SINGLE_STEPS
            or way not in self.seen
            or now - self.sent_at > PART_SECONDS
            or self.bytes - self.bytes_sent > PART_BYTES
        ):
            self.seen.add(way)
            self.send()

    def send(self, **fields: object) -> None:
        lengths = self.printed_lengths
        if lengths[0] < lengths[-1]:
            printed = self.terminal.output.text()
            for step, start, end in zip(self.steps, lengths, lengths[1:]):
                if start < end:
                    step["printed"] = printed[start:end]
        if self.steps:
            fields.update(start=self.start, steps=self.steps)
            self.start = self.whole()
            self.bytes += size_of(self.start)
        self.send_value({"slept": self.terminal.slept, **fields})
        self.sent_at, self.bytes_sent = monotonic(), self.bytes
        self.steps, self.printed_lengths = [], lengths[-1:]


def size_of(step: Step) -> int:
    """About as many bytes as its JSON has."""
    size = 16 * len(step) + len(step.get("condition", "")) + len(step.get("locals", ""))
    for _, _, items, places, _, _ in step.get("rows", ()):
        size += 32 + len(items) + len(places) + 2 * items.count("\t")
    for name, text, place in step.get("variables", ()):
        size += 12 + len(name) + len(text or "") + len(place)
    for _, names in step.get("names", ()):
        size += 8 + sum(map(len, names)) + 3 * len(names)
    for _, kind, name, attribute in step.get("piles", ()):
        size += 15 + len(kind) + len(name) + len(attribute)
    for _, text, _, _, fields in step.get("described", ()):
        size += 40 + len(text) + sum(8 + len(key) + len(value) for key, value in fields)
    return size + 24 * len(step.get("cursors", ())) + sum(len(name) + 3 for name in step.get("calls", ()))
