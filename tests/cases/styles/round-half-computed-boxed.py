from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
half = len(cards) // 2
peter = cards[:half]  # first player
pavel = cards[half:]  # second player

piles = [], []
for a, b in zip(peter, pavel):
    if a > b:
        piles[0].extend((a, b))
    elif b > a:
        piles[1].extend((b, a))
rows = [" ".join(map(str, p)) for p in piles]
width = max(len(rows[0]), len(rows[1]), 5)
print("+-------+" + "-" * (width + 2) + "+")
print("| Peter | " + rows[0].ljust(width) + " |")
print("| Pavel | " + rows[1].ljust(width) + " |")
print("+-------+" + "-" * (width + 2) + "+")
