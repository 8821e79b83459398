import random

karte = []
for k in list(range(1, 8)) * 2:
    karte.insert(random.randint(0, len(karte)), k)
ana = karte[:7]
bor = karte[7:]
print("Ana:", ana)
print("Bor:", bor)
while ana and bor:
    a = ana.pop(0)
    b = bor.pop(0)
    if a > b:
        ana += [a, b]
    elif b > a:
        bor += [b, a]
print("Konec!")
print("Anine karte:", ana)
print("Borove karte:", bor)
