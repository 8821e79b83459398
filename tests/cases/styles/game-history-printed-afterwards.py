from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

zgodovina = [(peter[:], pavel[:])]
while peter and pavel:
    prva, druga = peter.pop(0), pavel.pop(0)
    if prva > druga:
        peter.extend([prva, druga])
    elif druga > prva:
        pavel.extend([druga, prva])
    zgodovina.append((peter[:], pavel[:]))
for stanje in zgodovina:
    print(stanje)
print("Zmagovalec:", "Peter" if peter else "Pavel" if pavel else "nihče")
