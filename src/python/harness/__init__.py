"""Runs a student's program, and reports what happened. It judges nothing.

Each job gets a fresh Python, so nothing here undoes what a program has changed.
"""

import ast
import json
from collections.abc import Callable
from importlib import import_module
from typing import TextIO

from . import modules

# Each is a module here with a function `run(job, send)`.
KINDS = ("war", "record", "classes", "exercise", "authoring", "hint")
JOBS = {kind: import_module(f".{kind}", __name__).run for kind in KINDS}
# The first call imports a module of its own, which every fresh Python would otherwise compile again.
ast.unparse(ast.Constant(0))


def run(job_text: str, replies: TextIO) -> None:
    """Does one job, in an empty working folder. The sandbox ends a job that sends no line for five seconds."""
    job = json.loads(job_text)
    modules.install(job.get("modules", {}))
    JOBS[job["kind"]](job, sender(replies))


def sender(replies: TextIO) -> Callable[[object], None]:
    encode = json.JSONEncoder(separators=(",", ":")).encode

    def send(value: object) -> None:
        replies.write(encode(value) + "\n")
        replies.flush()

    return send
