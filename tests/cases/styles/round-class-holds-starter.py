from random import *

class War:
    def __init__(self):
        cards = list(range(1, 7)) * 2
        shuffle(cards)
        self.peter = cards[:6]
        self.pavel = cards[6:]
        self.won = ([], [])

    def play(self):
        for a, b in zip(self.peter, self.pavel):
            if a > b:
                self.won[0].extend([a, b])
            elif a < b:
                self.won[1].extend([b, a])

    def __str__(self):
        return "Player 1: {}\nPlayer 2: {}".format(*self.won)

war = War()
war.play()
print(war)
