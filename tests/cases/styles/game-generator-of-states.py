from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

def states(a, b):
    yield a, b
    while a and b:
        (x, *a), (y, *b) = a, b
        if x > y:
            a += [x, y]
        elif y > x:
            b += [y, x]
        yield a, b

for n, (a, b) in enumerate(states(peter, pavel)):
    print(f"{n:3d}. {a} | {b}")
