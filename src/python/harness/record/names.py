"""Finds the names that a program has at a moment, and which of them stand for lists of cards."""

import __future__

from collections.abc import Container, Iterable
from inspect import CO_OPTIMIZED
from itertools import compress, islice
from operator import is_not
from types import FrameType, ModuleType
from typing import Any

from ..parsing import FILENAME
from .objects import Contents, Reach
from .texts import LISTS, NUMBERS, SCALARS, is_object, text_of

MAX_ITEMS = 64
MAX_NAMES = 200
MAX_SCOPES = 8
MAX_HANDS = 8
MISSING = object()
IMPORTED = (ModuleType, type(__future__.annotations))

# The function that a name belongs to, and the name.
Key = tuple[str, str]
# A name of a list, its label, and the list.
Binding = tuple[Key, str, Any]
GLOBAL = "global"
# Stands in the key of a pile, which keeps its row whatever it is called.
PILE = "<pile>"


def student_frames(frame: FrameType | None) -> list[FrameType]:
    """Outermost first."""
    frames = []
    while frame:
        if frame.f_code.co_filename == FILENAME:
            frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def is_function(frame: FrameType) -> bool:
    """It is not that of the module, a class, a lambda or a comprehension."""
    return bool(frame.f_code.co_flags & CO_OPTIMIZED) and frame.f_code.co_name[0] != "<"


def shown_frames(frames: list[FrameType]) -> list[FrameType]:
    """Of a function that has called itself, only the innermost call shows its names."""
    innermost = {frame.f_code: frame for frame in frames}
    return [frame for frame in frames if innermost[frame.f_code] is frame][-MAX_SCOPES:]


def holds_cards(items: Any) -> bool:
    """It is empty, has a number, or has only what gets among cards by mistake: pairs of them, and None."""
    if starts_with_card(items):
        return True
    start = list(islice(items, MAX_ITEMS))
    return any(type(item) in NUMBERS for item in start) or all(item is None or is_group(item) for item in start)


def is_group(item: Any) -> bool:
    return (type(item) in LISTS or type(item) is tuple) and all(type(card) in NUMBERS for card in islice(item, 4))


def hands_in(value: Any, was_row: bool) -> Iterable[tuple[Any, Any]]:
    """The keys and lists of a collection that holds a few lists of cards and nothing else."""
    if not 0 < len(value) <= MAX_HANDS:
        return ()
    hands = value.values() if type(value) is dict else value
    for hand in hands:
        if type(hand) not in LISTS or not holds_cards(hand):
            return ()
    # `won.append([a, b])` is a mistake to be seen in the row of `won`.
    if was_row and all(len(hand) == 2 for hand in hands):
        return ()
    return list(value.items() if type(value) is dict else enumerate(value))


def part_name(name: str, key: object) -> str:
    return f"{name}[{text_of(key, 16)}]"


def starts_with_card(items: Any) -> bool:
    return not items or type(items[0]) in NUMBERS


def leads_to_objects(value: Any) -> bool:
    kind = type(value)
    if kind in LISTS or kind is tuple or kind is dict:
        start = list(islice(value.values() if kind is dict else value, MAX_HANDS))
        return any(map(is_object, start)) and (kind not in LISTS or NUMBERS.isdisjoint(map(type, start)))
    return is_object(value)


