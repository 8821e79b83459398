# Vojna - obvezna naloga
from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

print("Peter v začetku:", peter)
print("Pavel v začetku:", pavel)
print()

njegove1 = []
njegove2 = []
st = 0
for a, b in zip(peter, pavel):
    st = st + 1
    print(str(st) + ". poteza: Peter vrže", a, "in Pavel vrže", b)
    if a > b:
        njegove1.append(a)
        njegove1.append(b)
        print("   pobere Peter")
    if b > a:
        njegove2.append(b)
        njegove2.append(a)
        print("   pobere Pavel")
    if a == b:
        print("   enaki sta, gresta ven")

print()
print("Peter ima na koncu", len(njegove1), "kart:", njegove1)
print("Pavel ima na koncu", len(njegove2), "kart:", njegove2)
