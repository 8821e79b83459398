"""Short texts for a program's values, made without running any of the program's own methods."""

from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Collection, Iterator
from enum import Enum
from itertools import islice
from typing import Any

from ..names import attributes, numbers_of

# The name of a program that does not run as `__main__`.
IMPORTED_NAME = "program"

MAX_ITEMS = 64
MAX_WRITTEN_ITEMS = 20
MAX_WRITTEN_DEPTH = 4

NUMBERS = frozenset({int, float})
LISTS = frozenset({list, deque})
DICTIONARIES = frozenset({dict, defaultdict, OrderedDict, Counter})
# The text of one of these cannot change.
SCALARS = NUMBERS | {bool, complex, str, type(None), range}

HOLD_MORE = (int, float, str, list, deque, dict, set, frozenset, BaseException, Enum)
READERS = ("__iter__", "__len__", "__getitem__")

BRACKETS: dict[type, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
    deque: ("deque([", "])"),
} | dict.fromkeys(DICTIONARIES, ("{", "}"))

# The collections that a text was made from. It stays right for as long as they hold the same values.
Sources = list[Collection[Any]]


def is_object(value: object) -> bool:
    """It is of one of the program's own classes."""
    return getattr(type(value), "__module__", None) in ("__main__", IMPORTED_NAME) and not issubclass(type(value), type)


def has_only_attributes(value: object) -> bool:
    """It is an object of the program's, and its attributes are all that it holds."""
    return is_object(value) and not issubclass(type(value), HOLD_MORE) and not is_bare_tuple(type(value))


def is_bare_tuple(kind: type) -> bool:
    return issubclass(kind, tuple) and not hasattr(kind, "_fields")


def is_card(value: object) -> bool:
    return is_object(value) and numbers_of(value) is not None


def is_list(value: object) -> bool:
    """A class that inherits from `list` counts too, unless reading it would run its own methods."""
    kind = type(value)
    if kind in LISTS or not issubclass(kind, list):
        return kind in LISTS
    return all(getattr(kind, name) is getattr(list, name) for name in READERS) and not hasattr(kind, "__bool__")


class Start:
    """Follows only the first members of a collection, since the others are never shown."""

    def __init__(self, members: Collection[Any]) -> None:
        self.members = members

    def __iter__(self) -> Iterator[Any]:
        return islice(self.members, MAX_ITEMS)

    def __len__(self) -> int:
        return len(self.members)

    def __contains__(self, wanted: object) -> bool:
        return any(member is wanted for member in self)


class Slots(Start):
    """Follows the attributes of an object that has no `__dict__`."""

    def __init__(self, owner: object) -> None:
        self.owner = owner

    def __iter__(self) -> Iterator[Any]:
        return iter(attributes(self.owner).values())

    def __len__(self) -> int:
        return len(attributes(self.owner))


def members_of(value: Any) -> Collection[Any]:
    """A view that follows the items of a collection, or the attributes of an object."""
    members: Collection[Any] = value
    if type(value) in DICTIONARIES:
        members = dict.values(value)
    elif type(value) not in BRACKETS and not is_list(value):
        try:
            members = object.__getattribute__(value, "__dict__").values()
        except (AttributeError, TypeError):
            return Slots(value)
        if not members:
            return Slots(value)
    return members if len(members) <= MAX_ITEMS else Start(members)


def text_of(value: Any, room: int = 40, sources: Sources | None = None, depth: int = 0) -> str:
    """As `repr` gives it in about `room` characters. An object shows its attributes, and a card its two numbers."""
    kind = type(value)
    if kind is int:
        # Python takes long over the digits of a huge number, or refuses.
        return repr(value) if value.bit_length() <= 100 else huge(value)
    if kind is str:
        return repr(value) if len(value) <= room else repr(value[: max(room, 0)] + "…")
    if kind is range:
        ends = (value.start, value.stop) if value.step == 1 else (value.start, value.stop, value.step)
        return f"range({', '.join(map(text_of, ends))})"
    if kind in SCALARS:
        return repr(value)
    if kind in BRACKETS or is_list(value):
        return written_out(value, room, sources, depth)
    if issubclass(kind, Enum):
        return f"{class_name(value)}.{plain_text(attributes(value).get('_name_'))}"
    if not has_only_attributes(value):
        return f"<{class_name(value)}>"
    if numbers := numbers_of(value):
        if sources is not None:
            sources.append(members_of(value))
        return f"{class_name(value)}({text_of(numbers[0])}, {text_of(numbers[1])})"
    return written_out(value, room, sources, depth)


def class_name(value: object) -> str:
    return type(value).__name__[:40]


def plain_text(value: object) -> str:
    """A text without its quotes. This escapes tabs, and halves of surrogate pairs."""
    return text_of(value, 24)[1:-1] if type(value) is str else text_of(value, 24)


def huge(number: int) -> str:
    return f"{'-' if number < 0 else ''}1e+{int((number.bit_length() - 1) * 0.30103)}…"


def written_out(value: Any, room: int, sources: Sources | None, depth: int) -> str:
    """A collection with its items, or an object with its attributes."""
    kind = type(value)
    brackets = BRACKETS.get(list if is_list(value) and kind is not deque else kind)
    opening, closing = brackets or (f"{class_name(value)}(", ")")
    if sources is not None:
        sources.append(members_of(value))
    held: Any = value if brackets else attributes(value)
    if kind is set and not held:
        return "set()"
    has_keys = type(held) in DICTIONARIES
    parts = []
    room -= len(opening) + 1
    item: Any
    for item in islice(dict.items(held) if has_keys else held, MAX_WRITTEN_ITEMS):
        if room <= 0 or depth >= MAX_WRITTEN_DEPTH:
            break
        part = ""
        if has_keys:
            key, item = item
            part = f"{text_of(key, room, sources, depth + 1)}: " if brackets else f"{plain_text(key)}="
        part += text_of(item, max(room - len(part), 8), sources, depth + 1)
        parts.append(part)
        room -= len(part) + 2
    if len(parts) < len(held):
        parts.append("…")
    elif kind is tuple and len(parts) == 1:
        closing = ",)"
    return opening + ", ".join(parts) + closing
