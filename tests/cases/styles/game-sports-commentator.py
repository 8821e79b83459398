from random import *

NAMES = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
CHEERS = ["Wow!", "What a move!", "Unbelievable!", "Ouch."]


def main():
    cards = list(range(1, 7)) * 2
    shuffle(cards)
    peter = cards[:6]
    pavel = cards[6:]

    print("🃏 WELCOME TO WAR 🃏")
    turn = 0
    playing = True
    while playing:
        turn += 1
        pe = peter.pop(0)
        pa = pavel.pop(0)
        print(f"\nTurn #{turn}: Peter shows a {NAMES[pe]}, Pavel shows a {NAMES[pa]}.")
        if pe == pa:
            print("A tie! The cards are burned 🔥")
        elif pe > pa:
            peter += pe, pa
            print(choice(CHEERS), f"Peter now holds {len(peter)} cards.")
        else:
            pavel += pa, pe
            print(choice(CHEERS), f"Pavel now holds {len(pavel)} cards.")
        if len(peter) == 0 or len(pavel) == 0:
            playing = False

    print(f"\nPeter finishes with {peter} ({len(peter)} cards)")
    print(f"Pavel finishes with {pavel} ({len(pavel)} cards)")
    print(f"That took {turn} turns. See you next time!")


main()
