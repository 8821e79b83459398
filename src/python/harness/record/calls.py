"""Describes the calls that are running, and tells which comparisons the program has asked for itself."""

from dis import opmap
from types import FrameType
from typing import Any, NamedTuple

from .names import STUDENT_FILENAMES
from .state import State, Step
from .texts import is_object

# Python calls these many times over for `in`, `remove`, `sort` and sets.
COMPARISONS = frozenset({"__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__hash__", "__cmp__"})
COMPARE, CONTAINS = opmap["COMPARE_OP"], opmap["CONTAINS_OP"]


class Call(NamedTuple):
    function: str
    # For a method, the class that it was found in, and its `self`.
    owner: str = ""
    receiver: Any = None


def call_of(frame: FrameType) -> Call:
    code = frame.f_code
    owner = code.co_qualname.rpartition(".")[0].rpartition(".")[2]
    if not owner.isidentifier():
        return Call(code.co_name)
    first = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
    is_self = is_object(first) and any(kind.__name__ == owner for kind in type(first).__mro__)
    return Call(code.co_name, owner, first if is_self else None)


class Stack:
    """The calls that are running, as the steps have told of them."""

    def __init__(self) -> None:
        self.running: dict[FrameType, Call] = {}
        self.texts: list[str] = []
        # The variables of the innermost call, if that is a method.
        self.locals = ""

    def move_to(self, functions: list[FrameType]) -> None:
        self.running = {frame: self.running.get(frame) or call_of(frame) for frame in functions}

    def update(self, step: Step, state: State) -> None:
        texts = [
            f"{function}\t{owner}"
            if receiver is None
            else f"{function}\t{owner}\t{type(receiver).__name__[:40]}\t{state.receiver_text(receiver)}"
            for function, owner, receiver in self.running.values()
        ]
        if texts != self.texts:
            kept = min(len(texts), len(self.texts))
            while texts[:kept] != self.texts[:kept]:
                kept -= 1
            step["returns"], step["calls"] = len(self.texts) - kept, texts[kept:]
            self.texts = texts
        frame = next(reversed(self.running), None)
        names = "\t".join(frame.f_locals) if frame and self.running[frame].receiver is not None else ""
        if names != self.locals:
            step["locals"] = self.locals = names


def is_explicit(comparison: FrameType) -> bool:
    """A statement has called it by its operator or its name."""
    caller = comparison.f_back
    if caller is None or caller.f_code.co_filename not in STUDENT_FILENAMES:
        return False
    code = caller.f_code
    if code.co_name in ("<lambda>", "<genexpr>"):
        return False
    operation = code.co_code[caller.f_lasti]
    return operation == COMPARE or (operation != CONTAINS and comparison.f_code.co_name in code.co_names)
