import random

def new_hand():
    return random.sample(range(1, 11), 7)

janez = new_hand()
micka = new_hand()
j, m = [], []
with open("potek.txt", "w", encoding="utf-8") as dat:
    for a, b in zip(janez, micka):
        print(a, b, file=dat)
        if a > b:
            j += [a, b]
        elif b > a:
            m += [b, a]
print(f"Janez: {janez}, Micka: {micka}")
print(f"Janez je pobral {j}.")
print(f"Micka je pobrala {m}.")
