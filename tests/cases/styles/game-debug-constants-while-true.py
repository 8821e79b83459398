from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

peter = [2, 6, 3, 3, 4, 1]  # za testiranje
pavel = [6, 4, 5, 1, 2, 5]

while True:
    print(peter)
    print(pavel)
    print()
    if len(peter) == 0 or len(pavel) == 0:
        break
    if peter[0] > pavel[0]:
        peter.append(peter[0])
        peter.append(pavel[0])
    elif pavel[0] > peter[0]:
        pavel.append(pavel[0])
        pavel.append(peter[0])
    del peter[0], pavel[0]
