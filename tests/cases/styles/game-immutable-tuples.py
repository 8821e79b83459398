import random

deck = tuple(random.sample(2 * list(range(1, 7)), k=12))
p, q = deck[:6], deck[6:]
print("Deal:", p, q)
while p and q:
    x, y = p[0], q[0]
    p = p[1:] + ((x, y) if x > y else ())
    q = q[1:] + ((y, x) if y > x else ())
print("Peter:", p)
print("Pavel:", q)
