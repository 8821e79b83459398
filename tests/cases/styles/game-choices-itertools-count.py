import itertools
import random

first, second = (random.choices(range(1, 10), k=4) for _ in range(2))
print(f"Start: {first} vs. {second}")
for t in itertools.count(1):
    a, b = first.pop(0), second.pop(0)
    if a > b:
        first += [a, b]
    elif b > a:
        second += [b, a]
    print(f"#{t} ({a} vs. {b}): {first} vs. {second}")
    if not (first and second):
        break
