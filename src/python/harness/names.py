"""Finds the lesson's classes, methods and attributes under the names that a student has given them."""

import unicodedata
from collections import deque
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

# Shorter English names, then Turkish ones, then Slovenian ones.
ALIASES = {
    "Card": ("kart", "kagit", "karta"),
    "Deck": ("deste", "kup", "kupcek", "komplet", "paket"),
    "Hand": ("el", "roka"),
    "OldMaidHand": ("papazkacti", "papazkactieli", "rokacrnipeter", "crnipeterroka", "rokacrnegapetra"),
    "OldMaidGame": ("papazkactigame", "papazkactioyunu", "igracrnipeter", "crnipeterigra", "crnipeter"),
    "suit": ("tip", "barva"),
    "rank": ("deger", "vrednost"),
    "shuffle": ("karistir", "premesaj", "zmesaj", "mesaj"),
    "removeCard": ("remove", "cikar", "odstranikarto", "odstrani"),
    "popCard": ("pop", "cek", "vzemikarto", "vzemi"),
    "isEmpty": ("bosmu", "jeprazen", "jeprazna", "prazen"),
    "deal": ("dagit", "razdeli", "deli"),
    "addCard": ("add", "ekle", "dodajkarto", "dodaj"),
    "removeMatches": ("eslestir", "odstranipare", "odvrzipare"),
    "play": ("oyna", "igraj"),
}
WORDS_FOR_CARD = ("card", "kart", "kagit")


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """Without case, accents and underscores."""
    letters = unicodedata.normalize("NFD", name.replace("ı", "i").replace("_", ""))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).lower()


def find(wanted: str, names: Iterable[object]) -> str | None:
    """The student's name for the lesson's. The very name wins over another spelling, and that over an alias."""
    own = [name for name in names if type(name) is str]
    if wanted in own:
        return wanted
    for spelling in (wanted, *ALIASES.get(wanted, ())):
        for name in own:
            if plain(name) == plain(spelling) and not name.startswith("__"):
                return name
    return None


def attributes(value: object) -> dict[str, Any]:
    """What an object holds itself. This runs none of the student's code."""
    try:
        found = dict(object.__getattribute__(value, "__dict__"))
    except (AttributeError, TypeError):
        found = {}
    if found:
        return found
    kind = type(value)
    for name in getattr(kind, "_fields", None) or getattr(kind, "__slots__", ()):
        try:
            found[name] = object.__getattribute__(value, name)
        except AttributeError:
            pass
    return found


@lru_cache(maxsize=256)
def number_names(names: tuple[str, ...]) -> tuple[str, str]:
    return find("suit", names) or "", find("rank", names) or ""


def numbers_of(card: object) -> tuple[int, int] | None:
    """The suit and the rank of anything that has both as whole numbers."""
    held = attributes(card)
    suit, rank = map(held.get, number_names(tuple(held)))
    return (int.__index__(suit), int.__index__(rank)) if isinstance(suit, int) and isinstance(rank, int) else None


def cards_name(pile: object) -> str | None:
    """The attribute that holds a pile's cards: `cards`, its only list, or its likeliest. It may be its class's."""
    own = lists_in(attributes(pile))
    if name := named_or_only(own):
        return name
    shared = {name: items for kind in type(pile).__mro__ for name, items in lists_in(vars(kind)).items()}
    return named_or_only(shared) or likeliest(own)


def lists_in(held: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in held.items() if type(value) in (list, deque)}


def named_or_only(lists: dict[str, Any]) -> str | None:
    return find("cards", lists) or (next(iter(lists)) if len(lists) == 1 else None)


def likeliest(lists: dict[str, Any]) -> str | None:
    """Beside its cards a pile may keep names or discards. The cards are called so, or else were made first."""
    names = [
        name for name, items in lists.items() if type(name) is str and not (items and type(items[0]) in (int, str))
    ]
    return min(names, key=lambda name: not plain(name).startswith(WORDS_FOR_CARD), default=None)
