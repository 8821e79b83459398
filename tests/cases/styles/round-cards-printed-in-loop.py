from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

prvi = []
drugi = []
for i in range(len(peter)):
    if peter[i] > pavel[i]:
        prvi.append(peter[i])
        prvi.append(pavel[i])
    if peter[i] < pavel[i]:
        drugi.append(pavel[i])
        drugi.append(peter[i])
print("Peter je dobil:", end=" ")
for k in prvi:
    print(k, end=" ")
print()
print("Pavel je dobil:", end=" ")
for k in drugi:
    print(k, end=" ")
print()
print("Rezultat:", len(prvi), "proti", len(drugi))
