from random import *

seed(42)
karte = list(range(1, 7)) * 2
shuffle(karte)
peter, pavel = karte[:6], karte[6:]

print(peter, pavel, "", sep="\n")
while peter and pavel:
    petrova = peter.pop(0)
    pavlova = pavel.pop(0)
    if petrova > pavlova:
        peter += [petrova, pavlova]
    elif pavlova > petrova:
        pavel += [pavlova, petrova]
    print(peter, pavel, "", sep="\n")
