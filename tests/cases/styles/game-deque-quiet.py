from collections import deque
from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

peter = deque(peter)
pavel = deque(pavel)
turns = 0
while peter and pavel:
    x, y = peter.popleft(), pavel.popleft()
    turns += 1
    if x > y:
        peter.extend([x, y])
    elif y > x:
        pavel.extend([y, x])

print("Game over after", turns, "turns")
print("Peter:", peter)
print("Pavel:", pavel)
