"""Runs a program on the cases of a teacher's exercise, and reports each case that it does not pass.

The fields of the jobs and of the replies are described in `checker/cases/run.rs`.
"""

from collections.abc import Callable
from typing import Any

from ..budget import Budget
from ..failures import describe
from ..parsing import parse
from .calls import Calls
from .forbidden import first_forbidden
from .form import Form
from .given import GivenLinesAreGone
from .script import Script
from .tests import Tests

CASES_TO_TRY = 100
FORMS: dict[str, type[Form]] = {"calls": Calls, "script": Script, "tests": Tests}


def form_of(exercise: dict[str, Any], budget: Budget) -> Form:
    return FORMS[exercise["form"]["kind"]](exercise, budget)


def run(job: dict[str, Any], send: Callable[[object], object]) -> None:
    source, exercise = job["source"], job["exercise"]
    try:
        tree = parse(source)
    except SyntaxError as error:
        send({"unreadable": describe(error)})
        return
    if job["forbids"] and (use := first_forbidden(source, tree, exercise["forbidden"], exercise["given"])):
        send({"forbidden": use})
        return
    form = form_of(exercise, Budget(send))
    form.seed = job["seed"]
    try:
        form.load(source, tree)
    except GivenLinesAreGone as gone:
        send({"given-lines-are-gone": gone.mended})
        return
    chosen = job["chosen"] or range(len(form.cases))
    if job["finds_cause"]:
        chosen = cause_of(form, source, chosen[-1], job["lines"])
    misses = run_cases(form, chosen, job)
    evidence = {**form.evidence(chosen), "earlier": list(chosen[:-1])} if job["wants_evidence"] else None
    remarks = {"missing": form.missing, "skipped": form.skipped, "replaced": form.replaced}
    send({"results": {**remarks, "misses": misses, "evidence": evidence}})


def run_cases(form: Form, chosen: range | list[int], job: dict[str, Any]) -> list[dict[str, Any]]:
    misses = []
    # For each part that has reached a limit, the length of text from which its cases are left out.
    too_long: dict[int, int] = {}
    for index in chosen:
        case = form.cases[index]
        part, length = case["part"], len(case["text"])
        if part in form.missing or length >= too_long.get(part, length + 1):
            continue
        if miss := form.run(index, job["lines"]):
            misses.append({"case": index, **miss.report(job["wants_evidence"])})
            if miss.has_reached_limit():
                too_long[part] = length if job["seeks_shorter"] else 0
        form.budget.show_life()
    return misses


def cause_of(form: Form, source: str, index: int, lines: int) -> list[int]:
    """The cases after which this one fails: one case if one is enough, and else all the earlier ones."""
    order = list(range(index + 1))
    shortest = sorted(range(len(form.cases)), key=lambda one: len(form.cases[one]["text"]))
    for earlier in [*shortest[:CASES_TO_TRY], *order[-CASES_TO_TRY:]]:
        form.load(source, parse(source))
        if form.cases[earlier]["part"] not in form.missing:
            form.run(earlier, lines)
            if form.run(index, lines):
                order = [earlier, index]
                break
        form.budget.show_life()
    form.load(source, parse(source))
    return order
