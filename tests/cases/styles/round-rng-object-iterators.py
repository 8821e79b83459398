import random

rng = random.Random(2024)
deck = list(range(1, 7)) * 4
rng.shuffle(deck)
hand_a, hand_b = deck[:12], deck[12:]
it_a, it_b = iter(hand_a), iter(hand_b)
pile_a, pile_b = [], []
while (a := next(it_a, None)) is not None:
    b = next(it_b)
    if a > b:
        pile_a += [a, b]
    elif b > a:
        pile_b += [b, a]
print(f"A: {pile_a}   B: {pile_b}")
