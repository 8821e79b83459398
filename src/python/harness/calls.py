"""Makes calls on a student's classes as at a prompt, and reports the value of each."""

import ast
import random
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import partial
from itertools import product
from types import CodeType, FrameType
from typing import Any

from .failures import describe, readable
from .loading import MODULE_NAME, limited, load
from .names import attributes, cards_name, numbers_of
from .parsing import parse
from .terminal import Terminal, new_globals

# Enough for a whole game.
MAX_LINES = 2_000_000
REPEATS_A_LINE = 100
MAX_ITEMS = 200
MAX_TEXT = 20_000
MAX_OUTCOMES = 50


def run(job: dict[str, Any], send: Callable[[object], object]) -> None:
    """Sends a line for each scenario. Its calls share their variables, and an error ends it."""
    program_globals = new_globals(MODULE_NAME)
    with Terminal().running(program_globals, 0):
        load(parse(job["source"]), program_globals, job["left_out"], send)
        values = Values(program_globals, job["card"])
        for scenario in job["scenarios"]:
            random.seed(scenario["seed"])
            results = play(scenario, dict(program_globals), values, send)
            send({"values": results})
            # Each further scenario would take as long to reach the limit.
            if results and "limit" in dict(results[-1]).get("raised", ()):
                break


def play(
    scenario: dict[str, Any], namespace: dict[str, Any], values: "Values", send: Callable[[object], object]
) -> list[dict[str, Any]]:
    codes = [compile_call(call) for call in scenario["calls"]]
    hands = Hands(namespace.get(scenario["hand_class"] or ""))
    results = []
    try:
        for code in codes:
            results.append(values.of(limited(partial(eval, code, namespace), MAX_LINES, hands.note)))
        if scenario["repeats"]:
            results.pop()
            results.append(tally(codes[1:], scenario["repeats"], namespace, values, send))
        elif scenario["hand_class"]:
            results[-1] = {"hands": hands.report()}
    except BaseException as error:
        results.append({"raised": describe(error)})
    return results


def compile_call(call: str) -> CodeType:
    is_expression = isinstance(ast.parse(call).body[0], ast.Expr)
    return compile(call, "<prompt>", "eval" if is_expression else "exec", dont_inherit=True)


def tally(
    codes: list[CodeType], repeats: int, namespace: dict[str, Any], values: "Values", send: Callable[[object], object]
) -> dict[str, Any]:
    """How often the last call gives each list of cards. The calls have ended once, so only time limits them now."""
    counts: Counter[tuple[Any, ...]] = Counter()
    for done in range(repeats):
        if done % REPEATS_A_LINE == 0:
            send("working")
        for code in codes:
            cards = eval(code, namespace)
        counts[tuple(map(values.card_of, cards))] += 1
    return {"tally": counts.most_common(MAX_OUTCOMES)}


class Values:
    """Turns values into a `Value` of `value.rs`, without calling any of the student's methods."""

    def __init__(self, namespace: dict[str, Any], make_card: str) -> None:
        # A card is known by what it holds, so its attributes may have any names.
        made: dict[tuple[Any, ...], list[tuple[int, int]]] = {}
        make = eval(f"lambda suit, rank: {make_card}", dict(namespace))
        for numbers in product(range(4), range(1, 14)):
            with suppress(BaseException):
                made.setdefault(contents(limited(partial(make, *numbers), 1000)), []).append(numbers)
        # Where several cards hold the same, only the names of the attributes can tell which one it is.
        self._cards = {held: cards[0] for held, cards in made.items() if len(cards) == 1}

    def card_of(self, value: object) -> tuple[int, int] | None:
        numbers = self._cards.get(contents(value)) or numbers_of(value)
        return numbers if numbers and all(0 <= number < 256 for number in numbers) else None

    def of(self, value: Any, depth: int = 0) -> dict[str, Any]:
        kind = type(value)
        if value is None:
            return {"none": None}
        if kind is bool:
            return {"truth": value}
        if kind is int and abs(value) < 2**31:
            return {"number": value}
        if kind is str:
            return {"text": value[:MAX_TEXT].encode("utf-8", "backslashreplace").decode()}
        if kind in (list, tuple, deque) and depth < 2:
            return {"list": [self.of(item, depth + 1) for item in list(value)[:MAX_ITEMS]]}
        if card := self.card_of(value):
            return {"card": card}
        return {"other": readable(repr(value) if kind is float else f"<{kind.__name__}>")}


def contents(value: object) -> tuple[Any, ...]:
    return (id(type(value)), *((name, plain_value(item)) for name, item in attributes(value).items()))


def plain_value(item: Any) -> object:
    """What can be compared without the student's `__eq__`."""
    if type(item) in (tuple, list):
        return tuple(part for part in item[:MAX_ITEMS] if type(part) in (int, str))
    if isinstance(item, Enum):
        return id(item)
    return item if type(item) in (int, str) else None


class Hands:
    """The hands whose methods have been called, since a game may keep them in no attribute."""

    def __init__(self, kind: Any) -> None:
        self._kind = kind
        self._hands: dict[int, object] = {}
        self._have_held_cards: set[int] = set()

    def note(self, frame: FrameType) -> None:
        if self._kind is None or not frame.f_code.co_argcount:
            return
        hand = frame.f_locals.get(frame.f_code.co_varnames[0])
        if id(hand) not in self._have_held_cards and issubclass(type(hand), self._kind):
            self._hands[id(hand)] = hand
            if size(hand):
                self._have_held_cards.add(id(hand))

    def report(self) -> list[dict[str, Any]]:
        return [
            {
                "texts": [readable(text) for text in attributes(hand).values() if type(text) is str][:5],
                "size": size(hand),
                "has_held_cards": key in self._have_held_cards or size(hand) > 0,
            }
            for key, hand in list(self._hands.items())[:MAX_ITEMS]
        ]


def size(hand: object) -> int:
    return len(attributes(hand).get(cards_name(hand) or "", ()))
