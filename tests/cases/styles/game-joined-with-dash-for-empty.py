from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

def text(hand):
    return ", ".join(str(card) for card in hand) if hand else "-"

for turn in range(1, 1000000):
    a, b = peter.pop(0), pavel.pop(0)
    if a > b:
        peter += [a, b]
    if b > a:
        pavel += [b, a]
    print(f"Turn {turn} | Peter: {text(peter)} | Pavel: {text(pavel)}")
    if not peter or not pavel:
        break
