import random
deck = [n for n in range(1, 7) for _ in range(2)]
random.shuffle(deck)
hand1, hand2 = [], []
while deck:
    hand1.append(deck.pop())
    hand2.append(deck.pop())
print("Player 1 is dealt", hand1)
print("Player 2 is dealt", hand2)
won1, won2 = [], []
for a, b in zip(hand1, hand2):
    if a > b:
        won1 += [a, b]
    elif b > a:
        won2 += [b, a]
print("Player 1 wins", won1)
print("Player 2 wins", won2)
