import random
from dataclasses import dataclass, field

@dataclass
class Player:
    name: str
    hand: list
    won: list = field(default_factory=list)

deck = [*range(1, 7), *range(1, 7)]
random.shuffle(deck)
first, second = Player("Peter", deck[0::2]), Player("Pavel", deck[1::2])
for a, b in zip(first.hand, second.hand):
    if a > b:
        first.won += [a, b]
    elif b > a:
        second.won += [b, a]
for p in (first, second):
    print(f"{p.name} collected {p.won}, {len(p.won)} in total")
