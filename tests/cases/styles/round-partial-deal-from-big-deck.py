import random

deck = []
for suit in range(4):
    for value in range(1, 14):
        deck.append(value)
random.shuffle(deck)
p1 = deck[:10]
p2 = deck[10:20]
print("P1 hand:", p1)
print("P2 hand:", p2)
w1, w2 = [], []
for i in range(len(p1)):
    if p1[i] > p2[i]:
        w1 += [p1[i], p2[i]]
    elif p2[i] > p1[i]:
        w2 += [p2[i], p1[i]]
print("P1 pile:", w1 or "empty")
print("P2 pile:", w2 or "empty")
print("Cards won:", len(w1), len(w2))
