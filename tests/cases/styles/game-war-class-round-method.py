import random

class WarGame:
    def __init__(self, ranks=6):
        deck = list(range(1, ranks + 1)) * 2
        random.shuffle(deck)
        self.hands = [deck[:ranks], deck[ranks:]]

    def play_round(self):
        a, b = self.hands
        rest_a, rest_b = a[len(b):], b[len(a):]
        for x, y in zip(a, b):
            if x > y:
                rest_a += [x, y]
            elif y > x:
                rest_b += [y, x]
        self.hands = [rest_a, rest_b]

    def run(self):
        while all(self.hands):
            self.play_round()
        for i, hand in enumerate(self.hands, start=1):
            print(f"Player {i}'s final hand: {hand if hand else 'None'}")

WarGame().run()
