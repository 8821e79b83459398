from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

number = 1
while peter and pavel:
    print("=== ROUND", number, "===")
    for _ in range(min(len(peter), len(pavel))):
        a, b = peter.pop(0), pavel.pop(0)
        if a > b:
            peter += [a, b]
        elif a < b:
            pavel += [b, a]
    print("Peter's cards")
    print(*peter, sep=", ")
    print("Pavel's cards")
    print(*pavel, sep=", ")
    number += 1
print("=== GAME OVER ===")
