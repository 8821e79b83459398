"""Shows the hands that a user has typed in a program that has no dealing lines to write them on.

It serves only for watching. No verdict rests on it.
"""

import ast
import sys
from collections import deque
from collections.abc import Sequence
from typing import Any

from ..hooks import blocks_of, hook_call
from ..war.dealing_lines import PLAYERS

HOOK = "__kibitz_put_hands_in__"


class GivenHands:
    """Fills `peter` and `pavel` the first time that they are equally long after a statement outside a loop."""

    def __init__(self, hands: Sequence[Sequence[int]]) -> None:
        self._hands = hands
        # The line after which they have gone in.
        self.line: int | None = None

    def add_to(self, tree: ast.Module, program_globals: dict[str, Any]) -> None:
        program_globals[HOOK] = self._put_in
        add_hooks(tree)

    def _put_in(self, line: int) -> None:
        frame = sys._getframe(1)
        first, second = (frame.f_locals.get(name, frame.f_globals.get(name)) for name in PLAYERS)
        if self.line or not isinstance(first, list | deque) or not isinstance(second, list | deque):
            return
        if first is not second and len(first) == len(second) > 0:
            self.line = line
            for hand, cards in zip((first, second), self._hands):
                hand.clear()
                hand.extend(cards)


def add_hooks(node: ast.AST) -> None:
    for block in blocks_of(node):
        statements, block[:] = block[:], []
        for statement in statements:
            block.append(statement)
            if not isinstance(statement, ast.For | ast.While):
                add_hooks(statement)
            # Nothing may come between a docstring and an import from `__future__`.
            if not isinstance(statement, ast.ImportFrom) and statement is not docstring_of(node):
                block.append(hook_call(HOOK, statement.lineno))


def docstring_of(node: ast.AST) -> ast.stmt | None:
    match node:
        case ast.Module([ast.Expr(ast.Constant(str())) as docstring, *_]):
            return docstring
    return None
