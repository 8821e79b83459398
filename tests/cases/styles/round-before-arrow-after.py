from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

after_peter = []
after_pavel = []
for a, b in zip(peter, pavel):
    if a > b:
        after_peter[len(after_peter):] = [a, b]
    elif a < b:
        after_pavel[len(after_pavel):] = [b, a]
print("Peter:", peter, "->", after_peter)
print("Pavel:", pavel, "->", after_pavel)
