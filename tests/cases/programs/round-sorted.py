from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter, pavel = cards[:6], cards[6:]
x, y = [], []
for a, b in zip(peter, pavel):
    if a > b: x += [a, b]
    elif b > a: y += [b, a]
    print("debug", x, y)
x.sort(); y.sort()
print("Peter:", x); print("Pavel:", y)
