from random import *
cards = list(range(1, 7)) * 2
shuffle(cards)
half = len(cards) // 2
peter = []
pavel = []
for i in range(half):
    peter.append(cards[2 * i])
    pavel.append(cards[2 * i + 1])
print(peter, pavel)
x, y = [], []
for i in range(half):
    d = peter[i] - pavel[i]
    if d > 0: x += [peter[i], pavel[i]]
    elif d < 0: y += [pavel[i], peter[i]]
print(x, y)
