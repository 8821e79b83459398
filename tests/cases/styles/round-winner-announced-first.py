from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

w1, w2 = [], []
for a, b in zip(peter, pavel):
    if a > b:
        w1 += [a, b]
    elif b > a:
        w2 += [b, a]
if len(w2) > len(w1):
    print("Pavel is the winner with", w2)
    print("Peter only got", w1)
elif len(w1) > len(w2):
    print("Peter is the winner with", w1)
    print("Pavel only got", w2)
else:
    print("Draw! Peter got", w1, "and Pavel got", w2)
