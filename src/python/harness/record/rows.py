"""A list as it was at one step."""

from collections import Counter, deque
from collections.abc import Callable, Iterable
from functools import cache
from itertools import compress, islice, repeat
from operator import is_
from typing import Any

from .moves import NEW, UNKNOWN, Card, Value
from .texts import MAX_ITEMS, SCALARS, text_of
from .values import ROOM, Values

# The place of a card that was in this row before, at an index that is not known.
KEPT = "?"
CARD_TEXTS = [str(card) for card in range(256)]
KINDS: dict[type, str] = {tuple: "tuple", deque: "deque"}


@cache
def places_in(row: int) -> list[str]:
    return [f"{row}:{index}" for index in range(MAX_ITEMS)]


def texts_of(items: list[Any]) -> list[str]:
    return [CARD_TEXTS[item] if type(item) is int and 0 <= item < 256 else text_of(item, ROOM) for item in items]


class Row:
    def __init__(self, number: int, source: Any, values: Values) -> None:
        self.number = number
        self.source = source
        self.length = len(source)
        self.items = items = list(islice(source, MAX_ITEMS))
        self.is_flat = SCALARS.issuperset(map(type, items))
        # Unlike equal numbers and texts, its items can be told apart by their identities.
        self.has_objects = not self.is_flat and SCALARS.isdisjoint(map(type, items))
        self.texts = texts_of(items) if self.is_flat else values.texts(items)

    def is_current(self, values: Values) -> bool:
        source = self.source
        if len(source) != self.length or not all(map(is_, self.items, source)):
            return False
        return self.is_flat or not values.has_changed or self.texts == values.texts(self.items)

    def sent(self, places: list[str]) -> tuple[Any, ...]:
        """A `Row` of `trace/step.rs`."""
        kind = KINDS.get(type(self.source), "")
        return self.number, self.length, "\t".join(self.texts), "\t".join(places), id(self.source), kind

    def cards(self) -> list[Card]:
        return list(zip(self.items, places_in(self.number)))

    def fits(self, cards: list[Value]) -> bool:
        """Playing the statement again has given what this row holds."""
        if len(cards) != self.length:
            return False
        for card, item in zip(cards, self.items):
            if not (card and card[0] is item) and not is_same(card, item):
                return False
        return True

    def places_by_identity(self, before: "Row | None", elsewhere: Callable[[object], str]) -> list[str]:
        earlier, places = (before.items, places_in(before.number)) if before else ([], [])
        own = dict(zip(map(id, earlier), places))
        if len(own) < len(earlier):
            # An object that is in the row twice has stayed wherever it is at its old index.
            stayed = dict(compress(enumerate(places), map(is_, earlier, self.items)))
            return [stayed.get(index) or own.get(id(item)) or elsewhere(item) for index, item in enumerate(self.items)]
        return [own.get(id(item)) or elsewhere(item) for item in self.items]

    def places_by_value(self, before: "Row | None") -> list[str]:
        """Where the cards were, as far as comparing the row with its earlier self can tell."""
        if before is None:
            return [NEW] * len(self.items)
        places = places_in(before.number)
        if before.source is self.source and self.texts[: len(before.texts)] == before.texts:
            return places[: len(before.texts)] + [NEW] * (len(self.texts) - len(before.texts))
        left, now = Counter(before.texts), Counter(self.texts)
        # A list that is new, or longer than its row, may have an equal card from elsewhere.
        is_whole = before.source is self.source and before.length <= MAX_ITEMS
        single = {text: place for text, place in zip(before.texts, places) if is_whole and left[text] == now[text] == 1}
        result = []
        for text in self.texts:
            left[text] -= 1
            result.append(single.get(text, KEPT) if left[text] >= 0 or before.length > MAX_ITEMS else NEW)
        return result


def place_among(value: object, rows: Iterable[Row]) -> str:
    for row in rows:
        if not row.is_flat:
            for place in compress(places_in(row.number), map(is_, row.items, repeat(value))):
                return place
    return NEW


def is_same(card: Value, item: Any) -> bool:
    if type(card) is list:
        return type(item) not in SCALARS
    value = card[0]
    return value is item or card is UNKNOWN or (type(value) is type(item) is int and value == item)


def place_of(card: Value) -> str:
    return card[1] if type(card) is tuple else NEW
