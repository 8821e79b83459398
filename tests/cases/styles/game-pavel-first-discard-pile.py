from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

out = []
while pavel and peter:
    his, mine = pavel.pop(0), peter.pop(0)
    if his == mine:
        out += [his, mine]
    elif his > mine:
        pavel += [his, mine]
    else:
        peter += [mine, his]
print("Pavel's hand:", pavel)
print("Peter's hand:", peter)
print("Out of the game:", out)
