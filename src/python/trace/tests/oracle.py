"""Says what a program holds after each of its lines, by plain tracing and without the harness.

It is right for programs that have one statement to a line and catch no errors. It prints a JSON list
of the line, the lists, the other variables and the output.
"""

import io
import json
import random
import sys
from collections import deque
from contextlib import redirect_stdout, suppress
from types import FrameType
from typing import Any

FILENAME = "<oracle>"
output = io.StringIO()
steps: list[object] = []
running: dict[FrameType, int] = {}


def note(line: int, frame: FrameType) -> None:
    scopes = [frame.f_globals, *(other.f_locals for other in running if other.f_code.co_name != "<module>")]
    lists: dict[int, tuple[set[str], list[str]]] = {}
    variables = {}
    for scope in scopes:
        for name, value in scope.items():
            if isinstance(value, list | tuple | deque):
                lists.setdefault(id(value), (set(), [repr(item) for item in value]))[0].add(name)
            elif isinstance(value, int | str) and not name.startswith("__"):
                variables[name] = repr(value)
    rows = sorted(f"{' '.join(sorted(names))} = {' '.join(items)}" for names, items in lists.values())
    steps.append([line, rows, sorted(f"{name} = {text}" for name, text in variables.items()), output.getvalue()])


def trace(frame: FrameType, event: str, argument: object) -> Any:
    code = frame.f_code
    if code.co_filename != FILENAME or code.co_name in ("<listcomp>", "<genexpr>", "<lambda>"):
        return None
    if event == "call":
        running[frame] = 0 if code.co_name == "<module>" else code.co_firstlineno
    elif event in ("line", "return"):
        if running[frame]:
            note(running[frame], frame)
        running[frame] = frame.f_lineno
        if event == "return":
            del running[frame]
    return trace


program = compile(sys.argv[1], FILENAME, "exec")
random.seed(int(sys.argv[2]))
with redirect_stdout(output), suppress(Exception, SystemExit):
    sys.settrace(trace)
    exec(program, {"__name__": "__main__"})
sys.settrace(None)
print(json.dumps(steps))
