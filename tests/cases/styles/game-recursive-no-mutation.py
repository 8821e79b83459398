from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]


def war(a, b, depth=0):
    print("turn", depth, ":", a, "vs", b)
    if not a or not b:
        return a, b
    x, *rest_a = a
    y, *rest_b = b
    if x > y:
        return war(rest_a + [x, y], rest_b, depth + 1)
    if x < y:
        return war(rest_a, rest_b + [y, x], depth + 1)
    return war(rest_a, rest_b, depth + 1)


print("final:", war(peter, pavel))
