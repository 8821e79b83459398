from random import randint

peter = []
pavel = []
for i in range(6):
    peter.append(randint(1, 6))
    pavel.append(randint(1, 6))
print("Start", peter, pavel)
got1 = []
got2 = []
for i in range(len(peter)):
    if peter[i] > pavel[i]:
        got1 += [peter[i], pavel[i]]
    elif pavel[i] > peter[i]:
        got2 += [pavel[i], peter[i]]
    print(i + 1, peter[i], pavel[i], got1, got2)
