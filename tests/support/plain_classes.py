"""Runs classes with nothing of Kibitz around them, as the oracle for their judge.

`run` takes a program that ends with some calls, and reports what they do. `mutants` takes right classes, and
prints their changed forms. `faults` takes a list of classes, and says for each how it breaks the task, if it does.
"""

import ast
import builtins
import contextlib
import copy
import io
import itertools
import json
import random
import sys
from collections import Counter

# A whole game has some tens of thousands of events.
MAX_EVENTS = 1_000_000
MAX_HANDS = 500
CARDS = [(suit, rank) for suit in range(4) for rank in range(1, 14)]


class StillRunning(BaseException):
    pass


def plain(value):
    """A card becomes its two numbers."""
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, list):
        return [plain(item) for item in value]
    return [item for item in getattr(value, "__dict__", {}).values() if isinstance(item, int)][:2]


def run(program):
    first_call = program[: program.rindex("\n\n\n")].count("\n") + 2
    printed, held, lines, program_frame = [], set(), MAX_EVENTS, None

    def note_print(*values, **_):
        if sys._getframe(1).f_lineno > first_call:
            printed.append([plain(value) for value in values])

    def trace(frame, event, _):
        nonlocal lines
        lines -= 1
        if lines < 0:
            raise StillRunning
        return trace

    def note_hands(frame, event, _):
        nonlocal program_frame
        if frame.f_code.co_filename != "cards.py" or frame.f_code.co_name == "__eq__":
            return None
        program_frame = program_frame or frame
        is_watched = program_frame.f_lineno > first_call and len(held) < MAX_HANDS
        if is_watched and hasattr(own := frame.f_locals.get("self"), "name"):
            held.add(json.dumps(plain(getattr(own, "cards", None))))
        return trace(frame, event, _)

    error, own_print, builtins.print, builtins.input = None, print, note_print, lambda *_: ""
    sys.settrace(note_hands)
    try:
        exec(compile(program, "cards.py", "exec"), {"__name__": "__main__"})
    except BaseException as raised:
        error = type(raised).__name__
    sys.settrace(None)
    builtins.print = own_print
    return {"printed": printed, "error": error, "held": [json.loads(cards) for cards in held]}


SWAPS = [
    (ast.Add, ast.Sub),
    (ast.Mod, ast.FloorDiv),
    (ast.Mult, ast.Add),
    (ast.Eq, ast.NotEq),
    (ast.Eq, ast.LtE),
    (ast.Lt, ast.LtE),
    (ast.Lt, ast.Gt),
    (ast.Gt, ast.GtE),
    (ast.In, ast.NotIn),
    (ast.And, ast.Or),
]
OTHER_OPERATORS = {kind: [b if a is kind else a for a, b in SWAPS if kind in (a, b)] for pair in SWAPS for kind in pair}


def replacements(node):
    """Slips in one node, as the nodes that take its place."""
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.BinOp(left, _, right):
            yield from (left, right)
        case ast.BoolOp(_, values):
            yield from values
        case ast.UnaryOp(_, operand) | ast.Subscript(operand, ast.Slice()):
            yield operand
        case ast.Subscript(items, _, ast.Load()):
            yield ast.Subscript(items, ast.Constant(0))
        case ast.List([first, second, *rest]) | ast.Tuple([first, second, *rest], ast.Load()):
            yield type(node)([second, first, *rest])
            yield type(node)([first, second, *rest][::-1])
        case ast.Call(function, [first, second]):
            yield from (ast.Call(function, [second, first], []), ast.Call(function, [second], []))
        case ast.Call(ast.Attribute(attr="pop") as function, []):
            yield ast.Call(function, [ast.Constant(0)], [])
        case ast.Name("self" | "other" as name):
            yield ast.Name("other" if name == "self" else "self")
        case ast.If(_, body, otherwise):
            yield from (ast.If(ast.Constant(truth), body, otherwise) for truth in (True, False))
        case ast.While(test, body):
            yield ast.If(test, body, [])
        case ast.Expr() | ast.Assign() | ast.AugAssign() | ast.Return() | ast.Break():
            yield ast.Pass()
    yield from (other() for other in OTHER_OPERATORS.get(type(node), ()))


def places(node, has_other=False):
    """Each node below this one, with a function that puts another in its place."""
    has_other = has_other or isinstance(node, ast.FunctionDef) and "other" in ast.unparse(node.args)
    for field, value in ast.iter_fields(node):
        for index, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(child, ast.AST) and (has_other or not isinstance(child, ast.Name)):
                yield (child, value, index) if index is not None else (child, vars(node), field)
                yield from places(child, has_other)


def mutants(source):
    tree = ast.parse(source)
    tree.body = [node for node in tree.body if isinstance(node, ast.ClassDef | ast.Import | ast.ImportFrom)]
    texts = []
    for kind in tree.body:
        for node, holder, key in list(places(kind)):
            for other in replacements(copy.copy(node)):
                holder[key] = other
                texts.append(ast.unparse(tree) + "\n")
            holder[key] = node
    return [text for text in dict.fromkeys(texts) if text != ast.unparse(tree) + "\n"]


