"""Reports which of the lesson's classes and methods a program has, and what it calls them."""

import ast
import inspect
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import get_close_matches
from types import FrameType, FunctionType
from typing import Any

from ..failures import describe
from ..limits import guard_handlers
from ..loading import MAX_LINES, MODULE_NAME, limited, run_statement
from ..names import attributes, cards_name, find, plain
from ..parsing import FILENAME, parse
from ..terminal import Terminal, new_globals
from .text import functions_of, lines_of_stubs, outer_names, replacement, unused_lines

SAMPLE_NAME = "frank"
# `OldMaidGame` is a little less like `OldMaidHand` than this.
MIN_LIKENESS = 0.8
MAX_CARDS = 60


def run(job: dict[str, Any], send: Callable[[object], object]) -> None:
    """The job's `members` has the lesson's names: those of the methods, by those of their classes."""
    try:
        tree = parse(job["source"])
    except SyntaxError as error:
        send({"broken": describe(error)})
        return
    members, functions = job["members"], functions_of(tree)
    stubs, read_names = lines_of_stubs(functions), outer_names(functions)
    program_globals = new_globals(MODULE_NAME)
    terminal = Terminal()
    with terminal.running(program_globals, 0):
        unfinished = load_and_report(tree, program_globals, job["left_out"], terminal, send)
        own = {name: value for name, value in program_globals.items() if isinstance(value, type)}
        names = {wanted: name for wanted in members if (name := find(wanted, own))}
        kinds = {wanted: own[name] for wanted, name in names.items()}
        outline = {
            "classes": {
                wanted: describe_class(names[wanted], kind, members[wanted], stubs) for wanted, kind in kinds.items()
            },
            "similar": similar_names(members.keys() - names.keys(), own.keys() - names.values()),
            "replaced": [found for wanted in members if (found := replacement(tree, wanted))],
            "globals": [name for name in program_globals if type(name) is str and name.isascii()],
            "read_names": sorted(read_names),
            "unused_lines": unused_lines(tree, unfinished),
            "is_rank_first": "Card" in kinds and takes_rank_first(kinds["Card"]),
            "deck": describe_pile(lambda: kinds["Deck"]()),
            "hand": describe_pile(lambda: kinds["Hand"](SAMPLE_NAME)),
            "deck_arguments": card_arguments(kinds),
        }
    send({"outline": outline})


def load_and_report(
    tree: ast.Module,
    namespace: dict[str, Any],
    left_out: list[int],
    terminal: Terminal,
    send: Callable[[object], object],
) -> set[int]:
    """Gives the lines of the statements that do not finish. It announces each statement, in case it never ends."""
    unfinished = set(left_out)
    for statement in guard_handlers(tree).body:
        if statement.lineno in left_out:
            continue
        send({"statement": statement.lineno})
        error = run_statement(statement, namespace)
        if error is not None:
            unfinished.add(statement.lineno)
            if not isinstance(error, SystemExit):
                follows_input = bool(terminal.input_lines)
                send(
                    {"skipped": {"line": statement.lineno, "failure": describe(error), "follows_input": follows_input}}
                )
    send("loaded")
    return unfinished


def similar_names(wanted: Iterable[str], own: Iterable[object]) -> dict[str, str]:
    """For each wanted name, one of the program's own that may be a misspelling of it."""
    spellings = {plain(name): name for name in own if type(name) is str}
    matches = {name: get_close_matches(plain(name), spellings, 1, MIN_LIKENESS) for name in wanted}
    return {name: spellings[close[0]] for name, close in matches.items() if close}


def describe_class(name: str, kind: type, wanted: list[str], stubs: set[int]) -> dict[str, Any]:
    members = {}
    for lesson_name in wanted:
        for owner in kind.__mro__[:-1]:
            methods = methods_of(owner)
            own_name = lesson_name if lesson_name.startswith("__") else find(lesson_name, methods)
            if own_name in methods:
                line = first_line(methods[own_name])
                members[lesson_name] = {
                    "name": own_name,
                    "line": line,
                    "is_written": line not in stubs,
                    "is_inherited": owner is not kind,
                    "is_property": type(methods[own_name]) is property,
                    "parameters": parameters_of(methods[own_name]),
                }
                break
    written = {name for name, method in methods_of(kind).items() if first_line(method)}
    unknown = written - {member["name"] for member in members.values()}
    return {"name": name, "members": members, "similar": similar_names(set(wanted) - members.keys(), unknown)}


def methods_of(kind: type) -> dict[str, Any]:
    return {name: value for name, value in vars(kind).items() if callable(value) or type(value) is property}


def first_line(member: object) -> int | None:
    """A method that `dataclass` or the like has made has none."""
    code = getattr(member.fget if isinstance(member, property) else member, "__code__", None)
    return code.co_firstlineno if code and code.co_filename == FILENAME else None


def parameters_of(method: object) -> dict[str, Any] | None:
    """Those after `self`. It gives nothing for a method without `self`, or with `*arguments`."""
    if not isinstance(method, FunctionType) or method.__code__.co_flags & inspect.CO_VARARGS:
        return None
    names = method.__code__.co_varnames[: method.__code__.co_argcount]
    if names[:1] != ("self",):
        return None
    return {"names": names[1:], "optional": len(method.__defaults__ or ())}


def takes_rank_first(card: type) -> bool:
    try:
        parameters = list(inspect.signature(card).parameters)
    except (TypeError, ValueError):
        return False
    return bool(find("rank", parameters[:1]) or find("suit", parameters[1:2]))


def describe_pile(make: Callable[[], object]) -> dict[str, Any] | None:
    """Gives nothing if it cannot be made. The pile's own check then shows why."""
    try:
        pile = limited(make, MAX_LINES)
        cards = cards_name(pile)
        names = [name for name, value in attributes(pile).items() if type(value) is str and value == SAMPLE_NAME]
        return {
            "cards": cards,
            "is_deque": type(getattr(pile, cards or "", None)) is deque,
            "name": names[0] if names else None,
        }
    except BaseException:
        return None


def card_arguments(kinds: dict[str, type]) -> list[list[int | None]]:
    """The two values that a new deck makes each card from, with `None` for one that is no small whole number."""
    made: list[list[Any]] = []

    def note(frame: FrameType) -> None:
        if frame.f_code is getattr(vars(kinds["Card"]).get("__init__"), "__code__", None):
            made.append([frame.f_locals.get(name) for name in frame.f_code.co_varnames[1:3]])

    with suppress(BaseException):
        deck = limited(kinds["Deck"], MAX_LINES, note)
        # The `__init__` of a dataclass is not in the program's text, and only stores its arguments.
        cards = getattr(deck, cards_name(deck) or "")
        made = made or [list(attributes(card).values())[:2] for card in cards if type(card) is kinds["Card"]]
    return [
        [int.__index__(value) if isinstance(value, int) and 0 <= value < 256 else None for value in arguments]
        for arguments in made[:MAX_CARDS]
        if len(arguments) == 2
    ]
