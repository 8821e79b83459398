"""Reports what a student's classes have and what they do. `checker/classes` is the other side."""

from collections.abc import Callable
from typing import Any

from . import calls, outline


def run(job: dict[str, Any], send: Callable[[object], object]) -> None:
    {"outline": outline.run, "calls": calls.run}[job["wanted"]](job, send)
