from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

tur = 1
while peter and pavel:
    k1 = peter.pop(0)
    k2 = pavel.pop(0)
    print(f"{tur}. tur: Peter {k1} attı, Pavel {k2} attı")
    if k1 > k2:
        peter += [k1, k2]
    elif k2 > k1:
        pavel += [k2, k1]
    tur += 1
print("Peter'in eli:", peter)
print("Pavel'in eli:", pavel)
if peter:
    print("Oyunu Peter kazandı!")
elif pavel:
    print("Oyunu Pavel kazandı!")
else:
    print("Berabere!")
