from dataclasses import dataclass
from random import shuffle


@dataclass
class Card:
    value: int

    def beats(self, other):
        return self.value > other.value

    def __repr__(self):
        return str(self.value)


def new_deck():
    deck = [Card(i % 6 + 1) for i in range(12)]
    shuffle(deck)
    return deck


def battle(alice, bob):
    a, b = alice.pop(0), bob.pop(0)
    if a.beats(b):
        alice.extend([a, b])
    elif b.beats(a):
        bob.extend([b, a])


if __name__ == '__main__':
    deck = new_deck()
    half = len(deck) // 2
    alice, bob = deck[:half], deck[half:]
    while True:
        print('Alice', alice)
        print('Bob  ', bob)
        if not (alice and bob):
            break
        battle(alice, bob)
        print('.' * 20)
