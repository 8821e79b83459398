from random import *

seed(42)
karte = list(range(1, 7)) * 2
shuffle(karte)
peter, pavel = karte[:6], karte[6:]

print("Peter at the start: ", peter)
print("Pavel at the start: ", pavel)
print()

novi_peter = []
novi_pavel = []
for petrova, pavlova in zip(peter, pavel):
    if petrova > pavlova:
        novi_peter += [petrova, pavlova]
    elif pavlova > petrova:
        novi_pavel += [pavlova, petrova]

print("Peter at the end: ", novi_peter)
print("Pavel at the end: ", novi_pavel)
