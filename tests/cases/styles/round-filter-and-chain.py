from itertools import chain
from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

def winnings(me, you):
    return list(chain.from_iterable(filter(lambda p: p[0] > p[1], zip(me, you))))

print("Peter vs Pavel, final result:")
print(winnings(peter, pavel), "vs", winnings(pavel, peter))
