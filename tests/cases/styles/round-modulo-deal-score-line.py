import random

pack = list(range(1, 11)) * 2
random.shuffle(pack)
players = [[], []]
for i, card in enumerate(pack):
    players[i % 2].append(card)
winnings = [[], []]
for table in zip(*players):
    if table[0] != table[1]:
        best = table.index(max(table))
        winnings[best] += [table[best], table[1 - best]]
for number, pile in enumerate(winnings, 1):
    print("Player", number, "-", pile)
print(f"Score: {len(winnings[0]) // 2}-{len(winnings[1]) // 2}")
