from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

RED, BLUE, RESET = "\033[91m", "\033[94m", "\033[0m"
playing = True
while playing:
    a, b = peter.pop(0), pavel.pop(0)
    if a > b:
        peter.extend([a, b])
    elif b > a:
        pavel.extend([b, a])
    playing = bool(peter) and bool(pavel)
print(f"{RED}Peter: {peter}{RESET}")
print(f"{BLUE}Pavel: {pavel}{RESET}")
print("🏆", "Peter" if peter else "Pavel" if pavel else "Nobody", "wins!")
