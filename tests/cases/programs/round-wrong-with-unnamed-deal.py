import random

deck = list(range(1, 7)) * 2
random.shuffle(deck)
left, right = deck[::2], deck[1::2]
a = [card for x, y in zip(left, right) if x >= y for card in (x, y)]
b = [card for x, y in zip(left, right) if x < y for card in (y, x)]
print(a, b)
