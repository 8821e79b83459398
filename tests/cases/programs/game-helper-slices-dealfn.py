from random import *
def deal():
    cards = list(range(1, 7)) * 2
    shuffle(cards)
    return cards[:6], cards[6:]
def step(p, q):
    peter = p[1:]
    pavel = q[1:]
    d = p[0] - q[0]
    if d > 0: peter += [p[0], q[0]]
    elif d < 0: pavel += [q[0], p[0]]
    return peter, pavel
x, y = deal()
print(x, y)
while x and y:
    x, y = step(x, y)
    print(x, y)
