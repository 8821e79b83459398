from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter, pavel = cards[:6], cards[6:]
turn = 0
while peter and pavel:
    turn += 1
    a, b = peter.pop(0), pavel.pop(0)
    d = a - b
    print(f"turn {turn}: {a} vs {b}, d={d}")
    if d > 0: peter += [a, b]
    elif d < 0: pavel += [b, a]
    print(f"  Peter ({len(peter)}): {peter}")
    print(f"  Pavel ({len(pavel)}): {pavel}")
print(f"{'Peter' if peter else 'Pavel' if pavel else 'Nobody'} wins after {turn} turns")
