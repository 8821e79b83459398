"""Solutions to the exercise, right and wrong, each printing in a way of its own.

They are model-written. Run with a number of seeds, this gives the real output of each as JSON.
"""

import contextlib
import io
import json
import random
import sys
import traceback
from collections import deque

SOLUTIONS = []


def solution(mistake=None, in_pairs=True):
    return lambda play: SOLUTIONS.append((play, {"mistake": mistake, "in_pairs": in_pairs}))


def turn(peter, pavel):
    a, b = peter.pop(0), pavel.pop(0)
    if a > b:
        peter += [a, b]
    elif b > a:
        pavel += [b, a]
    return a, b


def winnings(pairs):
    new = [], []
    for a, b in pairs:
        if a != b:
            new[b > a].extend([max(a, b), min(a, b)])
    return new


def four_lines(peter, pavel, novi_peter, novi_pavel):
    print("Peter v začetku: ", peter)
    print("Pavel v začetku: ", pavel)
    print()
    print("Peter na koncu: ", novi_peter)
    print("Pavel na koncu: ", novi_pavel)


@solution()
def required_task_after_the_deck(peter, pavel):
    print("Karte:", peter + pavel)
    four_lines(peter, pavel, *winnings(zip(peter, pavel)))


@solution()
def required_task_in_bare_numbers(peter, pavel):
    hands = peter, pavel, *winnings(zip(peter, pavel))
    four_lines(*(", ".join(map(str, hand)) for hand in hands))


@solution()
def chatty_turns(peter, pavel):
    count = 0
    while peter and pavel:
        count += 1
        print(f"--- {count}. hamle ---")
        print(f"Oyuncu 1 ({len(peter)} kağıt): {peter}")
        print(f"Oyuncu 2 ({len(pavel)} kağıt): {pavel}")
        print("Açılan: {} ve {}".format(*turn(peter, pavel)))
    print(f"Oyun {count} hamlede bitti.")


@solution()
def table_between_the_hands(peter, pavel):
    print("Peter:", peter, "\nPavel:", pavel)
    while peter and pavel:
        print("Miza:", list(turn(peter, pavel)))
        print("Peter:", peter, "\nPavel:", pavel)
    print("Zmagovalčeve karte:", peter or pavel)


@solution()
def deques_before_and_after(peter, pavel):
    while peter and pavel:
        print("pred:", deque(peter), deque(pavel))
        turn(peter, pavel)
        print("po:", deque(peter), deque(pavel))


@solution()
def bare_with_a_bar(peter, pavel):
    print(*peter, "|", *pavel)
    while peter and pavel:
        turn(peter, pavel)
        print(*peter, "|", *pavel)


@solution()
def bare_without_labels(peter, pavel):
    while True:
        print(*peter)
        print(*pavel)
        print()
        if not (peter and pavel):
            break
        turn(peter, pavel)


@solution()
def rounds_in_one_list_with_the_end_twice(peter, pavel):
    print([peter, pavel])
    while peter and pavel:
        won = winnings(zip(peter, pavel))
        peter, pavel = peter[len(pavel) :] + won[0], pavel[len(peter) :] + won[1]
        print([peter, pavel])
    print("Konec:", [peter, pavel])


@solution()
def growing_lists_and_the_result(peter, pavel):
    print(peter, pavel)
    for count in range(1, 7):
        print(*winnings(list(zip(peter, pavel))[:count]))
    print("Rezultat:", *winnings(zip(peter, pavel)))


@solution(in_pairs=False)
def only_the_winners_hand(peter, pavel):
    print("Peter:", peter, "\nPavel:", pavel)
    while peter and pavel:
        a, b = turn(peter, pavel)
        if a != b:
            print(*(("Peter:", peter) if a > b else ("Pavel:", pavel)))


@solution(in_pairs=False)
def only_the_winners_new_list_and_the_result(peter, pavel):
    print(peter, pavel, sep="\n")
    new = [], []
    for a, b in zip(peter, pavel):
        if a != b:
            new[b > a].extend([max(a, b), min(a, b)])
            print(new[b > a])
    print(*new, sep="\n")


@solution(in_pairs=False)
def new_lists_and_then_the_hands(peter, pavel):
    print("Peter:", peter, "\nPavel:", pavel)
    while peter and pavel:
        won = winnings(zip(peter, pavel))
        print("novi_peter:", won[0], "\nnovi_pavel:", won[1])
        peter, pavel = peter[len(pavel) :] + won[0], pavel[len(peter) :] + won[1]
        print("Peter:", peter, "\nPavel:", pavel)


@solution("tie-to-first")
def greater_or_equal(peter, pavel):
    new = [], []
    for a, b in zip(peter, pavel):
        new[not a >= b].extend([max(a, b), min(a, b)])
    four_lines(peter, pavel, *new)


@solution("every-pair")
def two_loops(peter, pavel):
    four_lines(peter, pavel, *winnings((a, b) for a in peter for b in pavel))


@solution("last-pair-missed")
def range_too_short(peter, pavel):
    four_lines(peter, pavel, *winnings((peter[i], pavel[i]) for i in range(len(peter) - 1)))


@solution("shared-list")
def one_list_two_names(peter, pavel):
    novi_peter = novi_pavel = []
    for a, b in zip(peter, pavel):
        if a != b:
            (novi_peter if a > b else novi_pavel).extend([max(a, b), min(a, b)])
    four_lines(peter, pavel, novi_peter, novi_pavel)


@solution("nested-pairs")
def appends_tuples(peter, pavel):
    pairs = list(zip(peter, pavel))
    new = [(a, b) for a, b in pairs if a > b], [(b, a) for a, b in pairs if b > a]
    four_lines(peter, pavel, *new)


@solution("nested-pairs")
def appends_lists_by_turns(peter, pavel):
    for _ in range(40):
        print(peter, pavel)
        if not (peter and pavel):
            return
        a, b = peter.pop(0), pavel.pop(0)
        if a != b:
            (peter if a > b else pavel).append([max(a, b), min(a, b)])


@solution("loops-past-empty")
def or_for_and(peter, pavel):
    while peter or pavel:
        print(peter, pavel)
        turn(peter, pavel)


@solution("tie-not-removed")
def stuck_on_a_tie(peter, pavel):
    for _ in range(200):
        print(f"P1 = {peter}; P2 = {pavel}")
        if not (peter and pavel):
            return
        if peter[0] != pavel[0]:
            turn(peter, pavel)
    raise KeyboardInterrupt


@solution("winnings-on-top")
def inserts_at_the_front(peter, pavel):
    print(peter, pavel, sep="\n")
    for _ in range(200):
        if not (peter and pavel):
            return
        a, b = peter.pop(0), pavel.pop(0)
        for card in sorted([a, b], reverse=True) if a != b else []:
            (peter if a > b else pavel).insert(0, card)
        print(peter, pavel, sep="\n")
    raise KeyboardInterrupt


def output(play, seed):
    random.seed(seed)
    karte = list(range(1, 7)) * 2
    random.shuffle(karte)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            play(karte[:6], karte[6:])
        except (IndexError, TypeError, KeyboardInterrupt):
            print(traceback.format_exc())
    return printed.getvalue()


seeds = range(int(sys.argv[1]))
results = [
    {"name": play.__name__, **facts, "outputs": [output(play, seed) for seed in seeds]}
    for play, facts in SOLUTIONS
]
print(json.dumps(results))
