from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

won_peter, won_pavel, ties = [], [], []
for p, q in zip(peter, pavel):
    if p > q:
        won_peter += p, q
    elif q > p:
        won_pavel += q, p
    else:
        ties += p, q
assert len(won_peter) + len(won_pavel) + len(ties) == len(peter) + len(pavel)
print("Peter won:", won_peter)
print("Pavel won:", won_pavel)
print("Discarded in ties:", ties)
