"""Describes the values that a student's classes give."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import partial
from itertools import product
from typing import Any

from ..failures import readable
from ..loading import limited
from ..names import attributes, numbers_of

MAX_ITEMS = 200
MAX_TEXT = 20_000

Numbers = tuple[int, int]


class Values:
    """Turns values into a `Value` of `value.rs`, without calling any of the student's methods."""

    def __init__(self, namespace: dict[str, Any], make_card: str) -> None:
        # A card is known by what it holds, so its attributes may have any names.
        made: dict[tuple[Any, ...], list[Numbers]] = {}
        make = eval(f"lambda suit, rank: {make_card}", dict(namespace))
        for numbers in product(range(4), range(1, 14)):
            with suppress(BaseException):
                made.setdefault(contents(limited(partial(make, *numbers), 1000)), []).append(numbers)
        # Where several cards hold the same, only the names of the attributes can tell which one it is.
        self._cards = {held: cards[0] for held, cards in made.items() if len(cards) == 1}

    def card_of(self, value: object) -> Numbers | None:
        numbers = self._cards.get(contents(value)) or numbers_of(value)
        return numbers if numbers and all(0 <= number < 256 for number in numbers) else None

    def remembering(self) -> Callable[[object], Numbers | None]:
        """A faster `card_of`, for the same few cards many times. It keeps each, so that no other gets its id."""
        known: dict[int, tuple[Numbers | None, object]] = {}

        def card_of(value: object) -> Numbers | None:
            if id(value) not in known:
                known[id(value)] = self.card_of(value), value
            return known[id(value)][0]

        return card_of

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
