from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter, pavel = cards[:6], cards[6:]
print("Peter:", peter)
print("Pavel:", pavel)
new_peter, new_pavel, ties = [], [], []
for a, b in zip(peter, pavel):
    if a > b: new_peter += [a, b]
    elif b > a: new_pavel += [b, a]
    else: ties += [a, b]
print("Peter:", new_peter)
print("Ties:", ties)
print("Pavel:", new_pavel)