class Names:
    """A label is a name, or `function.name` where an inner function hides it with another value."""

    def __init__(self, global_names: dict[str, Any]) -> None:
        self.globals = global_names
        # What the harness and star imports have put among the globals.
        self.hidden: dict[str, Any] = dict(global_names)
        self.variables: dict[str, Any] = {}
        # Outermost scope first. This is a new list whenever a name may stand for another list.
        self.lists: list[Binding] = []
        # What the last reading saw, and whether a change inside a value could turn it into rows.
        self.frames: list[FrameType] = []
        self.keys: list[str] = []
        self.values: list[Any] = []
        self.has_collections = False
        self.number_lists: list[Any] = []
        self.text_lists: list[Contents] = []
        # By the identity of the values of variables, at this reading and at the one before.
        self.reaches: dict[int, Reach] = {}
        self.earlier_reaches: dict[int, Reach] = {}
        # By their identities, each with its key.
        self.piles: dict[int, tuple[Key, Any]] = {}
        self.earlier_piles = self.piles
        # A pile is out of sight while an expression holds it, and comes back to its row.
        self.first_piles: dict[int, tuple[Key, Any]] = {}
        # It grows whenever a pile may have changed its name or its list.
        self.revision = 0
        self.pile_count = 0

    def read(self, frames: list[FrameType], rows: Container[Key]) -> None:
        keys, values = list(self.globals), list(self.globals.values())
        scopes = [(GLOBAL, self.globals)]
        for frame in frames:
            names = dict(frame.f_locals)
            scopes.append((frame.f_code.co_qualname, names))
            keys += names
            values += names.values()
        if not (frames is self.frames and keys == self.keys and self.update_scalars(values)):
            self.variables, self.lists, self.number_lists, self.has_collections = {}, [], [], False
            self.text_lists = []
            self.earlier_reaches, self.reaches = self.reaches, {}
            self.earlier_piles, self.piles = self.piles, {}
            for depth, (scope, names) in enumerate(scopes, 1):
                self.read_scope(scope, names, [inner for _, inner in scopes[depth:]], rows)
            self.earlier_reaches, self.earlier_piles = {}, {}
        self.frames, self.keys, self.values = frames, keys, values

    def update_scalars(self, values: list[Any]) -> bool:
        """Most lines only give a number to a variable, or move cards. This says whether that was all."""
        if self.has_collections or not all(reach.is_current() for reach in self.reaches.values()):
            return False
        if not all(starts_with_card(items) for items in self.number_lists):
            return False
        if self.text_lists and not all(map(Contents.is_current, self.text_lists)):
            return False
        for name, value in compress(zip(self.keys, values), map(is_not, values, self.values)):
            if type(value) not in SCALARS or name not in self.variables or self.keys.count(name) > 1:
                return False
            self.variables = {**self.variables, name: value}
        return True

    def read_scope(self, scope: str, names: dict[str, Any], inner: list[dict[str, Any]], rows: Container[Key]) -> None:
        shown = names.items()
        if names is self.globals:
            hidden = self.hidden.get
            shown = {name: value for name, value in shown if hidden(name, MISSING) is not value}.items()
        for name, value in islice(shown, MAX_NAMES):
            kind = type(value)
            if callable(value) or kind in IMPORTED or type(name) is not str or name[:2] == "__":
                continue
            if not name.isidentifier():
                continue
            label = name
            for inner_names in inner:
                if inner_names.get(name, value) is not value:
                    label = f"{scope}.{name}"
            if kind in LISTS and starts_with_card(value):
                self.lists.append(((scope, name), label, value))
                self.number_lists.append(value)
            elif kind in SCALARS:
                self.variables[label] = value
            elif kind is list and len(value) <= MAX_ITEMS and {*map(type, value)} == {str}:
                self.variables[label] = value
                self.text_lists.append(Contents([value]))
            elif leads_to_objects(value):
                self.read_objects((scope, name), label, value)
            elif kind in LISTS or kind is dict or (kind is tuple and not (value and type(value[0]) in SCALARS)):
                self.read_collection((scope, name), label, value, rows)
            else:
                self.variables[label] = value

    def read_objects(self, key: Key, label: str, value: Any) -> None:
        reach = self.reaches.get(id(value))
        is_first = reach is None
        if reach is None:
            reach = self.earlier_reaches.get(id(value))
            if not (reach and reach.is_current()):
                reach = Reach(value)
                self.revision += bool(reach.held)
            self.reaches[id(value)] = reach
        for path, items, pile in reach.held:
            # Of the ways through attributes and indices, one is enough.
            if path and (not is_first or id(pile) in self.piles):
                continue
            own_key = (key[0], key[1] + path) if pile is None else self.pile_key(pile)
            self.lists.append((own_key, label + path, items))
        if not (reach.held and reach.held[0].path == ""):
            self.variables[label] = value

    def pile_key(self, pile: object) -> Key:
        known = self.piles.get(id(pile)) or self.earlier_piles.get(id(pile)) or self.first_piles.get(id(pile))
        if known is None:
            self.pile_count += 1
            known = (PILE, str(self.pile_count)), pile
            # To hold on to it would put off its finalizer.
            if not hasattr(type(pile), "__del__") and self.pile_count <= MAX_NAMES:
                self.first_piles[id(pile)] = known
        self.piles[id(pile)] = known
        return known[0]

    def read_collection(self, key: Key, label: str, value: Any, rows: Container[Key]) -> None:
        self.has_collections = True
        if hands := hands_in(value, key in rows):
            self.lists += [((key[0], part_name(key[1], part)), part_name(label, part), hand) for part, hand in hands]
        elif type(value) in LISTS and holds_cards(value):
            self.lists.append((key, label, value))
        else:
            self.variables[label] = value
