from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

#peter = [6, 1, 5, 3, 1, 3]
#pavel = [2, 6, 5, 2, 4, 4]
print(karte)
print(peter)
print(pavel)
s = []
t = []
for a, b in zip(peter, pavel):
    print(a, b)
    if a > b:
        s.append(a); s.append(b)
    elif a < b:
        t.append(b); t.append(a)
print(s, t, sep="\n")
