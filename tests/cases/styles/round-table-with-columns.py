from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

new_peter, new_pavel = [], []
print("=" * 32)
print("{:<6}{:<8}{:<8}{}".format("Turn", "Peter", "Pavel", "Winner"))
print("=" * 32)
for turn, (x, y) in enumerate(zip(peter, pavel), start=1):
    winner = "-"
    if x > y:
        new_peter += [x, y]
        winner = "Peter"
    elif y > x:
        new_pavel += [y, x]
        winner = "Pavel"
    print("{:<6}{:<8}{:<8}{}".format(turn, x, y, winner))
print("=" * 32)
print("Peter's hand:", *new_peter)
print("Pavel's hand:", *new_pavel)
print("Score %d : %d" % (len(new_peter), len(new_pavel)))
