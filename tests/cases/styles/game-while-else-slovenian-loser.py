import random

PAKET = [1, 2, 3, 4] * 3
mesane = random.sample(PAKET, len(PAKET))
igralec_a = mesane[:len(PAKET) // 2]
igralec_b = mesane[len(PAKET) // 2:]
poteze = 0
while igralec_a and igralec_b:
    poteze += 1
    if poteze > 50000:
        print("Igra se ne konča.")
        break
    a, b = igralec_a.pop(0), igralec_b.pop(0)
    if a > b:
        igralec_a += [a, b]
    elif b > a:
        igralec_b += [b, a]
else:
    print("Igra je končana.")
print("Petrove:", igralec_a, "Pavlove:", igralec_b)
print(f"Izid {len(igralec_a)}:{len(igralec_b)} po {poteze} potezah")
