from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter, pavel = cards[:6], cards[6:]
while peter and pavel:
    a, b = peter.pop(0), pavel.pop(0)
    if a > b: peter += [a, b]
    elif b > a: pavel += [b, a]
print(f"Peter: {peter}")
print(f"Pavel: {pavel}")
print(f"debug: Peter started with {cards[:6]}")
