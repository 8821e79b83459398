"""Runs a program's statements unseen, and then records calls as if they were typed at Python's prompt."""

import __future__

import ast
import io
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from types import CodeType

from ..failures import describe
from ..limits import LimitReached
from ..parsing import FILENAME
from ..terminal import GENERATOR, SEED
from .names import PROMPT_FILENAME
from .recorder import Recorder
from .steps import Site
from .texts import text_of

VALUE_ROOM = 200


class Nowhere(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def statements_of(tree: ast.Module, whole: CodeType) -> list[CodeType]:
    flags = whole.co_flags & __future__.annotations.compiler_flag
    return [compile(ast.Module([node], []), FILENAME, "exec", flags, dont_inherit=True) for node in tree.body]


def prepare(statements: list[CodeType], recorder: Recorder) -> None:
    with redirect_stdout(Nowhere()), redirect_stderr(Nowhere()):
        for statement in statements:
            with recorder.unrecorded(), suppress(BaseException):
                exec(statement, recorder.globals)
    recorder.state.names.hidden.update(recorder.globals)


def run_calls(calls: list[str], seed: int, recorder: Recorder) -> None:
    """Raises the error of the last call, and any limit."""
    SEED(GENERATOR, seed)
    recorder.parts.make_room()
    for number, call in enumerate(calls, 1):
        recorder.prompt = call
        try:
            print(">>>", call)
            run_call(call, recorder)
        except (Exception, SystemExit) as error:
            if number == len(calls):
                raise
            report(error, recorder)
        else:
            recorder.record(sys._getframe(), Site(0))


def run_call(call: str, recorder: Recorder) -> None:
    match ast.parse(call, PROMPT_FILENAME):
        case ast.Module([ast.Expr(expression)]):
            value = eval(compile(ast.Expression(expression), PROMPT_FILENAME, "eval"), recorder.globals)
            if value is not None:
                print(text_of(value, VALUE_ROOM))
        case statement:
            exec(compile(statement, PROMPT_FILENAME, "exec"), recorder.globals)


def report(error: BaseException, recorder: Recorder) -> None:
    with recorder.unrecorded():
        failure = describe(error)
    if "error" not in failure:
        raise LimitReached("memory")
    print(failure["error"]["text"])
    recorder.record_raise(error, {"failure": failure})
