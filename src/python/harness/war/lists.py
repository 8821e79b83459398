"""Finds the lists in which a program may hold its deal or its result. It calls none of the program's code."""

import ast
import sys
from collections import Counter, deque
from collections.abc import Collection, Mapping
from itertools import islice
from types import CodeType, FrameType
from typing import Any

from ..failures import readable
from ..hooks import blocks_of, hook_call
from ..names import attributes

RETURN_HOOK = "__kibitz_return__"
LEAVE_HOOK = "__kibitz_leave__"
LOOK_HOOK = "__kibitz_look__"

# For the end of the program, and again for its functions' first returns.
MAX_LISTS = 100
MAX_ITEMS = 120
MAX_TEXT = 60
# A list may be this deep inside objects, dicts and other lists, as `game.players[0].cards` is.
MAX_DEPTH = 3
# A container with more is no pair of hands, and no record of a player.
MAX_PARTS = 8
# A function may be called for the program's own tests first, and a program may play several games.
LOOKS_AT_FUNCTION = 8
LOOKS_AT_CHOSEN_LINE = 30

SEQUENCES = (list, deque, tuple)
SCALARS = frozenset((int, float, bool, str, type(None)))

# A `HeldList` of `run.rs`.
Found = dict[str, Any]


def add_return_hooks(tree: ast.Module) -> None:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Return) and node.value:
            function = ast.copy_location(ast.Name(RETURN_HOOK, ast.Load()), node)
            node.value = ast.copy_location(ast.Call(function, [node.value], []), node)
        elif isinstance(node, ast.FunctionDef):
            start = int(ast.get_docstring(node) is not None)
            if body := node.body[start:]:
                node.body[start:] = [ast.copy_location(ast.Try(body, [], [], [hook_call(LEAVE_HOOK)]), node)]


class Results:
    """The lists at the end of the program, and at the first and the last return of each function."""

    def __init__(self) -> None:
        self._at_first_returns: list[Found] = []
        self._last_returns: dict[CodeType, tuple[FrameType, object]] = {}
        self._returned: object = None
        self.hooks = {RETURN_HOOK: self._note_value, LEAVE_HOOK: self._leave}

    def _note_value(self, value: object) -> object:
        self._returned = value
        return value

    def _leave(self) -> None:
        """A function's first return has a round's result, or a recursion's. Its last has a game's."""
        frame, value, self._returned = sys._getframe(1), self._returned, None
        if frame.f_code not in self._last_returns:
            add_returned(self._at_first_returns, "first", frame, value)
        self._last_returns[frame.f_code] = (frame, value)

    def at_end(self, program_globals: Mapping[str, object]) -> list[Found]:
        found: list[Found] = []
        add_variables(found, "", program_globals)
        for returned in reversed(self._last_returns.values()):
            add_returned(found, "last", *returned)
        return found + self._at_first_returns


def add_looks(tree: ast.Module, lines: Collection[int]) -> None:
    """Makes the program show its lists before each statement on these lines, or before all if there are none."""
    loops = (node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While))
    looped = {line for loop in loops for line in range(loop.lineno + 1, (loop.end_lineno or 0) + 1)}
    for node in list(ast.walk(tree)):
        for block in blocks_of(node) if not isinstance(node, ast.ClassDef) else ():
            statements, block[:] = block[:], []
            times = LOOKS_AT_FUNCTION if isinstance(node, ast.FunctionDef) else 1
            for statement in statements:
                if not is_declaration(statement):
                    if not lines or statement.lineno in lines:
                        times = LOOKS_AT_CHOSEN_LINE if lines else times
                        block.append(hook_call(LOOK_HOOK, statement.lineno, times, statement.lineno in looped))
                    times = 1
                block.append(statement)


def is_declaration(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant()) | ast.Import() | ast.ImportFrom() | ast.Global() | ast.Nonlocal():
            return True
    return False


class Looks:
    """The lists that the program holds before some of its statements. A look that shows nothing new is left out."""

    def __init__(self) -> None:
        self.found: list[dict[str, Any]] = []
        self._counts: Counter[int] = Counter()
        self.hooks = {LOOK_HOOK: self._look}

    def _look(self, line: int, times: int, is_in_loop: bool) -> None:
        if self._counts[line] < times:
            self._counts[line] += 1
            frame = sys._getframe(1)
            lists: list[Found] = []
            add_variables(lists, "", {**frame.f_globals, **frame.f_locals})
            if lists and not (self.found and self.found[-1]["lists"] == lists):
                self.found.append({"line": line, "is_in_loop": is_in_loop, "lists": lists})


def add_returned(found: list[Found], which: str, frame: FrameType, value: object) -> None:
    code = frame.f_code
    scope = f"{which} {code.co_firstlineno}"
    add(found, scope, f"{code.co_name}()", value, MAX_DEPTH)
    add_variables(found, scope, frame.f_locals)


def add_variables(found: list[Found], scope: str, variables: Mapping[str, object]) -> None:
    for name, value in variables.items():
        if not callable(value) and type(value) not in SCALARS and type(name) is str and name[:2] != "__":
            add(found, scope, name, value, MAX_DEPTH)


def add(found: list[Found], scope: str, name: str, value: Any, depth: int) -> None:
    if len(found) >= MAX_LISTS or type(value) in SCALARS:
        return
    parts: list[tuple[str, object]] = []
    if isinstance(value, SEQUENCES):
        base: Any = list if isinstance(value, list) else deque if isinstance(value, deque) else tuple
        items = list(islice(base.__iter__(value), MAX_ITEMS))
        are_cards = all(type(item) is int and -1000 < item < 1000 for item in items)
        shown = items if are_cards else list(map(shown_item, items))
        # Python has one empty tuple for all, so two of them are not one list under two names.
        identity = None if base is tuple else id(value)
        found.append({"scope": scope, "name": readable(name[:MAX_TEXT]), "identity": identity, "items": shown})
        if not are_cards and len(items) <= MAX_PARTS:
            parts = [(f"[{index}]", item) for index, item in enumerate(items)]
    elif isinstance(value, dict):
        parts = [(f"[{text_of(key)}]", item) for key, item in islice(dict.items(value), MAX_PARTS)]
    elif type(value).__module__ == "__main__":
        parts = [(f".{key}", item) for key, item in islice(attributes(value).items(), MAX_ITEMS)]
    if depth:
        for suffix, part in parts:
            add(found, scope, name + suffix, part, depth - 1)


def shown_item(item: object) -> int | str:
    return item if type(item) is int and -1000 < item < 1000 else text_of(item)


def text_of(item: Any, depth: int = 2) -> str:
    """As `repr`, but short."""
    kind = type(item)
    if kind in (list, tuple) and depth:
        inner = ", ".join(text_of(part, depth - 1) for part in item[:MAX_PARTS])
        inner += ", ..." if len(item) > MAX_PARTS else "," if kind is tuple and len(item) == 1 else ""
        text = f"[{inner}]" if kind is list else f"({inner})"
    elif kind in SCALARS and not (kind is int and item.bit_length() > 64):
        text = repr(item[:MAX_TEXT] if kind is str else item)
    else:
        text = f"<{kind.__name__}>"
    return readable(text[:MAX_TEXT])
