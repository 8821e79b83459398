from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

petersPile = []
pavelsPile = []
index = 0
while index < len(pavel):
    if pavel[index] > peter[index]:
        pavelsPile = pavelsPile + [pavel[index]] + [peter[index]]
    elif pavel[index] < peter[index]:
        petersPile = petersPile + [peter[index]] + [pavel[index]]
    index = index + 1
print("Pavel ends up with " + str(pavelsPile) + " and Peter with " + str(petersPile) + ".")
