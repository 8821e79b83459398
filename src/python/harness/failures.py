"""Describes the way in which a program has failed."""

import traceback
from typing import Any

from .limits import LimitReached
from .parsing import FILENAME

MAX_ERROR_LENGTH = 500


def describe(error: BaseException) -> dict[str, Any]:
    """Gives a `Failure` of `failure.rs`."""
    places = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in places if frame.f_code.co_filename == FILENAME and line and line > 0]
    line = lines[-1] if lines else None
    if isinstance(error, LimitReached | MemoryError):
        return {"limit": {"limit": error.limit if isinstance(error, LimitReached) else "memory", "line": line}}
    is_syntax = isinstance(error, SyntaxError) and not lines
    if isinstance(error, SyntaxError) and is_syntax:
        line = error.lineno or None
    kind = readable(type(error).__name__)
    return {"error": {"kind": kind, "text": readable(last_line(error)), "line": line, "is_syntax": is_syntax}}


def last_line(error: BaseException) -> str:
    report = traceback.TracebackException(type(error), error, error.__traceback__, lookup_lines=False, compact=True)
    report.__notes__ = []
    return list(report.format_exception_only())[-1].strip()


def readable(text: str) -> str:
    """Half of a surrogate pair would make the whole line of JSON unreadable."""
    return text[:MAX_ERROR_LENGTH].encode("utf-8", "backslashreplace").decode()
