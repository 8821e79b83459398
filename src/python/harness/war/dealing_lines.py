"""Finds a program's dealing lines, and writes other values on them.

They are the starter's, `peter = cards[:6]` and `pavel = cards[6:]` with the deck and its shuffle, or two lists
of numbers. Nothing else counts, and the judge checks by a run that the program really plays with them.
"""

import ast
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

PLAYERS = ("peter", "pavel")
HAND_SIZE = 6

Role = Literal["first", "second", "deck", "shuffle", "seed"]
SEATS: tuple[Role, Role] = ("first", "second")


class Site(NamedTuple):
    """A piece of the text that can take another value."""

    node: ast.expr
    role: Role


class DealingLines:
    def __init__(self, source: str, tree: ast.Module) -> None:
        self._source = source
        nodes = list(ast.walk(tree))
        assignments = sorted(
            (pair for node in nodes for pair in assignments_in(node)), key=lambda pair: place_of(pair[1])
        )
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        named = named_hands(assignments)
        hands = named or two_constants(nodes)
        decks = {ast.unparse(hand.node.value) for hand in hands if isinstance(hand.node, ast.Subscript)}
        self._hands = hands
        self._deck = [Site(value, "deck") for target, value in assignments if decks and ast.unparse(target) in decks]
        statements = (node.value for node in nodes if isinstance(node, ast.Expr))
        self._deck += [Site(value, "shuffle") for value in statements if is_shuffle_of(decks, value)]
        self._seeds = [Site(call, "seed") for call in calls if name_of(call.func) in ("seed", "Random")]
        self.has_hands = bool(hands)
        # Two lists of numbers under other names may be anything.
        self.are_named = bool(named)
        self.first_line = hands[0].node.lineno if hands else None

    def with_hands(self, hands: Sequence[Sequence[int]]) -> str:
        return self.with_values(str(list(hands[0])), str(list(hands[1])), str([*hands[0], *hands[1]]))

    def with_values(self, first: str, second: str, deck: str) -> str:
        values = {"first": first, "second": second, "deck": deck, "shuffle": "pass"}

        def value(site: Site, old: str) -> str:
            return f"tuple({values[site.role]})" if isinstance(site.node, ast.Tuple) else values[site.role]

        return replaced(self._source, self._hands + self._deck, value)

    def with_seed(self, seed: str, watchers: Sequence[str] = ()) -> str:
        """A program that sets its own seed gets this one. Each hand passes through its seat's watcher, if any."""

        def value(site: Site, old: str) -> str:
            if isinstance(site.node, ast.Call) and site.role == "seed":
                return f"{ast.unparse(site.node.func)}({seed})"
            return f"{watchers[SEATS.index(site.role)]}(({old}))"

        return replaced(self._source, self._seeds + (self._hands if watchers else []), value)


def replaced(source: str, sites: list[Site], new_text: Callable[[Site, str], str]) -> str:
    """Every line keeps its number. Python counts columns in bytes."""
    text = source.encode()
    starts = [0, 0]
    for line in text.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    done = len(text)
    for site in sorted(sites, key=lambda site: place_of(site.node), reverse=True):
        start = starts[site.node.lineno] + site.node.col_offset
        end = starts[site.node.end_lineno or 0] + (site.node.end_col_offset or 0)
        if end <= done:
            old = text[start:end].decode()
            new = new_text(site, old)
            if missing := old.count("\n") - new.count("\n"):
                new = "(" + ("None" if new == "pass" else new) + "\n" * missing + ")"
            text, done = text[:start] + new.encode() + text[end:], start
    return text.decode()


def name_of(node: ast.AST) -> str | None:
    """`peter` and `self.peter` have the same name."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else None


def seat_of(target: ast.expr) -> int | None:
    name = (name_of(target) or "").lower()
    return PLAYERS.index(name) if name in PLAYERS else None


Assignment = tuple[ast.expr, ast.expr]


def place_of(node: ast.expr) -> tuple[int, int]:
    return node.lineno, node.col_offset


def assignments_in(node: ast.AST) -> Iterator[Assignment]:
    """Each target of a statement with its value, also of `a, b = 1, 2`."""
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            yield from zip(targets, values)
        case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
            yield target, value


def unwrapped(value: ast.expr) -> ast.expr:
    """The cards in `deque(cards[:6])`."""
    match value:
        case ast.Call(function, [argument], []) if name_of(function) in ("list", "deque", "tuple"):
            return unwrapped(argument)
    return value


def is_list_of_numbers(value: ast.expr) -> bool:
    items = value.elts if isinstance(value, ast.List | ast.Tuple) else []
    return bool(items) and all(isinstance(item, ast.Constant) and type(item.value) is int for item in items)


def is_half_of_deck(value: ast.expr) -> bool:
    match value:
        case ast.Subscript(ast.Name() | ast.Attribute(), ast.Slice() as part):
            return ast.unparse(part) in (f":{HAND_SIZE}", f"0:{HAND_SIZE}", f"{HAND_SIZE}:", f"{HAND_SIZE}:12")
    return False


def named_hands(assignments: list[Assignment]) -> list[Site]:
    sites = []
    for target, value in assignments:
        seat, cards = seat_of(target), unwrapped(value)
        is_own_slice = isinstance(cards, ast.Subscript) and seat_of(cards.value) is not None
        if seat is not None and (is_list_of_numbers(cards) or (is_half_of_deck(cards) and not is_own_slice)):
            sites.append(Site(cards, SEATS[seat]))
    return sites if {site.role for site in sites} == set(SEATS) else []


def two_constants(nodes: list[ast.AST]) -> list[Site]:
    """The program's lists of numbers, if it has just two."""
    lists = (node for node in nodes if isinstance(node, ast.List) and is_list_of_numbers(node))
    constants = sorted(lists, key=place_of)
    return [Site(cards, role) for cards, role in zip(constants, SEATS)] if len(constants) == len(SEATS) else []


def is_shuffle_of(decks: set[str], value: ast.expr) -> bool:
    match value:
        case ast.Call(function, [deck]):
            return name_of(function) == "shuffle" and ast.unparse(deck) in decks
    return False
