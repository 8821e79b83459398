from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

kup1, kup2 = [], []
for i in range(len(peter)):
    print(f"{i + 1}. poteza: Peter vrže {peter[i]}, Pavel vrže {pavel[i]}")
    if peter[i] > pavel[i]:
        kup1 += [peter[i], pavel[i]]
        print("  Karti gresta Petru.")
    elif peter[i] < pavel[i]:
        kup2 += [pavel[i], peter[i]]
        print("  Karti gresta Pavlu.")
    else:
        print("  Nihče ne dobi kart.")
print("Petrove karte:", kup1)
print("Pavlove karte:", kup2)
