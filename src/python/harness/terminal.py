"""Gives a program what it has in a terminal: its output, its input and its chance."""

import builtins
import io
import linecache
import random
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import FrameType, ModuleType
from typing import Any, NoReturn

from .limits import CAUGHT_HOOK, raise_caught_limit
from .output import Output
from .parsing import FILENAME

# The sandbox lowers this to repeat a job that has used up the browser's stack.
usable_frames = 1000

PROGRAM_FILE = "program.py"
SEED = random.Random.seed
GENERATOR: random.Random = vars(random)["_inst"]
SET_RECURSION_LIMIT = sys.setrecursionlimit


class Terminal:
    """A job makes one, and may run its program in it many times."""

    def __init__(self) -> None:
        self.output = Output()
        self.asked_for_input = False
        # The lines on which the latest run has asked for input.
        self.input_lines: set[int] = set()
        self.slept = False
        # The latest run has used chance that a seed does not decide in a real terminal.
        self.used_system_chance = False
        self._input_stream: io.TextIOBase = EmptyLines(self)
        self._has_answers = False

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            SEED(generator, int.from_bytes(self._system_bytes(8), "little") if a is None else a, version)

        replacements: list[tuple[object, str, object]] = [
            (builtins, "input", self._input),
            (builtins, "exit", end_program),
            (builtins, "quit", end_program),
            (sys, "argv", ["program.py"]),
            (time, "sleep", self._sleep),
            (random.Random, "seed", seed),
            (random, "seed", seed.__get__(GENERATOR)),
            (random, "_urandom", self._system_bytes),
        ]
        for owner, name, value in replacements:
            setattr(owner, name, value)

    @contextmanager
    def running(
        self, program_globals: dict[str, Any], seed: int, answers: Sequence[str] | None = None
    ) -> Iterator[None]:
        """The surroundings of one run. `exit()` leaves them quietly.

        With `answers`, `input()` gets those and prints no prompt, and raises `EOFError` after the last.
        Without them it prints its prompt and gets an empty line.
        """
        self._has_answers = answers is not None
        stdin = self._input_stream if answers is None else io.StringIO("".join(f"{line}\n" for line in answers))
        self.output.restart()
        self.input_lines, self.used_system_chance = set(), False
        stream = self.output.stream
        vars(sys).update(stdin=stdin, stdout=stream, stderr=stream, __stdout__=stream, __stderr__=stream)
        program_globals[CAUGHT_HOOK] = raise_caught_limit
        SEED(GENERATOR, seed)
        SET_RECURSION_LIMIT(stack_depth() + usable_frames)
        try:
            yield
        except SystemExit:
            pass
        finally:
            SET_RECURSION_LIMIT(stack_depth() + usable_frames)
            self.output.collect(stream)
            # The program may print through a stream of its own, which it has wrapped around ours.
            if sys.stdout is not stream and type(sys.stdout) is io.TextIOWrapper:
                self.output.collect(sys.stdout)

    def _system_bytes(self, count: int) -> bytes:
        self.used_system_chance = True
        return GENERATOR.randbytes(count)

    def _input(self, prompt: object = "", /) -> str:
        self.note_input()
        if self._has_answers:
            return read_answer()
        print(prompt)
        return ""

    def note_input(self) -> None:
        self.asked_for_input = True
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != FILENAME:
            frame = frame.f_back
        if frame:
            self.input_lines.add(frame.f_lineno)

    def _sleep(self, seconds: float, /) -> None:
        self.slept = True


class EmptyLines(io.StringIO):
    def __init__(self, terminal: Terminal) -> None:
        super().__init__()
        self._terminal = terminal

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self._terminal.note_input()
        return "\n"

    def __next__(self) -> NoReturn:
        self._terminal.note_input()
        raise StopIteration


def read_answer() -> str:
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def new_globals(name: str = "__main__") -> dict[str, Any]:
    """Those of a new module, which `dataclass` and `pickle` can find by its name."""
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(__builtins__=builtins, __file__=PROGRAM_FILE)
    return vars(module)


def offer_source(source: str) -> None:
    """Lets a program read its own text through `inspect` and `__file__`, as many courses' tests do."""
    linecache.cache[FILENAME] = (len(source), None, source.splitlines(True), FILENAME)
    with open(PROGRAM_FILE, "w", encoding="utf-8") as file:
        file.write(source)


def end_program(code: object = None) -> NoReturn:
    raise SystemExit(code)


def stack_depth() -> int:
    depth = 0
    frame: FrameType | None = sys._getframe()
    while frame:
        depth, frame = depth + 1, frame.f_back
    return depth
