# Ödev 2 - Savaş oyunu (tek tur)
import random

deste = [1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6]
random.shuffle(deste)
oyuncu1 = deste[0:6]
oyuncu2 = deste[6:12]
print("1. oyuncunun kartları :", oyuncu1)
print("2. oyuncunun kartları :", oyuncu2)

kazanılan1 = []
kazanılan2 = []
sayac = 0
while sayac <= 5:
    if oyuncu1[sayac] > oyuncu2[sayac]:
        kazanılan1 = kazanılan1 + [oyuncu1[sayac]] + [oyuncu2[sayac]]
    elif oyuncu1[sayac] < oyuncu2[sayac]:
        kazanılan2 = kazanılan2 + [oyuncu2[sayac]] + [oyuncu1[sayac]]
    else:
        print("Berabere!")
    sayac += 1

print("-----TUR BİTTİ-----")
print("1. oyuncunun yeni kartları :", kazanılan1)
print("2. oyuncunun yeni kartları :", kazanılan2)
