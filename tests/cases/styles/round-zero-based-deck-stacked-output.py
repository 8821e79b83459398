import random as rnd

d = list(range(10)) * 2
rnd.shuffle(d)
h1 = d[:len(d) // 2]
h2 = d[len(d) // 2:]
print("Hands before:", h1, h2, sep="\n")
n1, n2 = [], []
for i in reversed(range(len(h1))):
    if h1[i] > h2[i]:
        n1 = [h1[i], h2[i]] + n1
    elif h2[i] > h1[i]:
        n2 = [h2[i], h1[i]] + n2
print("Hands after:", n1, n2, sep="\n")
print("Winner:", "player 1" if len(n1) > len(n2) else "player 2" if len(n2) > len(n1) else "nobody")