def method(owner, *names):
    return next(getattr(owner, name) for name in names if hasattr(owner, name))


def check_cards(own, right):
    card = own["Card"]
    # The two names may come in either order, and without a space.
    letters = [[sorted(str(kind(*one)).replace(" ", "")) for one in CARDS] for kind in (card, right["Card"])]
    assert letters[0] == letters[1], "names"
    pairs = list(itertools.product(CARDS, CARDS))
    assert all(bool(card(*a) == card(*b)) == (a == b) for a, b in pairs), "equality"
    less = [bool(card(*a) < card(*b)) for a, b in pairs]
    keys = (lambda one: one, lambda one: (one[0], (one[1] - 2) % 13))
    assert any(less == [key(a) < key(b) for a, b in pairs] for key in keys), "order"


def check_piles(own):
    def numbers(pile):
        return [tuple(plain(card)) for card in pile.cards]

    def holding(pile, cards):
        pile.cards = [own["Card"](*card) for card in cards]
        return pile

    assert sorted(numbers(own["Deck"]())) == CARDS, "a new deck"
    orders, deck = Counter(), own["Deck"]()
    for _ in range(4800):
        holding(deck, CARDS[:4]).shuffle()
        orders[tuple(numbers(deck))] += 1
    assert len(orders) == 24 and all(130 < count < 270 for count in orders.values()), "shuffle"
    for _ in range(100):
        cards, card = random.sample(CARDS, random.randint(1, 30)), random.choice(CARDS)
        for pile in holding(own["Deck"](), cards), holding(own["Hand"]("Ana"), cards):
            assert "__str__" not in vars(own["Deck"]) or all(str(one) in str(pile) for one in pile.cards), "printing"
        assert bool(method(holding(deck, cards), "removeCard", "remove")(own["Card"](*card))) == (card in cards)
        assert numbers(deck) == [other for other in cards if other != card], "removing"
        hands, count = [own["Hand"]("Ana") for _ in range(random.randint(1, 5))], random.randint(0, 35)
        holding(deck, cards).deal(hands, count)
        dealt = cards[::-1][:count]
        assert [numbers(hand) for hand in hands] == [dealt[at :: len(hands)] for at in range(len(hands))], "dealing"
        hand = holding(own["OldMaidHand"]("Ana"), cards)
        single = [card for card in cards if (3 - card[0], card[1]) not in cards]
        assert method(hand, "removeMatches", "remove_matches")() * 2 == len(cards) - len(single), "counting pairs"
        assert numbers(hand) == single, "removing pairs"


def check_games(own):
    """It knows the moves from the calls that add a card, so it works only for the sample classes."""
    add = method(own["Hand"], "addCard", "add")
    owners, hands, draws, deals = {}, {}, [], set()

    def noting_add(hand, card):
        key, hands[hand.name] = tuple(plain(card)), hand
        if key in owners:
            assert len(owners) == 51 and hand.cards and len(draws) < 2000, "a draw"
            for held in hands.values():
                numbers = [plain(card) for card in held.cards]
                assert not any([3 - suit, rank] in numbers for suit, rank in numbers), "a pair is kept"
            draws.append((hand.name, owners[key], {name for name in hands if hands[name].cards} | {owners[key]}))
        elif len(owners) == 10:
            deals.add(tuple(owners))
        owners[key] = hand.name
        add(hand, card)

    def after(name, ring, playing):
        return next(other for other in (ring * 2)[ring.index(name) + 1 :] if other in playing)

    setattr(own["Hand"], add.__name__, noting_add)
    for players in list(range(2, 9)) * 6:
        names = list("ABCDEFGH"[:players])
        for found in owners, hands, draws:
            found.clear()
        own["OldMaidGame"]().play(names[:])
        assert sorted(hands) == names and sum(len(hand.cards) for hand in hands.values()) == 1, "the end"
        rings = names, names[::-1]
        assert all(any(after(to, ring, playing) == source for ring in rings) for to, source, playing in draws), "side"
        turns = list(itertools.pairwise(draws))
        assert any(all(after(a[0], ring, b[2]) == b[0] for a, b in turns) for ring in rings), "the order of turns"
    assert len(deals) == 42, "shuffling the deck"


def fault(source, right_source):
    own, right = {}, {}
    random.seed(1)
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(source, own)
            exec(right_source, right)
            check_cards(own, right)
            check_piles(own)
            check_games(own)
    except Exception as error:
        return repr(error)
    return None


if __name__ == "__main__":
    text = sys.stdin.read()
    match sys.argv[1]:
        case "run":
            print(json.dumps(run(text)))
        case "mutants":
            print(json.dumps(mutants(text)))
        case "faults":
            right_source, sources = json.loads(text)
            print(json.dumps([fault(source, right_source) for source in sources]))
