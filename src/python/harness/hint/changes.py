"""The kinds of change that a hint can be, from the likeliest to the least likely."""

import ast
import re
from collections.abc import Callable, Iterator
from itertools import product

from . import additions, expressions, statements
from .program import Change, Edit, Program

Kind = Callable[[Program, ast.AST], Iterator[Change]]

# In a long program these are tried everywhere before any of the others.
USUAL_KINDS: tuple[Kind, ...] = (
    expressions.misspelt_name,
    expressions.other_comparison,
    expressions.slip_in_class,
    statements.indentation,
    statements.result_of_method,
    statements.missing_start,
    statements.missing_return,
    expressions.test_for_empty,
    statements.other_keyword,
    expressions.other_constant,
    expressions.other_operator,
    expressions.swapped,
    expressions.other_variable,
    expressions.other_attribute,
    expressions.other_function,
    statements.condition_for_else,
    additions.missing_item,
)
OTHER_KINDS: tuple[Kind, ...] = (
    expressions.other_brackets,
    expressions.variable_for_number,
    expressions.part_alone,
    statements.needless_branch,
    statements.other_result,
    statements.loop_for_branch,
    expressions.other_text,
    statements.guard_for_empty,
    additions.off_by_one,
    expressions.both_sides,
    additions.wrapped,
    additions.missing_operand,
    additions.negated,
    statements.missing_line,
    statements.moved_line,
    statements.needless_line,
)


def changed_texts(program: Program, rank_of: Callable[[ast.AST], int | None]) -> Iterator[str]:
    """The nodes of a lower rank come first, and one without a rank stays as it is."""
    ranks = {node: rank for node in program.nodes if hasattr(node, "lineno") and (rank := rank_of(node)) is not None}
    for kinds, rank in product((USUAL_KINDS, OTHER_KINDS), sorted(set(ranks.values()))):
        nodes = [node for node, own in ranks.items() if own == rank]
        for kind, node in product(kinds, nodes):
            for change in filter(None, kind(program, node)):
                yield program.changed(change)
                if repeated := everywhere(program, node, change):
                    yield program.changed(repeated)


def everywhere(program: Program, node: ast.AST, change: Change) -> Change:
    """The same change in the other places that have the same expression, since a slip is often made twice."""
    twins = program.twins(node)
    if not isinstance(node, ast.expr) or len(twins) not in (2, 3) or twins[0] is not node:
        return []
    start, end = program.span(node)
    if not all(start <= edit.start and edit.end <= end for edit in change):
        return []
    shifts = (program.span(twin)[0] - start for twin in twins)
    return [Edit(edit.start + shift, edit.end + shift, edit.text) for shift in shifts for edit in change]


def readable_texts(source: str, line: int) -> Iterator[str]:
    """The usual slips that keep Python from reading a line, or the one before it."""
    lines = source.split("\n")
    before = max((index for index in range(line - 1) if lines[index].strip()), default=line - 1)
    for index in dict.fromkeys((min(line, len(lines)) - 1, before)):
        indent, code, comment = split(lines[index])
        indents = sorted({split(other)[0] for other in lines if other.strip()} | {split(lines[before])[0] + "    "})
        head, colon = code.removesuffix(":"), ":" * code.endswith(":")
        codes = [code + ":", *(head + bracket + colon for bracket in ")]"), head[:-1] + colon]
        codes += [re.sub(r"(?<![=!<>])=(?!=)", "==", code, count=1), re.sub(r"^else if\b", "elif", code)]
        codes += [re.sub(r"^else (?=.*:$)", "elif ", code), re.sub(r"^print (.*)", r"print(\1)", code)]
        codes += [code.replace("=>", ">=").replace("=<", "<=").replace("<>", "!=")]
        for new in [*(indent + other for other in codes), *(other + code for other in indents)]:
            yield "\n".join([*lines[:index], new + comment, *lines[index + 1 :]])


def split(line: str) -> tuple[str, str, str]:
    """The indent, the code, and the comment with the spaces before it."""
    match = re.fullmatch(r"(\s*)(.*?)(\s*(?:#[^'\"]*)?)", line, re.DOTALL)
    return (match[1], match[2], match[3]) if match else ("", line, "")
