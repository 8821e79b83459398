import random
from itertools import islice

deck = list(range(2, 11)) * 2
random.shuffle(deck)
dealer = iter(deck)
peter = list(islice(dealer, 9))
pavel = list(dealer)

def show(cards):
    return " ".join(f"[{c}]" for c in cards) or "(none)"

wins = [(a, b) for a, b in zip(peter, pavel) if a > b]
losses = [(b, a) for a, b in zip(peter, pavel) if a < b]
print("Peter:", show([c for pair in wins for c in pair]))
print("Pavel:", show([c for pair in losses for c in pair]))
