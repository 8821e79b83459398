deck = [6, 1, 5, 3, 1, 3, 2, 6, 5, 2, 4, 4]
left, right = deck[:6], deck[6:]
a = [card for x, y in zip(left, right) if x > y for card in (x, y)]
b = [card for x, y in zip(left, right) if x < y for card in (y, x)]
print(a, b)
