import random

kup = []
for vrednost in range(1, 5):
    kup.append(vrednost)
    kup.append(vrednost)
random.shuffle(kup)
prvi, drugi = [], []
while len(kup) > 0:
    prvi.append(kup.pop())
    drugi.append(kup.pop())
while prvi and drugi:
    print("1:", prvi, " 2:", drugi)
    a, b = prvi.pop(0), drugi.pop(0)
    if a > b:
        prvi += [a, b]
    elif b > a:
        drugi += [b, a]
print("1:", prvi, " 2:", drugi)
