from random import *

karte = list(range(1, 7)) * 2
shuffle(karte)
peter = karte[:6]
pavel = karte[6:]

i = 0
while i < len(peter) and i < len(pavel):
    if peter[i] > pavel[i]:
        peter += [peter[i], pavel[i]]
    elif peter[i] < pavel[i]:
        pavel += [pavel[i], peter[i]]
    i += 1
print("Po", i, "potezah ima Peter", peter[i:], "Pavel pa", pavel[i:])
