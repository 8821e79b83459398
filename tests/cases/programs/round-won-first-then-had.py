from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter, pavel = cards[:6], cards[6:]
new_peter, new_pavel = [], []
for a, b in zip(peter, pavel):
    if a > b: new_peter += [a, b]
    elif b > a: new_pavel += [b, a]
print("Peter at the start:", peter)
print("Peter at the end:", new_peter)
print("Pavel at the start:", pavel)
print("Pavel at the end:", new_pavel)
