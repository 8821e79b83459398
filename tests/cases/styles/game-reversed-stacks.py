from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

# top of the pile is the end of the list
a = peter[::-1]
b = pavel[::-1]
while a and b:
    x = a.pop()
    y = b.pop()
    if x > y:
        a.insert(0, x)
        a.insert(0, y)
    elif y > x:
        b.insert(0, y)
        b.insert(0, x)
print("1st player:", a[::-1])
print("2nd player:", b[::-1])
