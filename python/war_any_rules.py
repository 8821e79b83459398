from random import *

seed(42)
karte = list(range(1, 7)) * 2
shuffle(karte)
peter, pavel = karte[:6], karte[6:]

TIE = "discard"
DOWN = 1
PICKUP = "winner"
SHORT = "lose"


def pick_up(won: list[int], lost: list[int], table: list[int]) -> list[int]:
    if PICKUP == "winner":
        return won + lost
    if PICKUP == "loser":
        return lost + won
    if PICKUP == "stack":
        return [card for pair in zip(won[::-1], lost[::-1]) for card in pair]
    if PICKUP == "sorted":
        table.sort(reverse=True)
    if PICKUP == "shuffle":
        shuffle(table)
    return table


print(peter, pavel, "", sep="\n")
too_short = False
while peter and pavel and not too_short:
    petrove = [peter.pop(0)]
    pavlove = [pavel.pop(0)]
    while TIE == "war" and petrove[-1] == pavlove[-1]:
        fewest = min(len(peter), len(pavel))
        if fewest < (1 if SHORT == "last" else DOWN + 1):
            too_short = True
            break
        for _ in range(min(DOWN + 1, fewest)):
            petrove.append(peter.pop(0))
            pavlove.append(pavel.pop(0))
    if petrove[-1] > pavlove[-1]:
        peter += pick_up(petrove, pavlove, petrove + pavlove)
    elif pavlove[-1] > petrove[-1]:
        pavel += pick_up(pavlove, petrove, petrove + pavlove)
    print(peter, pavel, "", sep="\n")
