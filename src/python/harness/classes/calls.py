"""Makes calls on a student's classes as at a prompt, and reports the value of each."""

import ast
import random
from collections import Counter
from collections.abc import Callable
from functools import partial
from types import CodeType
from typing import Any

from ..failures import describe
from ..loading import MODULE_NAME, limited, load
from ..parsing import parse
from ..terminal import Terminal, new_globals
from .game import Watcher
from .values import Values

MAX_LINES = 500_000
# A tally repeats the last calls: one puts the cards in order, one shuffles them, and one gives them.
REPEATED_CALLS = 3
REPEATS_A_LINE = 200
MAX_OUTCOMES = 50


def run(job: dict[str, Any], send: Callable[[object], object]) -> None:
    """Sends a line for each scenario. Its calls share their variables, and an error ends it."""
    program_globals = new_globals(MODULE_NAME)
    terminal = Terminal()
    with terminal.running(program_globals, 0):
        load(parse(job["source"]), program_globals, job["left_out"], lambda _: send("working"))
        values = Values(program_globals, job["card"])
        card_class, hand_class = map(program_globals.get, job["classes"])
        new_watcher = partial(Watcher, card_class, hand_class, values, send)
        for scenario in job["scenarios"]:
            terminal.input_lines.clear()
            results, failure = play(scenario, dict(program_globals), values, new_watcher, send)
            answer = {
                "values": results,
                "input_line": min(terminal.input_lines, default=None),
                "uses_system_chance": terminal.used_system_chance,
            }
            send({"answer": answer})
            # Each further scenario could take as long to reach the limit.
            if failure and "limit" in failure:
                break


def play(
    scenario: dict[str, Any],
    namespace: dict[str, Any],
    values: Values,
    new_watcher: Callable[[], Watcher],
    send: Callable[[object], object],
) -> tuple[list[dict[str, Any]], dict[str, Any] | None]:
    """Gives the values of the calls, and the failure that has ended them early."""
    codes = [compile_call(call) for call in scenario["calls"]]
    results: list[dict[str, Any]] = []
    random.seed(scenario["seed"])
    try:
        for place, code in enumerate(codes):
            call = partial(eval, code, namespace)
            if place in scenario["games"]:
                game = new_watcher().watch(call)
                results.append({"game": game})
                if game["failure"]:
                    return results, game["failure"]
            else:
                results.append(values.of(limited(call, MAX_LINES)))
        if scenario["repeats"]:
            results.pop()
            random.seed(scenario["seed"])
            results.append(tally(codes[-REPEATED_CALLS:], scenario["repeats"], namespace, values, send))
    except BaseException as error:
        failure = describe(error)
        return [*results, {"raised": failure}], failure
    return results, None


def compile_call(call: str) -> CodeType:
    is_expression = isinstance(ast.parse(call).body[0], ast.Expr)
    return compile(call, "<prompt>", "eval" if is_expression else "exec", dont_inherit=True)


def tally(
    codes: list[CodeType], repeats: int, namespace: dict[str, Any], values: Values, send: Callable[[object], object]
) -> dict[str, Any]:
    """How often the last call gives each list of cards. The calls have ended once, so only time limits them now."""
    counts: Counter[tuple[Any, ...]] = Counter()
    card_of = values.remembering()
    for done in range(repeats):
        if done % REPEATS_A_LINE == 0:
            send("working")
        for code in codes:
            cards = eval(code, namespace)
        counts[tuple(map(card_of, cards))] += 1
    return {"tally": list(counts.items())[:MAX_OUTCOMES]}
