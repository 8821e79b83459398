from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

krog = 1
while len(peter) > 0 and len(pavel) > 0:
    print("*****", krog, ". krog *****")
    manj = min(len(peter), len(pavel))
    print("igramo", manj, "potez")
    ostanek_peter = peter[manj:]
    ostanek_pavel = pavel[manj:]
    dobil_peter = []
    dobil_pavel = []
    for i in range(manj):
        if peter[i] > pavel[i]:
            dobil_peter += [peter[i], pavel[i]]
        elif peter[i] < pavel[i]:
            dobil_pavel += [pavel[i], peter[i]]
    peter = ostanek_peter + dobil_peter
    pavel = ostanek_pavel + dobil_pavel
    print("Petrove karte:", peter)
    print("Pavlove karte:", pavel)
    krog += 1

if peter == pavel:
    print("Neodločeno!")
elif peter == []:
    print("Zmagal je Pavel!")
else:
    print("Zmagal je Peter!")
