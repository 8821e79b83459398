from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

krog = 0
while len(peter) > 0 and len(pavel) > 0:
    krog += 1
    novi_peter = peter[len(pavel):]
    novi_pavel = pavel[len(peter):]
    for a, b in zip(peter, pavel):
        if a > b:
            novi_peter += [a, b]
        elif b > a:
            novi_pavel += [b, a]
    peter, pavel = novi_peter, novi_pavel
    print(f"Po {krog}. krogu:")
    print("   Petrove karte", peter)
    print("   Pavlove karte", pavel)
print("Število krogov:", krog)
