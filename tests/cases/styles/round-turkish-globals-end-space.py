from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

peterYeni = []
pavelYeni = []
beraberlik = 0


def karsilastir(k1, k2):
    global beraberlik
    if k1 > k2:
        peterYeni.insert(len(peterYeni), k1)
        peterYeni.insert(len(peterYeni), k2)
    elif k2 > k1:
        pavelYeni.insert(len(pavelYeni), k2)
        pavelYeni.insert(len(pavelYeni), k1)
    else:
        beraberlik += 1


def yazdir(isim, el):
    print(isim, "eli:", end=" ")
    for kart in el:
        print(kart, end=" ")
    print()


print("Başlangıç")
yazdir("Peter'in", peter)
yazdir("Pavel'in", pavel)
for i in range(len(peter)):
    karsilastir(peter[i], pavel[i])
print("Sonuç (" + str(beraberlik) + " beraberlik)")
yazdir("Peter'in", peterYeni)
yazdir("Pavel'in", pavelYeni)
