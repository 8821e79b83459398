import random
import time

class Oyuncu:
    def __init__(self):
        self.el = []

deste = [1, 2, 3] * 2
random.shuffle(deste)
oyuncular = [Oyuncu(), Oyuncu()]
for sira, kart in enumerate(deste):
    oyuncular[sira % 2].el.append(kart)
bir, iki = oyuncular
while bir.el and iki.el:
    a, b = bir.el.pop(0), iki.el.pop(0)
    if a > b:
        bir.el += [a, b]
    elif b > a:
        iki.el += [b, a]
    print("Birinci oyuncu:", bir.el if bir.el else "el boş")
    print("İkinci oyuncu:", iki.el if iki.el else "el boş")
    time.sleep(0.05)
