"""Writes the two texts that a verdict can offer: one that has the given dealing lines, and one that sets a seed."""

import ast
from collections.abc import Sequence

from ..hooks import blocks_of
from ..parsing import parse
from .dealing_lines import PLAYERS, DealingLines, assignments_in, name_of, seat_of

DECK_NAMES = ("cards", "karte", "deck", "given_cards")


def with_given_lines(source: str, tree: ast.Module, line: int | None, names: Sequence[str]) -> str | None:
    """Deals as the starter does, just before the play. That starts at `line`, with the hands under these names.

    Gives nothing if there is no place where that would help.
    """
    lines = source.split("\n")
    own = own_dealing(tree)
    start = statement_on(tree, line) if line else own[0] if own else None
    start = start or next((node for node in tree.body if not isinstance(node, ast.Import | ast.ImportFrom)), None)
    if start is None or (not line and DealingLines(source, tree).has_hands):
        return None
    for statement in [] if line else own:
        for index in range(statement.lineno - 1, statement.end_lineno or 0):
            lines[index] = lines[index][: statement.col_offset] + "# " + lines[index][statement.col_offset :]
    taken = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    deck = next((name for name in DECK_NAMES if name not in taken), DECK_NAMES[-1])
    given = ["from random import shuffle", f"{deck} = list(range(1, 7)) * 2", f"shuffle({deck})"]
    given += [f"{PLAYERS[0]} = {deck}[:6]", f"{PLAYERS[1]} = {deck}[6:]"]
    given += [f"{name} = {player}" for name, player in zip(names, PLAYERS) if name != player]
    first_line = min(node.lineno for node in [start, *getattr(start, "decorator_list", ())])
    indent = lines[start.lineno - 1][: start.col_offset]
    lines[first_line - 1 : first_line - 1] = [indent + text for text in given]
    mended = "\n".join(lines)
    try:
        parse(mended)
    except SyntaxError:
        return None
    return mended


def statement_on(tree: ast.Module, line: int) -> ast.stmt | None:
    return next((node for node in ast.walk(tree) if isinstance(node, ast.stmt) and node.lineno == line), None)


def own_dealing(tree: ast.Module) -> list[ast.stmt]:
    """The first statements that give both players their cards, and the questions before them that only they need."""
    for block in (block for node in ast.walk(tree) for block in blocks_of(node)):
        dealing: list[ast.stmt] = []
        seats: set[int | None] = set()
        for index, statement in enumerate(block):
            if new := seats_dealt_by(statement) - seats:
                dealing.append(statement)
                seats |= new
            if len(seats) == len(PLAYERS):
                before = [one for one in block[:index] if one not in dealing]
                return sorted(dealing + needless_questions(before, block[index + 1 :]), key=lambda one: one.lineno)
    return []


def seats_dealt_by(statement: ast.stmt) -> set[int | None]:
    filled = (target for target, value in assignments_in(statement) if ast.unparse(value) != "[]")
    parts = (part for target in filled for part in (target.elts if isinstance(target, ast.Tuple) else [target]))
    return set(map(seat_of, parts)) - {None}


def needless_questions(before: list[ast.stmt], after: list[ast.stmt]) -> list[ast.stmt]:
    """The statements that depend on an `input`, if nothing later does."""
    dependent, names = [], {"input"}
    for statement in before:
        if names & names_in(statement, ast.Load):
            dependent.append(statement)
            names |= names_in(statement, ast.Store)
    is_needed = any((names - {"input"}) & names_in(statement, ast.Load) for statement in after)
    return [] if is_needed else dependent


def names_in(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, context)}


def with_seed_line(source: str, tree: ast.Module, seed: int) -> str:
    """Sets the seed where the program imports `random`, so that every line keeps its number."""
    lines = source.split("\n")
    for statement in tree.body:
        match statement:
            case ast.Import([ast.alias("random", alias)]):
                call = f"; {alias or 'random'}.seed({seed})"
            case ast.ImportFrom("random", [ast.alias("*")]):
                call = f"; seed({seed})"
            case ast.ImportFrom("random") | ast.Import() if "random" in ast.unparse(statement):
                call = f'; __import__("random").seed({seed})'
            case _:
                continue
        index, column = (statement.end_lineno or 0) - 1, statement.end_col_offset
        lines[index] = lines[index][:column] + call + lines[index][column:]
        return "\n".join(lines)
    uses_chance = any("random" in (name_of(node) or getattr(node, "module", None) or "") for node in ast.walk(tree))
    return f'__import__("random").seed({seed})\n{source}' if uses_chance else source
