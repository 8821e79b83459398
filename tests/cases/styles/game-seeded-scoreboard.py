from random import *

cards = list(range(1, 7)) * 2
seed(42)
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

s1 = s2 = 0
while peter and pavel:
    a = peter.pop(0)
    b = pavel.pop(0)
    if a > b:
        peter += [a, b]
        s1 += 1
    elif b > a:
        pavel += [b, a]
        s2 += 1
print("Peter:", peter, "battles won:", s1)
print("Pavel:", pavel, "battles won:", s2)
