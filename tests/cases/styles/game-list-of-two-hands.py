import random

deck = list(range(1, 4)) * 4
random.shuffle(deck)
hands = [[], []]
for i in range(len(deck)):
    hands[i % 2].append(deck[i])
print(hands)
while all(hands):
    top = [h.pop(0) for h in hands]
    if top[0] == top[1]:
        continue
    w = 0 if top[0] > top[1] else 1
    hands[w] += [top[w], top[1 - w]]
print(hands)
