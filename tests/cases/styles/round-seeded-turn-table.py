from random import *

seed(42)
cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

won = {"Peter": [], "Pavel": []}
print(f"{'Turn':<6}{'Peter':<7}{'Pavel':<7}Winner")
for n, (a, b) in enumerate(zip(peter, pavel), 1):
    who = "Peter" if a > b else "Pavel" if b > a else "-"
    if who in won:
        won[who] += sorted((a, b), reverse=True)
    print(f"{n:<6}{a:<7}{b:<7}{who}")
print("=" * 26)
for name, pile in won.items():
    print(f"{name:<6}| {len(pile):>2} cards | {pile}")
