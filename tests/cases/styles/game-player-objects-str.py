import random

class Player:
    def __init__(self, name, cards):
        self.name = name
        self.cards = cards

    def draw(self):
        return self.cards.pop(0)

    def take(self, *cards):
        self.cards.extend(cards)

    def __str__(self):
        return f"{self.name} ({len(self.cards)}): {self.cards}"

deck = random.sample(list(range(1, 7)) * 2, 12)
one, two = Player("Peter", deck[::2]), Player("Pavel", deck[1::2])
while one.cards and two.cards:
    a, b = one.draw(), two.draw()
    if a > b:
        one.take(a, b)
    elif b > a:
        two.take(b, a)
print(one)
print(two)
