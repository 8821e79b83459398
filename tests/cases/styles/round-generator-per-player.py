from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

def dobitki(moje, tuje):
    for m, t in zip(moje, tuje):
        if m > t:
            yield m
            yield t

print("Pri Petru:", tuple(dobitki(peter, pavel)))
print("Pri Pavlu:", tuple(dobitki(pavel, peter)))
