from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

print("Pred igro:", peter, pavel)
for _ in range(len(peter)):
    a, b = peter[0], pavel[0]
    del peter[0]
    del pavel[0]
    if a > b:
        peter.append(a)
        peter.append(b)
    elif a < b:
        pavel.append(b)
        pavel.append(a)
print("Po igri:", peter, pavel)
