def vojna(prvi, drugi):
    k1, k2 = [], []
    for a, b in zip(prvi, drugi):
        if a > b:
            k1.extend([a, b])
        elif b > a:
            k2.extend([b, a])
    return k1, k2


print(vojna([4, 2, 6, 1, 3, 5, 2], [1, 2, 3, 7, 7, 4, 6]))
