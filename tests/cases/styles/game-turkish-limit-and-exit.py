import sys
from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]


def bitir(mesaj):
    print(mesaj)
    print("Peter'in son eli = %s" % peter)
    print("Pavel'in son eli = %s" % pavel)
    sys.exit()


for el in range(1, 10000):  # sonsuz döngü olmasın diye
    masa = [peter[0], pavel[0]]
    del peter[0]
    del pavel[0]
    print("%d. el, masadakiler: %s" % (el, masa))
    if masa[0] > masa[1]:
        peter.extend(masa)
    elif masa[0] < masa[1]:
        masa.reverse()
        pavel.extend(masa)

    if len(peter) == 0 and len(pavel) == 0:
        bitir("Oyun berabere")
    if len(peter) == 0:
        bitir("Pavel kazandı")
    if len(pavel) == 0:
        bitir("Peter kazandı")
