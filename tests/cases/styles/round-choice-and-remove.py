from random import choice

kup = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
peter = []
for i in range(6):
    k = choice(kup)
    kup.remove(k)
    peter.append(k)
pavel = []
while kup:
    k = choice(kup)
    kup.remove(k)
    pavel.append(k)
print("Peter:", peter, "Pavel:", pavel)
d1, d2 = [], []
for a, b in zip(peter, pavel):
    if a > b:
        d1 += [a, b]
    elif a < b:
        d2 += [b, a]
print("Peter:", d1, "Pavel:", d2)
