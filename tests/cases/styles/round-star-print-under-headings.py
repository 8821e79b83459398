from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

x = []
y = []
while peter:
    a = peter.pop(0)
    b = pavel.pop(0)
    if a > b:
        x.extend([a, b])
    if b > a:
        y.extend([b, a])
print("PETER")
print("-----")
print(*x)
print()
print("PAVEL")
print("-----")
print(*y)
