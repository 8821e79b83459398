from random import randrange

karte = 2 * [1, 2, 3, 4, 5, 6]
peter = [karte.pop(randrange(len(karte))) for _ in range(6)]
pavel = [karte.pop(randrange(len(karte))) for _ in range(6)]
levo, sredina, desno = [], [], []
for a, b in zip(peter, pavel):
    if a > b:
        levo += [a, b]
    elif a < b:
        desno += [b, a]
    else:
        sredina.append(a)
print("Peter:", levo)
print("Izenačenja:", sredina)
print("Pavel:", desno)
