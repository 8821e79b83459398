import random

def deal(highest=9, copies=2):
    deck = list(range(1, highest + 1)) * copies
    random.shuffle(deck)
    middle = len(deck) // 2
    return deck[:middle], deck[middle:]

def taken(own, other):
    return sum(([a, b] for a, b in zip(own, other) if a > b), [])

alice, bob = deal()
print("Alice starts with", alice)
print("Bob starts with", bob)
print("Alice won", taken(alice, bob))
print("Bob won", taken(bob, alice))
