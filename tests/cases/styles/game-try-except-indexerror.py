from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

try:
    while True:
        a = peter[0]
        b = pavel[0]
        peter.remove(a)
        pavel.remove(b)
        if a > b:
            peter.append(a)
            peter.append(b)
            print(a, "beats", b, "so Peter takes them")
        elif b > a:
            pavel.append(b)
            pavel.append(a)
            print(b, "beats", a, "so Pavel takes them")
        else:
            print("two", str(a) + "s, both are gone")
except IndexError:
    print("somebody ran out of cards!!")

print("peter =", peter, " pavel =", pavel)
