import random
from collections import deque

deck = list(range(2, 15)) * 4
random.shuffle(deck)
north, south = deque(deck[:26]), deque(deck[26:])
north_won, south_won = deque(), deque()
while north and south:
    n, s = north.popleft(), south.popleft()
    if n > s:
        north_won.extend((n, s))
    elif s > n:
        south_won.extend((s, n))
print("Peter:", north_won)
print("Pavel:", south_won)
print(52 - len(north_won) - len(south_won), "cards were discarded")
