"""Runs a program once, and sends what each of its lines has changed."""

from collections.abc import Callable
from typing import Any

from ..failures import describe
from ..limits import LimitReached
from ..parsing import compile_tree, parse
from ..terminal import Terminal, new_globals
from ..war.dealing_lines import DealingLines
from . import prompt
from .given_hands import GivenHands
from .hooks import Recorder
from .parts import Parts
from .steps import Steps
from .texts import IMPORTED_NAME


def run(job: dict[str, Any], send: Callable[[Any], object]) -> None:
    calls, hands, source = job.get("calls"), job["hands"], job["source"]
    program_globals = new_globals("__main__" if calls is None else IMPORTED_NAME)
    given_hands = GivenHands(hands)
    try:
        tree = parse(source)
        dealing = DealingLines(source, tree)
        if hands and dealing.has_hands:
            source = dealing.with_hands(hands)
            tree = parse(source)
        steps = Steps(tree)
        if hands and not dealing.has_hands:
            given_hands.add_to(tree, program_globals)
        code = compile_tree(tree)
        statements = [] if calls is None else prompt.statements_of(tree, code)
    except (SyntaxError, RecursionError) as unreadable:
        send({"is_last": True, "failure": describe(unreadable)})
        return

    terminal = Terminal()
    parts = Parts(terminal, send)
    recorder = Recorder(steps, program_globals, parts)
    error: BaseException | None = None
    with terminal.running(program_globals, job["seed"]):
        try:
            if calls is None:
                exec(code, program_globals)
            else:
                prompt.prepare(statements, recorder)
                prompt.run_calls(calls, job["seed"], recorder)
        except BaseException as raised:
            error = raised
        error = recorder.finish(error)
    if isinstance(error, SystemExit):
        error = None
    if error is None and terminal.output.is_cut:
        error = LimitReached("output")
    parts.send(
        is_last=True,
        failure=None if error is None else describe(error),
        changed_source=source if hands and dealing.has_hands else None,
        hands_line=given_hands.line,
    )
