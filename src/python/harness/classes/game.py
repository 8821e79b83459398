"""Watches a game of cards, and reports what the hands hold whenever one of them grows or shrinks."""

import sys
from collections.abc import Callable
from itertools import islice
from types import FrameType, FunctionType
from typing import Any

from ..failures import describe, readable
from ..limits import LimitReached
from ..loading import Discarded
from ..names import attributes, cards_name
from ..parsing import FILENAME
from .values import Numbers, Values

# A game of Old Maid has a few hundred steps.
MAX_STEPS = 6000
MAX_HANDS = 40
MAX_CARDS = 60
MAX_TEXTS = 5
MAX_LINES_WITHOUT_A_STEP = 200_000
# A game whose cards still move after so many lines is slow, and need not be endless.
MAX_LINES_IN_ALL = 20_000_000
LINES_A_MESSAGE = 20_000
CONSTRUCTORS = ("__init__", "__post_init__")

# The cards of each hand, by its place.
Held = dict[int, set[Numbers | None]]


class Watcher:
    """It finds the hands through the calls of their methods, since a game may keep them in no attribute."""

    def __init__(self, card_class: Any, hand_class: Any, values: Values, send: Callable[[object], object]) -> None:
        self._hand_class = hand_class
        # Most calls are of a card's methods. They move no card, and the other checks have shown that they end.
        methods = getattr(card_class, "__dict__", {}).values()
        self._card_codes = {id(method.__code__) for method in methods if type(method) is FunctionType}
        self._card_of = values.remembering()
        self._send = send
        self._seen: dict[int, object] = {}
        self._hands: list[object] = []
        self._attributes: list[str] = []
        self._sizes: list[int] = []
        self._steps: list[list[tuple[int, list[Numbers | None]]]] = []
        self._held: Held = {}
        self._before_last_step: tuple[Held, int] | None = None
        self._lines = 0
        self._line_of_last_step = 0

    def watch(self, play: Callable[[], object]) -> dict[str, Any]:
        """Gives a `Game` of `game/mod.rs`."""
        failure, has_exited = None, False
        sys.stdout = sys.stderr = Discarded()
        try:
            sys.settrace(self._on_call)
            try:
                play()
            finally:
                sys.settrace(None)
        except SystemExit:
            has_exited = True
        except BaseException as error:
            failure = describe(error)
        hands = [
            [readable(text) for text in attributes(hand).values() if type(text) is str][:MAX_TEXTS]
            for hand in self._hands
        ]
        return {"hands": hands, "steps": self._steps, "failure": failure, "has_exited": has_exited}

    def _on_call(self, frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if id(code) in self._card_codes or code.co_filename != FILENAME:
            return None
        owner = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
        if id(owner) not in self._seen and self._hand_class in type(owner).__mro__:
            self._seen[id(owner)] = owner
            if code.co_name in CONSTRUCTORS:
                return self._until_made(owner)
            self._follow(owner)
        return self._look

    def _until_made(self, hand: object) -> Any:
        """A new hand may hold a whole deck for a moment, if it calls its parent's `__init__`."""

        def on_event(frame: FrameType, event: str, value: Any) -> Any:
            self._count_line()
            if event == "return":
                self._follow(hand)
            return on_event

        return on_event

    def _follow(self, hand: object) -> None:
        if len(self._hands) < MAX_HANDS and (name := cards_name(hand)):
            self._hands.append(hand)
            self._attributes.append(name)
            self._sizes.append(0)

    def _count_line(self) -> None:
        self._lines += 1
        if self._lines % LINES_A_MESSAGE == 0:
            self._send("working")
            if self._lines - self._line_of_last_step > MAX_LINES_WITHOUT_A_STEP:
                raise LimitReached("lines")
            if self._lines > MAX_LINES_IN_ALL:
                raise LimitReached("time")

    def _look(self, frame: FrameType, event: str, value: Any) -> Any:
        self._count_line()
        try:
            sizes = list(map(len, map(getattr, self._hands, self._attributes)))
        except (AttributeError, TypeError):
            # A hand has no list at this moment.
            return self._look
        if sizes != self._sizes:
            self._add_step(sizes)
        return self._look

    def _add_step(self, sizes: list[int]) -> None:
        changed = [place for place, size in enumerate(sizes) if size != self._sizes[place]]
        lists = [(place, getattr(self._hands[place], self._attributes[place])) for place in changed]
        step = [(place, list(map(self._card_of, islice(cards, MAX_CARDS)))) for place, cards in lists]
        is_one_added = len(changed) == 1 and sum(sizes) > sum(self._sizes)
        before, self._sizes = self._held, sizes
        self._held = before | {place: set(cards) for place, cards in step}
        # A card that is taken out and put straight back, as in some shuffles, has not moved.
        if is_one_added and self._before_last_step and self._before_last_step[0] == self._held:
            self._steps.pop()
            self._line_of_last_step, self._before_last_step = self._before_last_step[1], None
            return
        self._steps.append(step)
        self._before_last_step, self._line_of_last_step = (before, self._line_of_last_step), self._lines
        if len(self._steps) >= MAX_STEPS:
            raise LimitReached("lines")
