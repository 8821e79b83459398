from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

print(cards)

# najprej za pavla
pavel2 = []
i = 0
for karta in pavel:
    if karta > peter[i]:
        pavel2.append(karta)
        pavel2.append(peter[i])
    i = i + 1

# potem pa se za petra
peter2 = []
i = 0
for karta in peter:
    if karta > pavel[i]:
        peter2.append(karta)
        peter2.append(pavel[i])
    i = i + 1

print("Pavel: prej", pavel, "potem", pavel2)
print("Peter: prej", peter, "potem", peter2)
