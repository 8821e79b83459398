from random import *

def razdeli():
    karte = list(range(1, 7)) * 2
    shuffle(karte)
    peter = karte[:6]
    pavel = karte[6:]
    return peter, pavel

def izpisi(ime, roka):
    print(f"Karte igralca {ime} ({len(roka)}): {roka}")

a, b = razdeli()
izpisi("Peter", a)
izpisi("Pavel", b)
kupa = [[], []]
for x, y in zip(a, b):
    if x != y:
        kupa[x < y] += [max(x, y), min(x, y)]
print("... igramo ...")
izpisi("Peter", kupa[0])
izpisi("Pavel", kupa[1])
