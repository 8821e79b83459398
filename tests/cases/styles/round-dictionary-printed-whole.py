from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

result = {"peter": [], "pavel": []}
for a, b in zip(peter, pavel):
    if a != b:
        key = "peter" if a > b else "pavel"
        result[key].append(max(a, b))
        result[key].append(min(a, b))
print(result)
