from random import *


class Player:
    def __init__(self, name, hand):
        self.name = name
        self.hand = hand
        self.won = []

    def play(self):
        return self.hand.pop(0)

    def take(self, own, other):
        self.won.append(own)
        self.won.append(other)

    def __str__(self):
        if len(self.won) == 0:
            return self.name + " has no cards"
        return self.name + " has " + ", ".join(str(c) for c in self.won)


def main():
    cards = list(range(1, 7)) * 2
    shuffle(cards)
    peter = cards[:6]
    pavel = cards[6:]
    p1 = Player("Peter", peter)
    p2 = Player("Pavel", pavel)
    while p1.hand:
        c1 = p1.play()
        c2 = p2.play()
        if c1 > c2:
            p1.take(c1, c2)
        elif c2 > c1:
            p2.take(c2, c1)
    print(p1)
    print(p2)


if __name__ == "__main__":
    main()
