from dataclasses import dataclass
from random import shuffle

@dataclass
class Game:
    peter: list
    pavel: list
    turns: int = 0

    def step(self):
        self.turns += 1
        a, b = self.peter.pop(0), self.pavel.pop(0)
        if a > b:
            self.peter += [a, b]
        elif b > a:
            self.pavel += [b, a]

pack = [1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6]
shuffle(pack)
game = Game(pack[:6], pack[6:])
while game.peter and game.pavel:
    game.step()
print(game)
