import random

HAND_SIZE = 6
DECK = [n for n in range(1, 7) for copy in range(2)]
random.shuffle(DECK)
player_a = tuple(DECK[:HAND_SIZE])
player_b = tuple(DECK[HAND_SIZE:])
print("Player A starts with", player_a)
print("Player B starts with", player_b)

tricks_a = []
tricks_b = []
for a, b in zip(player_a, player_b):
    if a > b:
        tricks_a.append((a, b))
    elif a < b:
        tricks_b.append((b, a))

for name, tricks in (("A", tricks_a), ("B", tricks_b)):
    print("\nPlayer", name, "ends with:")
    if not tricks:
        print("  (nothing)")
    for card in sum(tricks, ()):
        print("  -", card)
