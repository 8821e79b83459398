from random import *


def deal():
    cards = list(range(1, 7)) * 2
    shuffle(cards)
    peter = cards[:6]
    pavel = cards[6:]
    return peter, pavel


def winnings(mine, theirs):
    """cards that I get out of this round"""
    if mine == []:
        return []
    rest = winnings(mine[1:], theirs[1:])
    if mine[0] > theirs[0]:
        return [mine[0], theirs[0]] + rest
    else:
        return rest


a, b = deal()
print("before", a, b)
print("after", winnings(a, b), winnings(b, a))
