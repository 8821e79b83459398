from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

n = len(peter)
for i in range(0, n):
    if (peter[i] > pavel[i]):
        peter.append(peter[i]);
        peter.append(pavel[i]);
    elif (pavel[i] > peter[i]):
        pavel.append(pavel[i]);
        pavel.append(peter[i]);
    else:
        pass
    print("DEBUG", i, peter, pavel)

# the first 6 were already played so get rid of them
del peter[:n]
del pavel[:n]
print("PETER")
print(peter)
print("PAVEL")
print(pavel)
