from random import *


def razdeli():
    cards = list(range(1, 7)) * 2
    shuffle(cards)
    peter = cards[:6]
    pavel = cards[6:]
    return {"Peter": peter, "Pavel": pavel}


def poteza(roke):
    miza = {ime: karte.pop(0) for ime, karte in roke.items()}
    if len(set(miza.values())) == 1:
        return
    zmagovalec = max(miza, key=miza.get)
    roke[zmagovalec] += sorted(miza.values())[::-1]


roke = razdeli()
print(roke)
while all(roke.values()):
    poteza(roke)
    print(roke)

print("KONEC")
for ime in roke:
    print(ime, "=>", roke[ime] or "brez kart")
