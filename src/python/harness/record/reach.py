"""Finds the lists that a value leads to, through items and attributes."""

from itertools import islice
from typing import Any, NamedTuple

from ..names import attributes
from .piles import has_other_attributes, list_of, pile_list_name
from .texts import DICTIONARIES, MAX_ITEMS, SCALARS, Sources, is_list, is_object, members_of, text_of
from .values import Contents, Values

MAX_DEPTH = 4
MAX_VISITS = 100
# Up to so many pairs in a list are drawn as rows. More are likely to be cards, or turns of a game.
MAX_PAIR_ROWS = 4


class Held(NamedTuple):
    """A list that a variable leads to."""

    # From the variable to the pile, or else to the list, as in `.hands[0]`.
    path: str
    items: Any
    pile: Any = None
    # The attribute of the pile that holds the list.
    attribute: str = ""


class Reach:
    """The lists and piles that one value leads to, nearest first. A list that it leads to twice is there twice."""

    def __init__(self, root: object, values: Values) -> None:
        self.root, self.values = root, values
        self.held: list[Held] = []
        # The identities of the lists whose items have been looked into.
        self.opened: set[int] = set()
        self.followed: Sources = []
        # The lists of objects. One of them may make its object a pile once it has an item.
        self.owned: list[Any] = []
        seen: set[int] = set()
        level = [("", root)]
        for _ in range(MAX_DEPTH + 1):
            found = []
            for path, value in level[: MAX_VISITS - len(seen)]:
                members = self.visit(path, value, id(value) not in seen)
                seen.add(id(value))
                found += [(path + way, member) for way, member in members]
            level = found
        self.contents = Contents(self.followed)
        self.kinds = self.first_kinds()
        self.shows_root = self.is_all_in_rows(root)

    def first_kinds(self) -> list[type | None]:
        return [type(items[0]) if items else None for items in self.owned]

    def is_current(self) -> bool:
        return self.contents.is_current() and self.kinds == self.first_kinds()

    def is_all_in_rows(self, root: Any) -> bool:
        """Then the variable need not be shown beside them."""
        if type(root) in DICTIONARIES:
            return 0 < len(root) <= MAX_ITEMS and all(map(is_list, dict.values(root)))
        if not self.held or self.held[0].path:
            return False
        return self.held[0].pile is None or not has_other_attributes(root, self.held[0].attribute)

    def visit(self, path: str, value: Any, is_first: bool) -> list[tuple[str, Any]]:
        """Notes what the value is, and gives the members that may lead further."""
        if is_list(value) or type(value) is tuple:
            return self.visit_list(path, value, is_first)
        if not is_first:
            return []
        self.followed.append(members_of(value))
        if is_object(value):
            return self.visit_object(path, value)
        pairs = islice(dict.items(value), MAX_ITEMS)
        return [(f"[{text_of(key, 16)}]", member) for key, member in pairs if self.values.is_nested(member)]

    def visit_list(self, path: str, value: Any, is_first: bool) -> list[tuple[str, Any]]:
        items = list(islice(value, MAX_ITEMS))
        members = [(f"[{index}]", item) for index, item in enumerate(items) if self.values.is_nested(item)]
        # The rows of its piles say all that a row of `game.hands` would.
        has_only_piles = bool(items) and all(is_object(item) and pile_list_name(item) for item in items)
        if not path or not (has_only_piles or type(value) is tuple):
            self.held.append(Held(path, value))
        if not (members and is_first):
            return []
        self.opened.add(id(value))
        self.followed.append(members_of(value))
        if len(items) <= MAX_PAIR_ROWS:
            self.followed += [members_of(item) for item in items if type(item) is list]
        return [] if are_cards(items) else members

    def visit_object(self, path: str, value: Any) -> list[tuple[str, Any]]:
        own = dict(islice(attributes(value).items(), MAX_ITEMS))
        self.owned += filter(is_list, own.values())
        if name := pile_list_name(value):
            items = list_of(value, name)
            self.held.append(Held(path, items, value, name))
            self.opened.add(id(items))
            own.pop(name, None)
        named = ((key, member) for key, member in own.items() if type(key) is str and key.isidentifier())
        return [(f".{key}", member) for key, member in named if self.values.is_nested(member)]


def are_cards(items: list[Any]) -> bool:
    """Short lists such as `[7, "hearts"]` are drawn as one card each, and not as rows."""
    if not all(type(item) is list and 2 <= len(item) <= 3 and SCALARS.issuperset(map(type, item)) for item in items):
        return False
    has_many_pairs = len(items) > MAX_PAIR_ROWS and all(len(item) == 2 for item in items)
    return has_many_pairs or all({int, str} <= {*map(type, item)} for item in items)
