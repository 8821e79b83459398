import random


class Oyuncu:
    def __init__(self, isim):
        self.isim = isim
        self.kartlar = []

    def kartAt(self):
        return self.kartlar.pop(0)

    def kartAl(self, kart):
        self.kartlar.append(kart)

    def bosMu(self):
        return len(self.kartlar) == 0

    def __str__(self):
        if self.bosMu():
            return self.isim + ": eli boş"
        return self.isim + ": " + " - ".join(map(str, self.kartlar))


class Savas:
    def __init__(self):
        self.oyuncular = [Oyuncu("Ayşe"), Oyuncu("Mehmet")]
        deste = list(range(1, 7)) + list(range(1, 7))
        random.shuffle(deste)
        for i in range(len(deste)):
            self.oyuncular[i % 2].kartAl(deste[i])

    def goster(self):
        for o in self.oyuncular:
            print(o)

    def oyna(self):
        a, b = self.oyuncular
        while a.bosMu() == False and b.bosMu() == False:
            k1 = a.kartAt()
            k2 = b.kartAt()
            if k1 > k2:
                a.kartAl(k1)
                a.kartAl(k2)
            elif k2 > k1:
                b.kartAl(k2)
                b.kartAl(k1)


oyun = Savas()
oyun.goster()
oyun.oyna()
print("OYUN BİTTİ")
oyun.goster()
