from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]


def play(a, b):
    return (a, b) if not a or not b else compare(a, b)


def compare(a, b):
    return collect(a, b, a[0] - b[0])


def collect(a, b, lead):
    return play(a[1:] + [a[0], b[0]] * (lead > 0), b[1:] + [b[0], a[0]] * (lead < 0))


print(*play(peter, pavel))
