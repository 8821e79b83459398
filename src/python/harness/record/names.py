"""Finds the names that a program has at a moment, and which of them stand for lists."""

import __future__

from collections.abc import Container
from inspect import CO_OPTIMIZED
from itertools import compress, islice
from operator import is_not
from types import FrameType, ModuleType
from typing import Any

from ..parsing import FILENAME
from .reach import Reach
from .texts import MAX_ITEMS, SCALARS, is_list, text_of
from .values import Values

PROMPT_FILENAME = "<prompt>"
STUDENT_FILENAMES = (FILENAME, PROMPT_FILENAME)
MAX_NAMES = 200
MAX_SCOPES = 8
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
        if frame.f_code.co_filename in STUDENT_FILENAMES:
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


def part_name(name: str, key: object) -> str:
    return f"{name}[{text_of(key, 16)}]"


class Names:
    """A label is a name, or `function.name` where an inner function hides it with another value."""

    def __init__(self, global_names: dict[str, Any], described: Values) -> None:
        self.globals, self.described = global_names, described
        # What the harness and star imports have put among the globals.
        self.hidden: dict[str, Any] = dict(global_names)
        self.variables: dict[str, Any] = {}
        # Outermost scope first. This is a new list whenever a name may stand for another list.
        self.lists: list[Binding] = []
        # What the last reading saw.
        self.frames: list[FrameType] = []
        self.keys: list[str] = []
        self.values: list[Any] = []
        # The identities of the lists whose items have been looked into for further lists.
        self.opened: set[int] = set()
        # In a run that goes on from an earlier one: the labels that had rows there.
        self.earlier_rows: Container[str] | None = None
        # By the identity of the values of variables, at this reading and at the one before.
        self.reaches: dict[int, Reach] = {}
        self.earlier_reaches: dict[int, Reach] = {}
        # By their identities, each with its key.
        self.piles: dict[int, tuple[Key, Any]] = {}
        # The attribute that holds each pile's list.
        self.attributes: dict[Key, str] = {}
        self.earlier_piles = self.piles
        # A pile is out of sight while an expression holds it, and comes back to its row.
        self.first_piles: dict[int, tuple[Key, Any]] = {}
        # It grows whenever a pile may have changed its name or its list.
        self.revision = 0
        self.pile_count = 0

    def read(self, frames: list[FrameType], rows: Container[int]) -> None:
        """`rows` has the identities of the lists that are shown."""
        keys, values = list(self.globals), list(self.globals.values())
        scopes = [(GLOBAL, self.globals)]
        for frame in frames:
            names = dict(frame.f_locals)
            scopes.append((frame.f_code.co_qualname, names))
            keys += names
            values += names.values()
        if not (frames is self.frames and keys == self.keys and self.update_variables(values)):
            self.variables, self.lists, self.opened, self.attributes = {}, [], set(), {}
            self.earlier_reaches, self.reaches = self.reaches, {}
            self.earlier_piles, self.piles = self.piles, {}
            for depth, (scope, names) in enumerate(scopes, 1):
                self.read_scope(scope, names, [inner for _, inner in scopes[depth:]], rows)
            self.earlier_reaches, self.earlier_piles = {}, {}
        self.frames, self.keys, self.values = frames, keys, values

    def forget(self) -> None:
        """Makes the next reading look at everything anew."""
        self.keys, self.reaches = [], {}

    def update_variables(self, values: list[Any]) -> bool:
        """Most lines only give a number or a card to a variable, or move cards. This says whether that was all."""
        if self.reaches and not all(reach.is_current() for reach in self.reaches.values()):
            return False
        for name, value, old in compress(zip(self.keys, values, self.values), map(is_not, values, self.values)):
            if name not in self.variables or self.keys.count(name) > 1 or id(old) in self.reaches:
                return False
            if type(value) not in SCALARS and not self.is_known_card(value):
                return False
            self.variables = {**self.variables, name: value}
        return True

    def is_known_card(self, value: object) -> bool:
        described = self.described
        is_flat = id(value) in described.entries and id(value) not in described.nested
        return is_flat and (type(value) is not tuple or id(value) in described.card_tuples)

    def read_scope(self, scope: str, names: dict[str, Any], inner: list[dict[str, Any]], rows: Container[int]) -> None:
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
            if kind in SCALARS:
                self.variables[label] = value
            elif is_list(value) or (kind is tuple and (id(value) in rows or not self.is_card_tuple(label, value))):
                self.read_list((scope, name), label, value)
            elif self.described.is_nested(value):
                self.read_nested((scope, name), label, value)
            else:
                self.variables[label] = value

    def is_card_tuple(self, label: str, value: object) -> bool:
        """A tuple that was taken from a row stays one card. Any other is a row itself."""
        if self.earlier_rows is not None:
            if label in self.earlier_rows:
                return False
            self.described.card_tuples.add(id(value))
        return id(value) in self.described.card_tuples

    def read_list(self, key: Key, label: str, value: Any) -> None:
        items = list(islice(value, MAX_ITEMS))
        if SCALARS.issuperset(map(type, items)) or not any(map(self.described.is_nested, items)):
            self.lists.append((key, label, value))
        else:
            self.read_nested(key, label, value)

    def read_nested(self, key: Key, label: str, value: Any) -> None:
        reach = self.reaches.get(id(value))
        is_first = reach is None
        if reach is None:
            reach = self.earlier_reaches.get(id(value))
            if not (reach and reach.is_current()):
                reach = Reach(value, self.described)
                self.revision += bool(reach.held)
            self.reaches[id(value)] = reach
        self.opened |= reach.opened
        for path, items, pile, attribute in reach.held:
            # One way to a pile is enough, and so are the ways from the first name of a value.
            if path and (not is_first or id(pile) in self.piles):
                continue
            own_key = (key[0], key[1] + path) if pile is None else self.pile_key(pile)
            self.lists.append((own_key, label + path, items))
            self.attributes[own_key] = attribute
        if not reach.shows_root:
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
