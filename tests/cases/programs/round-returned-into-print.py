from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]


def play(first, second):
    a, b = [], []
    for x, y in zip(first, second):
        if x >= y:
            a += [x, y]
        else:
            b += [y, x]
    return a, b


print(play(peter, pavel))
