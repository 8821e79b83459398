"""Keeps what a program held at its last step, and says what has changed since."""

import ast
from itertools import chain
from types import FrameType
from typing import Any

from .layout import Layout
from .moves import NEW, UNKNOWN, Moves, Value
from .names import MISSING, Names, part_name
from .rows import Row, is_same, place_among, place_of, places_in
from .texts import MAX_ITEMS, SCALARS, is_card
from .values import Values

MAX_VARIABLES = 40
# A card that a function returns is shown under this name, on its way to the caller.
RETURNED = "return"

# The fields of a step, as `trace/step.rs` reads them.
Step = dict[str, Any]


class State:
    def __init__(self, global_names: dict[str, Any]) -> None:
        self.values = Values()
        self.names = Names(global_names, self.values)
        self.layout = Layout(self.names)
        self.returned: object = None
        # By the identity of their lists.
        self.rows: dict[int, Row] = {}
        self.lists: dict[str, Any] = {}
        self.variables: dict[str, Any] = {}
        self.texts: dict[str, str] = {}
        # How many lists and how many variables are left out.
        self.hidden = (0, 0)

    def whole(self) -> Step:
        """A step that makes this state from nothing."""
        return {
            "described": self.values.described(),
            "names": self.layout.names,
            "piles": self.layout.piles,
            "rows": [row.sent([]) for row in self.rows.values()],
            "variables": [(name, text, NEW) for name, text in self.texts.items()],
            "hidden": self.hidden,
        }

    def summary(self) -> object:
        """What is shown, without the identities, which differ from run to run."""
        texts = [entry.description.text for entry in self.values.entries.values()]
        return texts, self.layout.names, [(row.length, row.texts) for row in self.rows.values()], self.texts

    def adopt(self, rows: list[tuple[int, list[str]]]) -> None:
        """Takes over the rows of an earlier run, so that they keep their order on the page."""
        self.layout.adopt(rows)
        self.names.earlier_rows = {label for _, labels in rows for label in labels}

    def update(self, step: Step, frames: list[FrameType], statements: list[ast.stmt], taken: dict[str, Value]) -> None:
        """Puts the changes into `step`. They are the work of `statements`, or of a loop that has `taken` cards."""
        values, names = self.values, self.names
        if values.entries and values.refresh():
            names.forget()
        rows, changed = self.read_rows(step, frames)
        if values.nested and any(self.has_deepened(row) for row in changed):
            names.forget()
            rows, changed = self.read_rows(step, frames)
        names.earlier_rows = None
        variables = names.variables
        if self.returned is not None:
            variables, self.returned = {**variables, RETURNED: self.returned}, None
        hidden = (self.layout.hidden, max(len(variables) - MAX_VARIABLES, 0))
        if hidden != self.hidden:
            step["hidden"] = self.hidden = hidden
        if hidden[1]:
            variables = dict(list(variables.items())[-MAX_VARIABLES:])
        moved: dict[int, list[Any]] = {}
        needs_replay = (
            not all(row.has_objects for row in changed)
            if changed
            else statements and type(statements[0]) is not ast.Expr
        )
        if statements and needs_replay:
            moved, taken = self.replay(statements, rows, self.layout.lists, variables)
        if changed:
            step["rows"] = [row.sent(self.places(row, rows, moved)) for row in changed]
        self.update_variables(step, variables, taken)
        self.rows, self.lists = rows, self.layout.lists
        if values.entries and values.is_crowded():
            values.keep_only({*map(id, chain(variables.values(), *(row.items for row in rows.values())))})
            names.forget()

    def read_rows(self, step: Step, frames: list[FrameType]) -> tuple[dict[int, Row], list[Row]]:
        """All the rows, and those of them that have changed."""
        self.names.read(frames, self.rows)
        self.layout.update(step)
        rows, changed = {}, []
        for number, source in self.layout.sources.items():
            row = self.rows.get(id(source))
            if row is None or row.number != number or not row.is_current(self.values):
                row = Row(number, source, self.values)
                changed.append(row)
            rows[id(source)] = row
        return rows, changed

    def has_deepened(self, row: Row) -> bool:
        """It has got an item that leads to further lists."""
        is_unopened = not row.is_flat and id(row.source) not in self.names.opened
        return is_unopened and not self.values.nested.keys().isdisjoint(map(id, row.items))

    def receiver_text(self, receiver: object) -> str:
        """A method's `self`: `@` and the row of a pile, the reference of a card, or else a variable that holds it."""
        if id(receiver) in self.layout.pile_rows:
            return f"@{self.layout.pile_rows[id(receiver)]}"
        if is_card(receiver):
            return self.values.text(receiver)
        labels = (label for label, value in self.variables.items() if value is receiver)
        return next((label for label in labels if label.rpartition(".")[2] != "self"), "")

    def replay(
        self, statements: list[ast.stmt], rows: dict[int, Row], lists: dict[str, Any], variables: dict[str, Any]
    ) -> tuple[dict[int, list[Any]], dict[str, Value]]:
        """The cards of the lists that the statements have used, and what they have assigned to names."""
        moved: dict[int, list[Any]] = {}

        def look_up(node: ast.expr) -> Value:
            if isinstance(node, ast.Name):
                label = node.id
                if label in self.variables:
                    value = self.variables[label]
                    if type(value) is tuple and len(value) <= MAX_ITEMS:
                        return [(item, label) for item in value]
                    return (value, label)
            elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name):
                key = moves.value(node.slice)
                label = part_name(node.value.id, key[0] if type(key) is tuple else None)
            else:
                return UNKNOWN
            row = self.rows.get(id(self.lists.get(label)))
            if row is None or row.length > MAX_ITEMS:
                return UNKNOWN
            if id(row.source) not in moved:
                moved[id(row.source)] = row.cards()
            return moved[id(row.source)]

        moves = Moves(look_up)
        is_right = moves.play(statements)
        # The two refer to each other, which would keep the program's old values alive.
        del moves.look_up
        for name, value in moves.assigned.items():
            if name in lists and type(value) is list:
                moved[id(lists[name])] = value
            elif name in variables and type(value) is tuple:
                is_right = is_right and is_same(value, variables[name])
        if is_right and all(rows[source].fits(cards) for source, cards in moved.items() if source in rows):
            return moved, moves.assigned
        return {}, dict.fromkeys(moves.assigned, UNKNOWN)

    def earlier_place(self, value: object, rows: dict[int, Row]) -> str:
        """Where an object was: in a row that has changed since, or else in a variable, or else in any row."""
        changed = [row for source, row in self.rows.items() if rows.get(source) is not row]
        if place := place_among(value, changed):
            return place
        for name, held in reversed(self.variables.items()):
            if held is value:
                return name
        return place_among(value, self.rows.values())

    def places(self, row: Row, rows: dict[int, Row], moved: dict[int, list[Any]]) -> list[str]:
        before = self.rows.get(id(row.source))
        before = before or next((other for other in self.rows.values() if other.number == row.number), None)
        if row.has_objects:
            return row.places_by_identity(before, lambda item: self.earlier_place(item, rows))
        if id(row.source) in moved:
            return [card[1] if type(card) is tuple else NEW for card in moved[id(row.source)][:MAX_ITEMS]]
        return row.places_by_value(before)

    def place(self, source: object, index: int) -> str:
        row = self.rows.get(id(source))
        return places_in(row.number)[index] if row and index < len(row.items) else NEW

    def update_variables(self, step: Step, variables: dict[str, Any], assigned: dict[str, Value]) -> None:
        changes: list[tuple[str, str | None, str]] = []
        before, texts = self.variables, self.texts
        if before.keys() != variables.keys():
            for name in [name for name in before if name not in variables]:
                del texts[name]
                changes.append((name, None, NEW))
        for name, value in variables.items():
            is_same_value = before.get(name, MISSING) is value
            if type(value) in SCALARS:
                if name in assigned or not is_same_value:
                    text = self.values.text(value)
                    if name in assigned or texts.get(name) != text:
                        texts[name] = text
                        changes.append((name, text, place_of(assigned.get(name, UNKNOWN))))
            elif not is_same_value or name in assigned or self.values.has_changed:
                text = self.values.text(value)
                if not is_same_value or name in assigned or texts[name] != text:
                    texts[name] = text
                    changes.append((name, text, NEW if is_same_value else self.earlier_place(value, self.rows)))
        self.variables = variables
        if changes:
            step["variables"] = changes
