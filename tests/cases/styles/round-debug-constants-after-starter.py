from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

# primer iz navodil
peter = [6, 1, 5, 3, 1, 3]
pavel = [2, 6, 5, 2, 4, 4]

np = []
npa = []
for e, f in zip(peter, pavel):
    if e == f:
        continue
    (np if e > f else npa).extend([max(e, f), min(e, f)])
print(np)
print(npa)
