"""Finds where a `for` loop stands in the lists that it walks."""

import ast
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from gc import get_referents
from typing import Any, NamedTuple

from .texts import LISTS

SEQUENCES = LISTS | {tuple}
FORWARD: tuple[type, ...] = (type(iter([])), type(iter(())), type(iter(deque[int]())))
BACKWARD = type(reversed([0]))
WALKERS = frozenset({*FORWARD, BACKWARD, zip, enumerate})


class Cursor(NamedTuple):
    walked: object
    position: int
    is_zip: bool
    variable: str | None
    # The variable holds the item, and not its index.
    holds_item: bool


@dataclass(eq=False)
class Loop:
    target: ast.expr
    variables: list[str]
    # In a loop over a range, the names that the body indexes with the loop's variable.
    indexed: list[str]

    @staticmethod
    def of(node: ast.For | ast.AsyncFor) -> "Loop":
        indexed = []
        match node.target, node.iter:
            case ast.Name(variable), ast.Call(ast.Name("range")):
                for part in ast.walk(node):
                    match part:
                        case ast.Subscript(ast.Name(name), ast.Name(index)) if index == variable:
                            indexed.append(name)
        variables = [part.id for part in ast.walk(node.target) if isinstance(part, ast.Name)]
        return Loop(node.target, variables, list(dict.fromkeys(indexed)))

    def cursors(self, iterator: object, local_names: Any, global_names: Any) -> list[Cursor]:
        """At the start of a pass."""
        if not (self.indexed and isinstance(self.target, ast.Name)):
            return list(positions(iterator, self.target, False))
        variable = self.target.id
        index, *lists = (local_names.get(name, global_names.get(name)) for name in (variable, *self.indexed))
        if type(index) is not int or not 0 <= index < 2**31:
            return []
        return [Cursor(walked, index, False, variable, False) for walked in lists if type(walked) in SEQUENCES]


def start(iterable: Any) -> Any:
    """What the loop walks in place of `iterable`. For a list it is the iterator that Python would make."""
    return iter(iterable) if type(iterable) in SEQUENCES else iterable


def positions(iterator: Any, target: ast.expr | None, is_zip: bool) -> Iterator[Cursor]:
    # A built-in iterator tells pickle its list and its index, so these hold however the list has changed.
    kind = type(iterator)
    variable = target.id if isinstance(target, ast.Name) else None
    if kind is zip:
        inner = iterator.__reduce__()[1][:8]
        for part, part_target in zip(inner, unpack(target, len(inner))):
            yield from positions(part, part_target, True)
    elif kind is enumerate:
        yield from positions(iterator.__reduce__()[1][0], unpack(target, 2)[1], is_zip)
    elif kind in FORWARD or kind is BACKWARD:
        match iterator.__reduce__():
            case _, (walked,), index:
                index += 1 if kind is BACKWARD else -1
            case _, (walked, index):
                index -= 1
            case _ if kind is BACKWARD and (held := get_referents(iterator)):
                # At the list's first item, Python 3.14 tells pickle only that nothing is left.
                walked, index = held[0], 0
            case _:
                return
        if index >= 0:
            yield Cursor(walked, index, is_zip, variable, True)


def unpack(target: ast.expr | None, count: int) -> list[ast.expr | None]:
    if isinstance(target, ast.Tuple | ast.List) and len(target.elts) == count:
        return list(target.elts)
    return [None] * count
