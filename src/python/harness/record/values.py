"""Describes each collection and object once. Rows and variables then refer to it, as `#12`."""

from collections.abc import Container, Iterable
from itertools import chain, count, islice
from operator import is_
from typing import Any, NamedTuple

from ..names import attributes, numbers_of
from .piles import pile_list_name
from .texts import (
    BRACKETS,
    DICTIONARIES,
    MAX_ITEMS,
    SCALARS,
    Sources,
    has_only_attributes,
    is_card,
    is_list,
    is_object,
    members_of,
    plain_text,
    text_of,
    written_out,
)

ROOM = 100
MAX_FIELDS = 5
FIELD_ROOM = 14


class Description(NamedTuple):
    """A `Described` of `trace/step.rs`, without its reference."""

    text: str
    # It is 0 for a value that cannot change, since it does not matter whether two of those are one.
    identity: int
    # The suit and the rank of a card.
    numbers: tuple[int, int] | None
    # The first keys or attributes with their values.
    fields: list[tuple[str, str]]


class Contents:
    """Tells at little cost whether any of some collections has come to hold other values."""

    def __init__(self, sources: Sources) -> None:
        self.sources: Sources = []
        self.lengths: list[int] = []
        self.values: list[Any] = []
        self.follow(sources)

    def follow(self, sources: Sources) -> None:
        self.sources += sources
        self.lengths += map(len, sources)
        self.values += chain.from_iterable(sources)

    def is_current(self) -> bool:
        sources = self.sources
        return [*map(len, sources)] == self.lengths and all(map(is_, chain.from_iterable(sources), self.values))


class Entry:
    def __init__(self, value: Any, reference: str) -> None:
        self.value, self.reference = value, reference
        sources: Sources = []
        text = written_out(value, ROOM, sources, 0)
        numbers = numbers_of(value) if is_object(value) else None
        if numbers and not all(0 <= number < 100 for number in numbers):
            numbers = None
        identity = 0 if issubclass(type(value), tuple | frozenset) else id(value)
        self.description = Description(text, identity, numbers, fields_of(value, sources))
        self.contents = Contents(sources)
        self.leads_to_lists = leads_to_lists(value)


class Values:
    def __init__(self) -> None:
        # Both are by the identity of the values, which the entries keep alive.
        self.entries: dict[int, Entry] = {}
        self.references: dict[int, str] = {}
        # The values that are lists, or may lead to some. They are few, and change often.
        self.nested: dict[int, Entry] = {}
        # Follows all the others at once.
        self.flat = Contents([])
        # The tuples that have been in a row.
        self.card_tuples: set[int] = set()
        self.unsent: list[tuple[Any, ...]] = []
        self.has_changed = self.has_finalizers = False
        self.room = MAX_ITEMS
        self.serial = count()

    def text(self, value: Any) -> str:
        """Its reference, or else its own text."""
        if type(value) in SCALARS:
            return text_of(value, ROOM)
        entry = self.entry(value)
        return entry.reference if entry else text_of(value)

    def texts(self, items: list[Any]) -> list[str]:
        if items and type(items[0]) is tuple:
            self.card_tuples.update(map(id, items))
        texts: list[Any] = [*map(self.references.get, map(id, items))]
        return texts if all(texts) else [*map(self.text, items)]

    def entry(self, value: Any) -> Entry | None:
        entry = self.entries.get(id(value))
        if entry is None and is_described(value):
            entry = self.add(Entry(value, f"#{next(self.serial)}"))
            self.unsent.append((entry.reference, *entry.description))
        return entry

    def add(self, entry: Entry) -> Entry:
        identity = id(entry.value)
        self.entries[identity], self.references[identity] = entry, entry.reference
        self.has_finalizers |= hasattr(type(entry.value), "__del__")
        if entry.leads_to_lists:
            self.nested[identity] = entry
        else:
            self.nested.pop(identity, None)
            self.flat.follow(entry.contents.sources)
        return entry

    def is_nested(self, value: Any) -> bool:
        return type(value) not in SCALARS and self.entry(value) is not None and id(value) in self.nested

    def refresh(self) -> bool:
        """Describes anew what has changed, and says whether a flat value has come to lead to lists."""
        is_flat_current = self.flat.is_current()
        suspects = self.nested if is_flat_current else self.entries
        stale = [entry for entry in suspects.values() if not entry.contents.is_current()]
        self.has_changed = bool(stale)
        has_deepened = False
        for old in stale:
            entry = Entry(old.value, old.reference)
            if entry.description != old.description:
                entry.reference = f"#{next(self.serial)}"
                self.unsent.append((entry.reference, *entry.description))
            has_deepened |= entry.leads_to_lists and not old.leads_to_lists
            self.add(entry)
        if not is_flat_current:
            self.follow_flat()
        return has_deepened

    def follow_flat(self) -> None:
        flat = (entry.contents.sources for entry in self.entries.values() if not entry.leads_to_lists)
        self.flat = Contents([*chain.from_iterable(flat)])

    def is_crowded(self) -> bool:
        """To hold on to an object would put off its finalizer."""
        return len(self.entries) > self.room or self.has_finalizers

    def keep_only(self, shown: Container[int]) -> None:
        self.entries = {identity: entry for identity, entry in self.entries.items() if identity in shown}
        self.references = {identity: entry.reference for identity, entry in self.entries.items()}
        self.nested = {identity: entry for identity, entry in self.entries.items() if entry.leads_to_lists}
        self.card_tuples.intersection_update(self.entries)
        self.follow_flat()
        self.room = 2 * len(self.entries) + MAX_ITEMS

    def take_unsent(self) -> list[tuple[Any, ...]]:
        unsent, self.unsent = self.unsent, []
        return unsent

    def described(self) -> list[tuple[Any, ...]]:
        return [(entry.reference, *entry.description) for entry in self.entries.values()]


def is_described(value: object) -> bool:
    return type(value) in BRACKETS or is_list(value) or has_only_attributes(value)


def leads_to_lists(value: Any) -> bool:
    """It may be wrong only in saying yes."""
    if is_list(value) or (is_object(value) and not is_card(value) and pile_list_name(value)):
        return True
    return not is_plain(value) and not all(map(is_plain, islice(members_of(value), MAX_ITEMS)))


def is_plain(value: Any) -> bool:
    """It leads to no row now, and cannot come to."""
    if type(value) is tuple:
        return SCALARS.issuperset(map(type, islice(value, MAX_ITEMS)))
    return type(value) in SCALARS or type(value) in (set, frozenset) or not is_described(value) or is_card(value)


def fields_of(value: Any, sources: Sources) -> list[tuple[str, str]]:
    pairs: Iterable[tuple[Any, Any]] = ()
    if type(value) is tuple:
        pairs = (("", item) for item in value)
    elif type(value) in DICTIONARIES:
        pairs = dict.items(value)
    elif is_object(value) and not is_list(value):
        pairs = attributes(value).items()
    start = list(islice(pairs, MAX_FIELDS + 1))
    fields = [(plain_text(key), text_of(item, FIELD_ROOM, sources, 1)) for key, item in start]
    return fields if len(fields) <= MAX_FIELDS else [*fields[: MAX_FIELDS - 1], ("", "…")]
