from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

hands = {"Peter": peter, "Pavel": pavel}
while all(hands.values()):
    played = {name: hand.pop(0) for name, hand in hands.items()}
    if played["Peter"] != played["Pavel"]:
        winner = max(played, key=played.get)
        hands[winner] += sorted(played.values(), reverse=True)
    print(played)
print("Final:", hands)
