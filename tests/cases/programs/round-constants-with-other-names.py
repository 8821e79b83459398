left = [6, 1, 5, 3, 1, 3]
right = [2, 6, 5, 2, 4, 4]
a = [card for x, y in zip(left, right) if x > y for card in (x, y)]
b = [card for x, y in zip(left, right) if x < y for card in (y, x)]
print(a, b)
