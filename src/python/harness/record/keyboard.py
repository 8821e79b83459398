"""A terminal in which someone types, and in which a run can be repeated.

The page goes on with a run by running it again with one more answer. So the clock, `id` and the
addresses of objects must give the second run what they gave the first.
"""

import io
import re
import sys
import time
from collections.abc import Callable
from typing import Any

from ..output import Output
from ..terminal import Terminal, read_answer

# This answer is what Ctrl+D types in a terminal.
END_OF_INPUT = "\x04"
MAX_READINGS = 2_000
ADDRESS = re.compile(rb"(?<= at 0x)[0-9a-fA-F]{5,16}(?=>)")
FIRST_ADDRESS = 0x10A3C50

WALL_CLOCK, FINE_CLOCK = time.time, time.perf_counter


class Clock:
    """Gives the readings of the earlier run again, and the real time after them. All are in microseconds."""

    def __init__(self, earlier: list[int]) -> None:
        self.readings = earlier
        self.count = 0
        self.offset = WALL_CLOCK() - FINE_CLOCK()
        for name in ("time", "monotonic", "perf_counter"):
            setattr(time, name, lambda: self.read() / 1e6)
            setattr(time, f"{name}_ns", lambda: self.read() * 1_000)

    def read(self) -> int:
        self.count += 1
        if self.count <= len(self.readings):
            return self.readings[self.count - 1]
        now = int((self.offset + FINE_CLOCK()) * 1e6)
        if self.count <= MAX_READINGS:
            self.readings.append(now)
        return now


class SteadyOutput(Output):
    """Numbers the objects in the order in which the program shows their addresses."""

    def __init__(self) -> None:
        super().__init__()
        self.addresses: dict[int, int] = {}
        # While they live, no other object gets their addresses.
        self.identified: dict[int, object] = {}

    def address(self, real: int) -> int:
        return self.addresses.setdefault(real, FIRST_ADDRESS + 48 * len(self.addresses))

    def identify(self, value: object, /) -> int:
        self.collect(self.stream)
        self.identified[id(value)] = value
        return self.address(id(value))

    def write(self, data: Any) -> int:
        super().write(ADDRESS.sub(lambda found: b"%x" % self.address(int(found[0], 16)), data))
        return len(data)


class Keyboard(io.RawIOBase):
    """The bytes behind `sys.stdin`. It asks for a line whenever it has none left."""

    def __init__(self, ask: Callable[[], str]) -> None:
        self.ask = ask
        self.typed = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self.typed and (answer := self.ask()) != END_OF_INPUT:
            self.typed = f"{answer}\n".encode()
        taken, self.typed = self.typed[: len(buffer)], self.typed[len(buffer) :]
        buffer[: len(taken)] = taken
        return len(taken)


class AttendedTerminal(Terminal):
    def __init__(self, program_globals: dict[str, Any], readings: list[int]) -> None:
        super().__init__()
        self.output = output = SteadyOutput()
        self.clock = Clock(readings)
        program_globals["id"] = output.identify

    def attend(self, ask: Callable[[], str]) -> None:
        """From now on, `ask` gives each line that the program reads."""
        sys.stdin = vars(sys)["__stdin__"] = io.TextIOWrapper(io.BufferedReader(Keyboard(ask)), "utf-8")

    def show(self, text: str) -> None:
        """Prints also if the program has replaced or closed its `sys.stdout`."""
        self.output.collect(self.output.stream)
        self.output.write(text.encode("utf-8", "backslashreplace"))

    def start_line(self) -> None:
        self.output.collect(self.output.stream)
        if self.output.pieces and not self.output.pieces[-1].endswith("\n"):
            self.show("\n")

    def _input(self, prompt: object = "", /) -> str:
        print(prompt, end="", flush=True)
        return read_answer()
