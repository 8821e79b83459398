from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

piles = {"Peter": [], "Pavel": [], "nobody": []}

for i in range(len(peter)):
    diff = peter[i] - pavel[i]
    who = "Peter" if diff > 0 else "Pavel" if diff < 0 else "nobody"
    piles[who].extend(sorted([peter[i], pavel[i]], reverse=True))

print("thrown away:", piles["nobody"])
del piles["nobody"]
print(piles)
