"""Python's prompt: runs the lines that the user has typed after the program's end."""

import ast
from codeop import compile_command
from sys import _getframe
from types import FrameType

from ..failures import describe
from ..limits import LimitReached
from ..parsing import parse
from .names import PROMPT_FILENAME
from .session import Session
from .steps import Site, Steps, is_preamble


def run_lines(session: Session, error: BaseException | None) -> None:
    """Raises any limit. `error` has ended the program."""
    recorder = session.recorder
    failure = describe(error) if error else None
    place: tuple[FrameType, Site] | None = recorder.place_of(error) if error else None
    block: list[str] = []
    while (line := session.next_line("more-lines" if block else "line", place, failure)) is not None:
        session.terminal.start_line()
        session.terminal.show(f"{'...' if block else '>>>'} {line}\n")
        block.append(line)
        recorder.prompt, recorder.last_failure = block[0], None
        place = failure = None
        try:
            if run_block(block, session):
                block = []
        except (LimitReached, MemoryError):
            raise
        except BaseException as raised:
            block, place = [], report(raised, session)


def run_block(block: list[str], session: Session) -> bool:
    """Says whether the block was complete. Either way, the line that was typed last gets a step."""
    recorder, source = session.recorder, "\n".join(block)
    lines_before = recorder.lines
    is_complete = compile_command(source, PROMPT_FILENAME) is not None
    tree = parse(source if is_complete else "")
    # Python prints a text on its own, but the recorder takes it for a docstring.
    ends_unrecorded = not tree.body or is_preamble(tree.body[-1])
    Steps(tree, recorder.sites, block)
    if tree.body:
        exec(compile(ast.Interactive(tree.body), PROMPT_FILENAME, "single", dont_inherit=True), recorder.globals)
    recorder.end_batch()
    if ends_unrecorded or recorder.lines == lines_before:
        recorder.record(_getframe(), Site(0))
    return is_complete


def report(error: BaseException, session: Session) -> tuple[FrameType, Site]:
    recorder = session.recorder
    if recorder.limit:
        raise recorder.limit
    recorder.leave_comparison()
    if not isinstance(error, SystemExit):
        recorder.last_failure = failure = describe(error)
        if failure["error"]["is_syntax"]:
            # The number is that of a typed line, and not of a line in the editor.
            failure["error"]["line"] = None
        session.terminal.start_line()
        session.terminal.show(f"{failure['error']['text']}\n")
    recorder.record_raise(error, {"failure": recorder.last_failure})
    recorder.end_loops()
    return recorder.place_of(error)
