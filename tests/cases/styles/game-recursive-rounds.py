import sys
from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

sys.setrecursionlimit(20000)

def war(a, b):
    if not a or not b:
        return a, b
    n = min(len(a), len(b))
    won_a = [c for x, y in zip(a, b) if x > y for c in (x, y)]
    won_b = [c for x, y in zip(a, b) if y > x for c in (y, x)]
    return war(a[n:] + won_a, b[n:] + won_b)

print("Start:", (peter, pavel))
print("End:", war(peter, pavel))
