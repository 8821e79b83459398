from random import *
def deal():
    cards = list(range(1, 7)) * 2
    shuffle(cards)
    n = len(cards) // 2
    return cards[:n], cards[n:], n
peter, pavel, n = deal()
print(peter, pavel)
x, y = [], []
for i in range(n):
    d = peter[i] - pavel[i]
    if d > 0: x += [peter[i], pavel[i]]
    elif d < 0: y += [pavel[i], peter[i]]
print(x, y)
