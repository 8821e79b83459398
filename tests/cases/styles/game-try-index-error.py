from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

try:
    while True:
        a, b = peter[0], pavel[0]
        peter.remove(a)
        pavel.remove(b)
        if a > b:
            peter.extend([a, b])
        elif b > a:
            pavel.extend([b, a])
except IndexError:
    print("Somebody ran out of cards!")
print("peter =", peter)
print("pavel =", pavel)
