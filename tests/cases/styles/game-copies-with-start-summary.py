from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

hand1 = peter.copy()
hand2 = pavel.copy()
while hand1 and hand2:
    top1, top2 = hand1.pop(0), hand2.pop(0)
    if top1 > top2:
        hand1 += [top1, top2]
    elif top2 > top1:
        hand2 += [top2, top1]
print("Peter started with", peter, "and ended with", hand1)
print("Pavel started with", pavel, "and ended with", hand2)
