from random import *
def deal():
    cards = list(range(1, 7)) * 2
    shuffle(cards)
    return cards[:6], cards[6:]
hand1, hand2 = deal()
print(hand1, hand2)
peter, pavel = [], []
for a, b in zip(hand1, hand2):
    d = a - b
    if d > 0: peter += [a, b]
    elif d < 0: pavel += [b, a]
print(peter, pavel)
