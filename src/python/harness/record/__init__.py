"""Runs a program and the lines typed after it, and sends what each line has changed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..failures import describe
from ..limits import LimitReached
from ..parsing import compile_tree, parse
from ..terminal import new_globals, offer_source
from ..war.dealing_lines import DealingLines
from . import evidence, prompt
from .faces import name_tables
from .given_hands import GivenHands
from .hooks import Hooks
from .keyboard import AttendedTerminal
from .parts import Parts
from .session import Differs, Session, Suspended
from .steps import Steps
from .texts import IMPORTED_NAME


def run(job: dict[str, Any], send: Callable[[Any], object]) -> None:
    calls, hands, source = job.get("calls"), job["hands"], job["source"]
    program_globals = new_globals("__main__" if calls is None else IMPORTED_NAME)
    given_hands = GivenHands(hands)
    try:
        tree = parse(source)
        dealing = DealingLines(source, tree) if hands else None
        if dealing and dealing.has_hands:
            source = dealing.with_hands(hands)
            tree = parse(source)
        if not job.get("known"):
            send({"names": name_tables(tree), "changed_source": source if dealing and dealing.has_hands else None})
        steps = Steps(tree, [])
        if dealing and not dealing.has_hands:
            given_hands.add_to(tree, program_globals)
        code = compile_tree(tree)
        statements = [] if calls is None else evidence.statements_of(tree, code)
    except (SyntaxError, RecursionError) as unreadable:
        send({"is_last": True, "failure": describe(unreadable)})
        return

    if "inspect" in source or "__file__" in source:
        offer_source(source)
    terminal = AttendedTerminal(program_globals, job.get("readings", []))
    parts = Parts(terminal, send)
    recorder = Hooks(steps, program_globals, parts)
    session = Session(job, recorder, terminal)

    def run_calls() -> None:
        evidence.prepare(statements, recorder)
        terminal.attend(session.ask)
        evidence.run_calls(calls or [], job["seed"], recorder)

    limit: BaseException | None = None
    with terminal.running(program_globals, job["seed"]):
        if calls is None:
            terminal.attend(session.ask)
        try:
            error = run_program(partial(exec, code, program_globals) if calls is None else run_calls, session)
            prompt.run_lines(session, error)
        except (LimitReached, MemoryError) as reached:
            limit = recorder.finish(reached)
        recorder.is_paused = True
    parts.send(
        is_last=True,
        failure=None if limit is None else describe(limit),
        is_suspended=isinstance(limit, Suspended),
        differs=isinstance(limit, Differs) or session.known is not None,
        hands_line=given_hands.line,
    )


def run_program(program: Callable[[], object], session: Session) -> BaseException | None:
    """Gives the error that has ended the program, and raises any limit."""
    recorder = session.recorder
    error: BaseException | None = None
    try:
        program()
    except BaseException as raised:
        error = raised
    error = recorder.finish(error)
    recorder.end_loops()
    if recorder.limit and recorder.lines == session.cut_after and not isinstance(error, Suspended):
        # The user has gone on at the prompt with a program that did not end.
        recorder.limit = None
        return None
    if isinstance(error, LimitReached | MemoryError):
        raise error
    return None if isinstance(error, SystemExit) else error
