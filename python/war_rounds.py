from random import *

seed(42)
karte = list(range(1, 7)) * 2
shuffle(karte)
peter, pavel = karte[:6], karte[6:]

print(peter, pavel, "", sep="\n")
while peter and pavel:
    novi_peter = peter[len(pavel) :]
    novi_pavel = pavel[len(peter) :]
    for petrova, pavlova in zip(peter, pavel):
        if petrova > pavlova:
            novi_peter += [petrova, pavlova]
        elif pavlova > petrova:
            novi_pavel += [pavlova, petrova]
    peter, pavel = novi_peter, novi_pavel
    print(peter, pavel, "", sep="\n")
