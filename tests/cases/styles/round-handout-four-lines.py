from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

print("Peter v začetku: ", peter)
print("Pavel v začetku: ", pavel)
print()
novi_peter = []
novi_pavel = []
for petrova, pavlova in zip(peter, pavel):
    if petrova > pavlova:
        novi_peter.append(petrova)
        novi_peter.append(pavlova)
    elif pavlova > petrova:
        novi_pavel.append(pavlova)
        novi_pavel.append(petrova)
print("Peter na koncu: ", novi_peter)
print("Pavel na koncu: ", novi_pavel)
