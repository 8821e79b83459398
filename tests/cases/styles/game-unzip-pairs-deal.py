import random

deck = list(range(1, 7)) * 2
random.shuffle(deck)
pairs = [(deck[i], deck[i + 1]) for i in range(0, len(deck), 2)]
peter, pavel = map(list, zip(*pairs))
while peter and pavel:
    high, low = (peter, pavel) if peter[0] >= pavel[0] else (pavel, peter)
    a, b = high.pop(0), low.pop(0)
    if a != b:
        high += [a, b]
print("Name\tLeft\tHand")
print("Peter", len(peter), peter, sep="\t")
print("Pavel", len(pavel), pavel, sep="\t")
