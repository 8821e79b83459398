from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

pairs = list(zip(peter, pavel))
print(f"{pairs=}")
peter_won = [c for x, y in pairs if x > y for c in (x, y)]
pavel_won = [c for x, y in pairs if y > x for c in (y, x)]
print(f"{peter_won=}")
print(f"{pavel_won=}")
