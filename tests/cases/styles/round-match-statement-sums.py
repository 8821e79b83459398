from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

left, right = [], []
for pair in zip(peter, pavel):
    match pair:
        case (a, b) if a > b:
            left += [a, b]
        case (a, b) if a < b:
            right += [b, a]
print("Peter:", left)
print("  points:", sum(left))
print("Pavel:", right)
print("  points:", sum(right))
