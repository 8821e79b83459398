from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

history = [(peter.copy(), pavel.copy())]
while min(len(peter), len(pavel)) >= 1:
    first = peter.pop(0)
    second = pavel.pop(0)
    if first != second:
        winner = peter if first > second else pavel
        winner.append(max(first, second))
        winner.append(min(first, second))
    history.append((peter.copy(), pavel.copy()))


def pretty(hand):
    return "".join("[" + str(c) + "]" for c in hand) or "---"


print("The game had", len(history) - 1, "moves")
print("move | " + "Peter".ljust(36) + " | Pavel")
for n, (left, right) in enumerate(history):
    print(f"{n:4} | {pretty(left):36} | {pretty(right)}")
