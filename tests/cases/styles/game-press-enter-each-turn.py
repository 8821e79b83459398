from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

print("Peter has", peter)
print("Pavel has", pavel)
while len(peter) != 0 and len(pavel) != 0:
    input("Press Enter for the next turn")
    card1 = peter.pop(0)
    card2 = pavel.pop(0)
    if card1 > card2:
        print("Peter's", card1, "beats Pavel's", card2)
        peter = peter + [card1, card2]
    elif card2 > card1:
        print("Pavel's", card2, "beats Peter's", card1)
        pavel = pavel + [card2, card1]
    else:
        print("Both played", card1)
    print("Peter has", peter)
    print("Pavel has", pavel)
input("Press Enter to exit")
