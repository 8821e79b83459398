"""Reports which of the lesson's classes and methods a program has, and what it calls them."""

import ast
import inspect
from collections import deque
from collections.abc import Callable
from typing import Any

from .failures import describe
from .loading import MAX_LINES, MODULE_NAME, limited, load
from .names import attributes, cards_name, find
from .parsing import FILENAME, parse
from .terminal import Terminal, new_globals

SAMPLE_NAME = "frank"


def run(job: dict[str, Any], send: Callable[[object], object]) -> None:
    """The job's `members` has the lesson's names: those of the methods, by those of their classes."""
    try:
        tree = parse(job["source"])
    except SyntaxError as error:
        send({"broken": describe(error)})
        return
    stubs = lines_of_stubs(tree)
    program_globals = new_globals(MODULE_NAME)
    with Terminal().running(program_globals, 0):
        load(tree, program_globals, job["left_out"], send)
        own = {name: value for name, value in program_globals.items() if isinstance(value, type)}
        kinds = {wanted: own[name] for wanted in job["members"] if (name := find(wanted, own))}
        outline = {
            "classes": {
                wanted: describe_class(find(wanted, own), kind, job["members"][wanted], stubs)
                for wanted, kind in kinds.items()
            },
            "globals": [name for name in program_globals if type(name) is str and name.isascii()],
            "is_rank_first": "Card" in kinds and takes_rank_first(kinds["Card"]),
            "deck": describe_pile(lambda: kinds["Deck"]()),
            "hand": describe_pile(lambda: kinds["Hand"](SAMPLE_NAME)),
        }
    send({"outline": outline})


def lines_of_stubs(tree: ast.Module) -> set[int]:
    """The first lines of the functions that have nothing in them yet."""
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return {
        min([function.lineno, *(decorator.lineno for decorator in function.decorator_list)])
        for function in functions
        if all(is_placeholder(statement) for statement in function.body)
    }


def is_placeholder(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
    return False


def describe_class(name: str | None, kind: type, wanted: list[str], stubs: set[int]) -> dict[str, Any]:
    members = {}
    for lesson_name in wanted:
        for owner in kind.__mro__[:-1]:
            methods = {key: value for key, value in vars(owner).items() if callable(value) or type(value) is property}
            own_name = lesson_name if lesson_name.startswith("__") else find(lesson_name, methods)
            if own_name in methods:
                line = first_line(methods[own_name])
                members[lesson_name] = {
                    "name": own_name,
                    "line": line,
                    "is_written": line not in stubs,
                    "is_inherited": owner is not kind,
                    "is_property": type(methods[own_name]) is property,
                }
                break
    return {"name": name, "members": members}


def first_line(member: object) -> int | None:
    """A method that `dataclass` or the like has made has none."""
    code = getattr(member.fget if isinstance(member, property) else member, "__code__", None)
    return code.co_firstlineno if code and code.co_filename == FILENAME else None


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
