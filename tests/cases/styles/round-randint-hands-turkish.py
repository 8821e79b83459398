import random

oyuncu1 = [random.randint(1, 10) for i in range(8)]
oyuncu2 = [random.randint(1, 10) for i in range(8)]
print("Oyuncu 1 eli:", oyuncu1)
print("Oyuncu 2 eli:", oyuncu2)
kazanilan1 = []
kazanilan2 = []
for i in range(len(oyuncu1)):
    if oyuncu1[i] > oyuncu2[i]:
        kazanilan1 += [oyuncu1[i], oyuncu2[i]]
    elif oyuncu2[i] > oyuncu1[i]:
        kazanilan2 += [oyuncu2[i], oyuncu1[i]]
print("Oyuncu 1 kazandı:", kazanilan1)
print("Oyuncu 2 kazandı:", kazanilan2)
