import random
from itertools import zip_longest

deck = [i // 2 + 1 for i in range(12)]
random.shuffle(deck)
left, right = deck[::2], deck[1::2]
won_left, won_right = [], []
for a, b in zip(left, right):
    if a > b:
        won_left += [a, b]
    elif b > a:
        won_right += [b, a]
print("Cards won")
print("Peter | Pavel")
for a, b in zip_longest(won_left, won_right, fillvalue=""):
    print(f"{a:>5} | {b:>5}")
