from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

seen = set()
while peter and pavel:
    state = (tuple(peter), tuple(pavel))
    if state in seen:
        print("This game would never end.")
        break
    seen.add(state)
    a, b = peter.pop(0), pavel.pop(0)
    if a > b:
        peter += [a, b]
    elif b > a:
        pavel += [b, a]
print(f"Final hands -> Player 1: {peter}; Player 2: {pavel}")
print(f"Turns played: {len(seen)}")
