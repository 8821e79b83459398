from random import *
def deal():
    cards = list(range(1, 7)) * 2
    shuffle(cards)
    return {"peter": cards[:6], "pavel": cards[6:]}
hands = deal()
peter, pavel = list(hands["peter"]), list(hands["pavel"])  # kept for printing
print(f"Peter: {peter}")
print(f"Pavel: {pavel}")
won = {"peter": [], "pavel": []}
for a, b in zip(hands["peter"], hands["pavel"]):
    if a > b: won["peter"] += [a, b]
    if b > a: won["pavel"] += [b, a]
print(f"Peter: {won['peter']}")
print(f"Pavel: {won['pavel']}")
