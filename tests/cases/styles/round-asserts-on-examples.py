from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

def krog(a, b):
    na, nb = [], []
    for x, y in zip(a, b):
        if x > y:
            na += [x, y]
        elif y > x:
            nb += [y, x]
    return na, nb

assert krog([3], [3]) == ([], [])
assert krog([6, 1], [2, 6]) == ([6, 2], [6, 1])
print("Testi OK")
peter, pavel = krog(peter, pavel)
print("Peter ima po 1. krogu", peter)
print("Pavel ima po 1. krogu", pavel)
