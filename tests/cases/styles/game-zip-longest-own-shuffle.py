from itertools import zip_longest
from random import randint

karte = [1, 2, 3, 4, 5, 6] * 2
# premesam
for _ in range(50):
    i, j = randint(0, 11), randint(0, 11)
    karte[i], karte[j] = karte[j], karte[i]
prvi, drugi = karte[:6], karte[-6:]


def runda(a, b):
    ostane_a, ostane_b, dobi_a, dobi_b = [], [], [], []
    for x, y in zip_longest(a, b):
        if y is None:
            ostane_a.append(x)
        elif x is None:
            ostane_b.append(y)
        elif x > y:
            dobi_a += [x, y]
        elif y > x:
            dobi_b += [y, x]
    return ostane_a + dobi_a, ostane_b + dobi_b


print("Začetek: prvi {}, drugi {}".format(prvi, drugi))
rund = 0
while prvi and drugi:
    prvi, drugi = runda(prvi, drugi)
    rund += 1
print("Konec po {} rundah: prvi {}, drugi {}".format(rund, prvi, drugi))
