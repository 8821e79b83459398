"""Collects what a program prints."""

import io
from contextlib import suppress
from typing import Any

from .limits import LimitReached

MAX_OUTPUT = 1_000_000


class Output(io.BytesIO):
    """The bytes behind `stream`, which is a real text file, since `print` is far faster on one."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.length = 0
        self.is_cut = False
        self.may_raise = True
        self.stream = self._new_stream()

    def _new_stream(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n")

    def restart(self) -> None:
        """The stream stays if it can, since `logging` holds on to it from one run to the next."""
        if self.is_cut or self.stream.buffer is not self:
            self.stream = self._new_stream()
        self.pieces, self.length, self.is_cut = [], 0, False

    def text(self) -> str:
        self.collect(self.stream)
        return "".join(self.pieces)

    def text_length(self) -> int:
        self.collect(self.stream)
        return self.length

    def readable(self) -> bool:
        """A text file that can be read resets its decoder at every write, which is slow."""
        return False

    def write(self, data: Any) -> int:
        text = str(data, "utf-8", "replace")
        room = MAX_OUTPUT - self.length
        if len(text) > room:
            text, self.is_cut = text[:room], True
        self.pieces.append(text)
        self.length += len(text)
        if self.is_cut and self.may_raise:
            raise LimitReached("output")
        return len(data)

    def close(self) -> None:
        """Stays open, so that a program may close or replace its `sys.stdout`."""

    def collect(self, stream: io.TextIOWrapper) -> None:
        """Takes what waits in a stream. If that passes the limit, the program's next `print` raises."""
        self.may_raise = False
        # The program may have detached the stream.
        with suppress(ValueError):
            stream.flush()
            if self.is_cut:
                stream.reconfigure(write_through=True)
        self.may_raise = True
