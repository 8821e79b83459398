"""Tells a student's piles from other objects, without running any of their methods."""

from itertools import islice
from typing import Any

from ..names import WORDS_FOR_CARD, attributes, cards_name, find, plain
from .texts import LISTS, is_card, plain_text

LOOKED_AT = 16


def pile_list_name(value: object) -> str | None:
    """The attribute that makes an object a pile: a list that holds cards, or that is named after them."""
    name = cards_name(value)
    if name is None or type(items := list_of(value, name)) not in LISTS:
        return None
    return name if plain(name).startswith(WORDS_FOR_CARD) or any(map(is_card, islice(items, LOOKED_AT))) else None


def list_of(pile: object, name: str) -> Any:
    """The list may be its class's."""
    scopes = (attributes(pile), *map(vars, type(pile).__mro__))
    return next(scope[name] for scope in scopes if name in scope)


def name_of(pile: object) -> str:
    held = attributes(pile)
    name = held.get(find("name", held) or "")
    return plain_text(name) if type(name) is str else ""


def has_other_attributes(pile: object, list_name: str) -> bool:
    """Its row shows only its cards and its name."""
    held = attributes(pile)
    return any(name not in (list_name, find("name", held)) for name in held)
