import random as r

kup = []
for vrednost in range(1, 7):
    kup.append(vrednost)
    kup.append(vrednost)
r.shuffle(kup)

# delimo kot v resnici, vsakemu po eno
ana = []
bor = []
while len(kup) != 0:
    ana.append(kup.pop())
    bor.append(kup.pop())
print("Ana dobi", ana)
print("Bor dobi", bor)

for _ in range(6):
    a = ana.pop(0)
    b = bor.pop(0)
    if a > b:
        ana.extend((a, b))
    elif b > a:
        bor.extend((b, a))

print("Po enem krogu ima Ana", ana, "Bor pa", bor)
