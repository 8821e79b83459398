import random

a = random.sample(range(1, 5), 4)
b = random.sample(range(1, 5), 4)
print("Peter", a)
print("Pavel", b)
while a and b:
    n = min(len(a), len(b))
    pairs = list(zip(a, b))
    a, b = a[n:], b[n:]
    for x, y in pairs:
        if x > y:
            a += [x, y]
        elif y > x:
            b += [y, x]
    print("Played:", pairs)
    print("Peter", a)
    print("Pavel", b)
