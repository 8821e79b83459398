from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
Peter = cards[:6]
Pavel = cards[6:]

a, b = [], []
for x, y in zip(Peter, Pavel):
    if x > y:
        a += [x, y]
    elif y > x:
        b += [y, x]
print("Pavel in Peter:", b, a)
