"""Runs programs with nothing of Kibitz around them, as the oracle for the judge of War.

`run` takes one program on its input, and perhaps the answers to its questions as an argument.
 `mutants` takes a right one, and prints its changed forms, each with
whether it prints other numbers than the right one on some seed.
"""

import ast
import contextlib
import copy
import io
import json
import os
import random
import re
import sys
import tempfile
import time
import traceback


class StillRunning(BaseException):
    pass


def run(source, max_lines, seed=None):
    def trace(frame, event, _):
        nonlocal max_lines
        max_lines -= 1
        if max_lines < 0:
            stop()
        return trace if frame.f_code.co_filename == "war.py" else None

    def stop():
        if seed is not None:
            raise StillRunning
        # The program may catch every exception.
        print(json.dumps({"printed": "", "error": "StillRunning", "line": None}), file=sys.__stdout__, flush=True)
        os._exit(0)

    printed, error, line = io.TextIOWrapper(io.BytesIO(), "utf-8"), None, None
    sys.stdin = io.StringIO(sys.argv[2] if len(sys.argv) > 2 else "\n" * 1_000_000 if "input" in source else "")
    random.seed(seed)
    module = type(sys)("__main__")
    sys.modules["__main__"] = module
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
        sys.settrace(trace)
        try:
            exec(compile(source, "war.py", "exec"), vars(module))
        except SystemExit:
            pass
        except BaseException as raised:
            places = traceback.extract_tb(raised.__traceback__)
            error, line = type(raised).__name__, [one.lineno for one in places if one.filename == "war.py"][-1]
        sys.settrace(None)
    printed.flush()
    return {"printed": printed.buffer.getvalue().decode(), "error": error, "line": line}


def compares_cards(node):
    sides = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
    return bool(sides) and all(isinstance(side, ast.Name | ast.Subscript) for side in sides)


def changes(node):
    """Slips in the play, as functions that make them in a copy of the node."""
    match node:
        case ast.Compare(ops=[ast.Gt() | ast.Lt() as old]) if compares_cards(node):
            others = (ast.GtE, ast.Lt) if isinstance(old, ast.Gt) else (ast.LtE, ast.Gt)
            yield from (lambda one, other=other: setattr(one, "ops", [other()]) for other in others)
        case ast.Compare(ops=[ast.NotEq()]) if compares_cards(node):
            yield lambda one: setattr(one, "ops", [ast.GtE()])
        case ast.List([_, _], ast.Load()):
            yield lambda one: one.elts.reverse()
            yield lambda one: one.elts.pop()
        case ast.Call(ast.Attribute(attr="pop"), [ast.Constant(0)]):
            yield lambda one: one.args.clear()
        case ast.Expr(ast.Call(ast.Attribute(attr="append"))):
            yield lambda one: setattr(one, "value", ast.Constant(None))


def on_tie(node):
    """The lines of an `if` that run when the cards are equal."""
    match node:
        case ast.If(ast.Compare(ops=[ast.Eq()]) as test, body) if compares_cards(test):
            return body
        case ast.If(ast.Compare(ops=[ast.NotEq()]) as test, _, body) if compares_cards(test):
            return body
        case ast.If(
            ast.Compare(ops=[ast.Gt() | ast.Lt()]), _, [ast.If(ast.Compare(ops=[ast.Gt() | ast.Lt()]), _, body)]
        ):
            return body
    return []


def mutants(source):
    tree = ast.parse(source)
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While | ast.FunctionDef)]
    plays = [loop for loop in loops if any(map(compares_cards, ast.walk(loop))) and "shuffle" not in ast.unparse(loop)]
    in_play = {node for loop in plays for node in ast.walk(loop)}
    prints = [node for node in in_play if isinstance(node, ast.Expr) and ast.unparse(node).startswith("print(")]
    in_play -= {node for call in prints for node in ast.walk(call)}
    # A list of the tied cards is no player's hand, so a slip in it is not wrong.
    tied = (node for branch in ast.walk(tree) for line in on_tie(branch) for node in ast.walk(line))
    in_play -= {node for node in tied if isinstance(node, ast.List | ast.Expr)}

    def numbers(text, seed):
        result = run(text, 20_000, seed)
        return result["error"] or re.findall(r"\d+", result["printed"])

    right = [numbers(source, seed) for seed in range(40)]
    for place, node in enumerate(ast.walk(tree)):
        for change in changes(node) if node in in_play else ():
            changed = copy.deepcopy(tree)
            change(list(ast.walk(changed))[place])
            text = ast.unparse(changed)
            yield {"source": text, "differs": any(numbers(text, seed) != own for seed, own in enumerate(right))}


if __name__ == "__main__":
    program = sys.stdin.read()
    time.sleep = lambda seconds: None
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        answer = run(program, 1_000_000) if sys.argv[1] == "run" else list(mutants(program))
    print(json.dumps(answer))
