"""Tries changed programs of War on a few deals whose right results are given."""

import ast
import re
from typing import Any

from ..budget import Budget, add_counters
from ..parsing import compile_tree
from ..terminal import Terminal, new_globals
from ..war import FIRST, SECOND, SEED, shorten
from ..war.dealing_lines import DealingLines
from .sieve import WORK_A_FULL_MEMORY, WORK_TO_COMPILE, Rating, Sieve

MAX_LINES = 4_000
WORK_A_DEAL = 400


class WarSieve(Sieve):
    def __init__(self, request: dict[str, Any], budget: Budget) -> None:
        super().__init__(request, budget)
        self.terminal = Terminal()
        self.runs = request["runs"]

    def start(self, source: str) -> None:
        """The dealing lines are never changed, so they are found once, and then by their text."""
        dealing = DealingLines(source, ast.parse(source))
        values = f"[*{FIRST}]", f"[*{SECOND}]", f"[*{FIRST}, *{SECOND}]"
        dealt = dealing.with_values(*values) if self.runs[0]["hands"] else dealing.with_seed(SEED)
        self._dealing = {own: new for own, new in zip(source.split("\n"), dealt.split("\n")) if own != new}

    def may_change(self, line: str) -> bool:
        return line not in self._dealing

    def run_failing(self, source: str) -> None:
        code = self._compile(source)
        for run in self.runs[:3]:
            self._play(code, run)

    def rate(self, source: str, is_last_change: bool) -> Rating:
        """It looks only for the numbers of both hands in the output. The judge reads that properly."""
        code, outputs, scores = self._compile(source), [], []
        for run in self.runs:
            printed = self._play(code, run)
            numbers = f" {' '.join(re.findall(r'[0-9]+', printed or ''))} "
            found = [f" {' '.join(map(str, hand))} " in numbers for hand in run["result"] or () if hand]
            scores.append(0 if printed is None else 1 if all(found) else 0.2 + 0.3 * any(found))
            outputs.append(shorten(printed or ""))
            if scores[-1] < 1 and (is_last_change or printed is None or len(scores) > 1):
                break
        passes = sum(scores) == len(self.runs)
        return Rating(sum(scores) / len(self.runs), tuple(outputs), passes=passes, results=outputs if passes else None)

    def _compile(self, source: str) -> Any:
        self.work += WORK_TO_COMPILE * len(source)
        text = "\n".join([self._dealing.get(line, line) for line in source.split("\n")])
        return compile_tree(add_counters(ast.parse(text), text))

    def _play(self, code: Any, run: dict[str, Any]) -> str | None:
        """Gives nothing if the program fails."""
        self.work += WORK_A_DEAL
        program_globals = new_globals()
        program_globals.update(zip((FIRST, SECOND), run["hands"] or ()), **{SEED: run["seed"]})
        self.budget.allow(MAX_LINES)
        try:
            with self.terminal.running(program_globals, run["seed"]):
                exec(code, program_globals)
        except BaseException as error:
            self.work += WORK_A_FULL_MEMORY * isinstance(error, MemoryError)
            return None
        finally:
            self.work += 20 * self.terminal.output.text().count("\n")
        return self.terminal.output.text()
