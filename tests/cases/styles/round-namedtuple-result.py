import random
from collections import namedtuple

Result = namedtuple("Result", "peter pavel")

def play(first, second):
    result = Result([], [])
    for a, b in zip(first, second):
        if a > b:
            result.peter.extend([a, b])
        elif b > a:
            result.pavel.extend([b, a])
    return result

deck = random.sample(range(1, 7), k=12, counts=[2] * 6)
print(play(deck[:6], deck[6:]))
