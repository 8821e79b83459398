from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

while peter and pavel:
    petrova = peter.pop(0)
    pavlova = pavel.pop(0)
    if petrova > pavlova:
        peter.append(petrova)
        peter.append(pavlova)
    elif pavlova > petrova:
        pavel.append(pavlova)
        pavel.append(petrova)
    print("Peter: ", peter)
    print("Pavel: ", pavel)
    print()
