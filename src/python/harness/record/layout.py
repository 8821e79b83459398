"""Decides which lists have rows, in which order, and under which names."""

from itertools import count
from typing import Any

from .names import PILE, Binding, Key, Names
from .piles import name_of
from .texts import class_name

MAX_ROWS = 24
MAX_ROW_NAMES = 8


class Layout:
    def __init__(self, found: Names) -> None:
        self.found = found
        # Each name of a list gets a number, and a row has the number of one of its names.
        self.numbers: dict[Key, int] = {}
        self.unused_numbers = count()
        self.adopted: dict[str, int] = {}
        self.row_keys: set[Key] = set()
        # Each row with its labels, and with its list.
        self.names: list[tuple[int, list[str]]] = []
        self.sources: dict[int, Any] = {}
        # By their labels.
        self.lists: dict[str, Any] = {}
        # The rows that are piles, with their classes, their `name`s, and the attributes that hold their lists.
        self.piles: list[tuple[int, str, str, str]] = []
        # By the identity of the piles.
        self.pile_rows: dict[int, int] = {}
        self.descriptions: dict[Key, tuple[str, str]] = {}
        # How many lists have no row.
        self.hidden = 0
        # What the rows were last made from.
        self.bindings: list[Binding] = []
        self.revision = 0
        self.emptiness: list[bool] = []

    def adopt(self, rows: list[tuple[int, list[str]]]) -> None:
        self.adopted = {labels[0]: number for number, labels in rows}
        self.unused_numbers = count(max(self.adopted.values(), default=-1) + 1)

    def update(self, step: dict[str, Any]) -> None:
        bindings, is_revised = self.found.lists, self.found.revision != self.revision
        if is_revised:
            self.descriptions = {}
        # While lists are left out, any of them may have filled up, and then takes the place of an empty one.
        emptiness = [not items for _, _, items in bindings] if self.hidden else []
        has_filled, self.emptiness = emptiness != self.emptiness, emptiness
        if is_revised or has_filled or (bindings is not self.bindings and differ(bindings, self.bindings)):
            self.arrange(step, bindings)
            self.lists = {label: value for _, label, value in bindings}
        self.bindings, self.revision = bindings, self.found.revision

    def arrange(self, step: dict[str, Any], bindings: list[Binding]) -> None:
        """Gives each list one row. A name that has had a row keeps it, whichever list it now stands for."""
        groups: dict[int, list[Binding]] = {}
        for key, label, items in bindings:
            groups.setdefault(id(items), []).append((key, label, items))
            if key not in self.numbers:
                self.numbers[key] = self.adopted.pop(label) if label in self.adopted else next(self.unused_numbers)
        found = {}
        for group in groups.values():
            group.sort(key=lambda binding: binding[0][0] != PILE)
            outermost = [key for key, _, _ in group if key[0] == group[0][0][0]]
            key = min(outermost, key=lambda key: (key not in self.row_keys, self.numbers[key]))
            labels = list(dict.fromkeys(label for _, label, _ in group))
            found[self.numbers[key]] = key, labels[:MAX_ROW_NAMES], group[0][2]
        ordered = sorted(found, key=lambda number: (found[number][0][0] != PILE, number))
        chosen = set(sorted(ordered, key=lambda number: not found[number][2])[:MAX_ROWS])
        numbers = [number for number in ordered if number in chosen]
        self.hidden = len(ordered) - len(numbers)
        self.row_keys = {found[number][0] for number in numbers}
        self.sources = {number: found[number][2] for number in numbers}
        names, piles = [(number, found[number][1]) for number in numbers], self.shown_piles(bindings)
        if names != self.names or piles != self.piles:
            step["names"], step["piles"] = self.names, self.piles = names, piles

    def shown_piles(self, bindings: list[Binding]) -> list[tuple[int, str, str, str]]:
        row_of = {id(source): number for number, source in self.sources.items()}
        lists_of = {key: id(items) for key, _, items in bindings}
        shown = [(key, pile) for key, pile in self.found.piles.values() if lists_of[key] in row_of]
        self.pile_rows = {id(pile): row_of[lists_of[key]] for key, pile in shown}
        for key, pile in shown:
            if key not in self.descriptions:
                self.descriptions[key] = class_name(pile), name_of(pile)
        return [(self.pile_rows[id(pile)], *self.descriptions[key], self.found.attributes[key]) for key, pile in shown]


def differ(these: list[Binding], those: list[Binding]) -> bool:
    return len(these) != len(those) or any(
        this[:2] != that[:2] or this[2] is not that[2] for this, that in zip(these, those)
    )
