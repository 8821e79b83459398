import random
from collections import defaultdict

RANKS, COPIES = 4, 4

def main():
    deck = [r for r in range(1, RANKS + 1)] * COPIES
    random.shuffle(deck)
    size = RANKS * COPIES // 2
    hands = deck[:size], deck[size:]
    piles = defaultdict(list)
    for a, b in zip(*hands):
        owner = "Peter" if a > b else "Pavel" if a < b else None
        piles[owner] += [max(a, b), min(a, b)]
    print("| Player | Cards won | Count |")
    print("|--------|-----------|-------|")
    for name in ["Peter", "Pavel"]:
        print(f"| {name} | {piles[name]} | {len(piles[name])} |")

main()
