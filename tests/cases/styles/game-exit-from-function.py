import sys
from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

def bitir(mesaj):
    print(mesaj)
    print("Peter:", " ".join(map(str, peter)) or "kartı kalmadı")
    print("Pavel:", " ".join(map(str, pavel)) or "kartı kalmadı")
    sys.exit()

while True:
    if not peter and not pavel:
        bitir("Berabere")
    if not peter:
        bitir("Kazanan: Pavel")
    if not pavel:
        bitir("Kazanan: Peter")
    a, b = peter.pop(0), pavel.pop(0)
    if a > b:
        peter += [a, b]
    elif b > a:
        pavel += [b, a]
