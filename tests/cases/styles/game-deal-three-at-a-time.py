from random import shuffle

talon = list(range(1, 7)) * 2
shuffle(talon)
peter, pavel = [], []
while talon:
    peter += talon[:3]
    pavel += talon[3:6]
    talon = talon[6:]
st = 0
while peter and pavel:
    st += 1
    a, b = peter.pop(0), pavel.pop(0)
    if a > b:
        peter += [a, b]
    elif b > a:
        pavel += [b, a]
    print(str(st) + ". poteza")
    print("\tPeter:", " ".join(map(str, peter)) or "/")
    print("\tPavel:", " ".join(map(str, pavel)) or "/")
