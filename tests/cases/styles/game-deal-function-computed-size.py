import random

def make_deck(top, copies):
    return [v for _ in range(copies) for v in range(1, top + 1)]

def deal(deck):
    random.shuffle(deck)
    size = len(deck) // 2
    return deck[:size], deck[size:]

def turn(a, b):
    x, y = a.pop(0), b.pop(0)
    if x > y:
        a += [x, y]
    elif y > x:
        b += [y, x]

left, right = deal(make_deck(7, 2))
while left and right:
    turn(left, right)
for name, hand in zip(["Peter", "Pavel"], [left, right]):
    print(name, "has", len(hand), "cards:", *hand)
