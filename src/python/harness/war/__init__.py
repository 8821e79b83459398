"""Runs a program of War on some deals, and reports what it has printed and which lists it holds.

Nothing is changed inside a running program. It gets other values on its dealing lines, and calls that only
count and look.
"""

import os
from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic
from types import CodeType
from typing import Any

from .. import modules
from ..failures import describe
from ..folder import empty_folder
from ..limits import LimitReached, guard_handlers
from ..parsing import compile_tree, parse
from ..terminal import Terminal, new_globals
from .dealing_lines import DealingLines
from .lists import Looks, Results, add_looks, add_return_hooks, shown_item
from .passes import Passes, add_counters
from .questions import lines_of_pauses
from .rewriting import with_given_lines, with_seed_line

# With these in place of the values, a program is compiled once for all its deals.
FIRST, SECOND, SEED = "__kibitz_first__", "__kibitz_second__", "__kibitz_seed__"
# Of a longer output only this much of the start and of the end is reported, in characters.
PRINTED_START = 8_000
PRINTED_END = 4_000
# A message for each run would take longer than the runs.
CHUNK_SECONDS = 0.25


def run(job: dict[str, Any], send: Callable[[object], object]) -> None:
    """The fields of the job and of the replies are described in `run.rs`."""
    try:
        program = Program(job)
    except SyntaxError as error:
        send({"unreadable": describe(error)})
        return
    dealing = program.dealing
    send({"dealing-lines": dealing.first_line and {"line": dealing.first_line, "are_named": dealing.are_named}})
    if mend := job["mend"]:
        send({"mended": with_given_lines(job["source"], program.tree, mend["line"], mend["names"])})
    if evidence := job["evidence"]:
        send({"evidence": program.play_as_text(evidence["seed"], evidence["hands"])})

    outcomes, sent_at = [], monotonic()
    for wanted in job["runs"]:
        outcome = program.play_quickly(wanted["seed"], wanted["hands"])
        outcomes.append(outcome)
        failure = outcome.get("failure")
        if failure and ("limit" in failure or not job["expects_errors"]) or program.passes > job["max_total_passes"]:
            break
        if monotonic() - sent_at > CHUNK_SECONDS:
            send({"outcomes": outcomes})
            outcomes, sent_at = [], monotonic()
    send({"outcomes": outcomes})


class Program:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.tree = parse(job["source"])
        self.dealing = DealingLines(job["source"], self.tree)
        self.pauses = lines_of_pauses(self.tree) if "input" in job["source"] else set()
        self.terminal = Terminal()
        self.folder = os.getcwd()
        # The passes of all runs so far.
        self.passes = 0
        self._codes: dict[bool, CodeType] = {}

    def play_as_text(self, seed: int, hands: list[list[int]] | None) -> dict[str, Any]:
        """Runs the very text that a student is given as evidence."""
        text = self.dealing.with_hands(hands) if hands else self.dealing.with_seed(str(seed))
        outcome = self._play(self._compile(text), seed, {}, self.job["evidence"]["max_passes"])
        return {"text": text, "seeded_text": with_seed_line(text, parse(text), seed), "outcome": outcome}

    def play_quickly(self, seed: int, hands: list[list[int]] | None) -> dict[str, Any]:
        has_hands = hands is not None
        if has_hands not in self._codes:
            given = partial(self.dealing.with_values, f"[*{FIRST}]", f"[*{SECOND}]", f"[*{FIRST}, *{SECOND}]")
            text = given() if has_hands else self.dealing.with_seed(SEED, (FIRST, SECOND))
            self._codes[has_hands] = self._compile(text)
        code, max_passes = self._codes[has_hands], self.job["max_passes"]
        if hands is not None:
            return self._play(code, seed, {FIRST: hands[0], SECOND: hands[1]}, max_passes)
        dealt: list[list[int | str] | None] = [None, None]

        def watch(seat: int, cards: Sequence[object]) -> Sequence[object]:
            dealt[seat] = list(map(shown_item, cards)) if type(cards) in (list, tuple) else None
            return cards

        outcome = self._play(code, seed, {FIRST: partial(watch, 0), SECOND: partial(watch, 1), SEED: seed}, max_passes)
        return outcome if None in dealt else {**outcome, "dealt": dealt}

    def _compile(self, text: str) -> CodeType:
        tree = parse(text)
        if self.job["looks"] is not None:
            add_looks(tree, self.job["looks"])
        if self.job["wants_lists"]:
            add_return_hooks(tree)
        add_counters(tree)
        return compile_tree(guard_handlers(tree))

    def _play(self, code: CodeType, seed: int, values: dict[str, object], max_passes: int) -> dict[str, Any]:
        terminal, passes = self.terminal, Passes(max_passes)
        results = Results() if self.job["wants_lists"] else None
        looks = Looks() if self.job["looks"] is not None else None
        program_globals = new_globals()
        modules.forget()
        for hooks in (values, passes.hooks, results and results.hooks, looks and looks.hooks):
            program_globals.update(hooks or ())
        outcome: dict[str, Any] = {}
        try:
            with terminal.running(program_globals, seed):
                exec(code, program_globals)
            if terminal.output.is_cut:
                raise LimitReached("output")
        except BaseException as error:
            # What has filled the memory may leave no room for the report.
            if isinstance(error, MemoryError):
                program_globals.clear()
            failure = outcome["failure"] = describe(error)
            if "limit" in failure and not passes.open_total():
                failure["limit"]["limit"] = "time"
        self.passes += passes.total()
        outcome["passes"] = passes.total()
        outcome["printed"] = shorten(terminal.output.text())
        if questions := terminal.input_lines - self.pauses:
            outcome["question_line"] = min(questions)
        if terminal.used_system_chance:
            outcome["used_system_chance"] = True
        if results:
            outcome["lists"] = results.at_end(program_globals)
        if looks:
            outcome["looks"] = looks.found
        empty_folder(self.folder)
        return outcome


def shorten(printed: str) -> str:
    if len(printed) <= PRINTED_START + PRINTED_END:
        return printed
    # Half a line could look like a whole hand.
    return printed[:PRINTED_START].rpartition("\n")[0] + "\n" + printed[-PRINTED_END:].partition("\n")[2]
