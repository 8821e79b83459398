"""Runs a file of classes as a prompt would: statement by statement, going on after one that fails."""

import ast
import io
import sys
from collections.abc import Callable, Container
from functools import partial
from types import FrameType
from typing import Any

from .failures import describe
from .limits import LimitReached, guard_handlers
from .parsing import FILENAME, compile_tree

MODULE_NAME = "program"
MAX_LINES = 100_000


class Discarded(io.StringIO):
    """Stands for the output, which no check reads."""

    def write(self, text: str, /) -> int:
        return len(text)


def limited(action: Callable[[], Any], lines: int, on_call: Callable[[FrameType], None] | None = None) -> Any:
    """Does `action`, and raises once it has run more than so many of the student's lines."""

    def on_frame(frame: FrameType, event: str, value: Any) -> Any:
        if frame.f_code.co_filename != FILENAME:
            return None
        if on_call:
            on_call(frame)
        return on_event

    def on_event(frame: FrameType, event: str, value: Any) -> Any:
        nonlocal lines
        if event == "line":
            lines -= 1
            if lines < 0:
                raise LimitReached("lines")
        return on_event

    sys.stdout = sys.stderr = Discarded()
    sys.settrace(on_frame)
    try:
        return action()
    finally:
        sys.settrace(None)


def load(
    tree: ast.Module, namespace: dict[str, Any], left_out: Container[int], send: Callable[[object], object]
) -> None:
    """Leaves out the statements that start on the given lines. It announces each, in case it never ends."""
    for statement in guard_handlers(tree).body:
        if statement.lineno in left_out:
            continue
        send({"statement": statement.lineno})
        error = run_statement(statement, namespace)
        if error is not None and not isinstance(error, SystemExit):
            send({"skipped": {"line": statement.lineno, "failure": describe(error)}})
    send("loaded")


def run_statement(statement: ast.stmt, namespace: dict[str, Any]) -> BaseException | None:
    """Gives what has stopped the statement, if it has not come to its end."""
    code = compile_tree(ast.Module([statement], []))
    try:
        limited(partial(exec, code, namespace), MAX_LINES)
    except BaseException as error:
        return error
    return None
