"""Writes values as literals, and compares them."""

import math
import re
from typing import Any

TOLERANCE = 1e-9
NUMBER = re.compile(r"(?:(?<![\w)\]])-)?\d+(?:\.\d+)?(?:[eE][+-]\d+)?")

# These stand in a case's `expected` beside the names of variables and parameters.
RESULT, LINES, NUMBERS = "(result)", "(lines)", "(numbers)"


class NoLiteralError(Exception):
    def __init__(self, value: object) -> None:
        super().__init__(repr(value) if isinstance(value, float) else type(value).__name__)


def literal(value: Any, is_canonical: bool = False) -> str:
    """A text that Python reads back as an equal value. The canonical text is the same for all equal values."""
    kind = type(value)
    if kind is int or value is None:
        return repr(value)
    if isinstance(value, list | tuple):
        items = ", ".join([literal(item, is_canonical) for item in value])
        return f"[{items}]" if isinstance(value, list) else f"({items},)" if len(value) == 1 else f"({items})"
    if kind in (str, bytes):
        return repr(value)
    if kind is bool or (kind is float and math.isfinite(value)):
        return repr(value) if not is_canonical else str(int(value)) if value == int(value) else f"{value:.9g}"
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(literal(item, is_canonical) for item in value)) + "}" if value else "set()"
    if isinstance(value, dict):
        pairs = [f"{literal(key, is_canonical)}: {literal(item, is_canonical)}" for key, item in value.items()]
        return "{" + ", ".join(sorted(pairs) if is_canonical else pairs) + "}"
    raise NoLiteralError(value)


def shown(value: object, is_canonical: bool = False) -> str:
    """Any value as a text, without a call of the program's own methods."""
    try:
        return literal(value, is_canonical)
    except Exception:
        if isinstance(value, list):
            return "[" + ", ".join("[...]" if isinstance(item, list) else shown(item) for item in value) + "]"
        return repr(value) if type(value) in (float, range, complex) else f"<{type(value).__name__}>"


def are_equal(found: Any, expected: Any) -> bool:
    """As `==`, but floats may differ a little, also inside lists, tuples and dictionaries."""
    if found == expected:
        return True
    if isinstance(found, int | float) and isinstance(expected, int | float):
        has_float = isinstance(found, float) or isinstance(expected, float)
        return has_float and math.isclose(found, expected, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    if type(expected) in (list, tuple) and isinstance(found, type(expected)):
        return len(found) == len(expected) and all(map(are_equal, found, expected))
    if type(expected) is dict and isinstance(found, dict):
        return found.keys() == expected.keys() and all(are_equal(found[key], expected[key]) for key in expected)
    return False


def lines_in(printed: str) -> list[str]:
    return [line.rstrip() for line in printed.splitlines() if line.strip()]


def numbers_in(printed: str) -> list[float]:
    return [int(text) if text.lstrip("-").isdigit() else float(text) for text in NUMBER.findall(printed)]
