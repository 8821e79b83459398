# druga igra iz navodil, mora bit 28 potez
p1 = [2, 4, 2, 5, 5, 6]
p2 = [1, 6, 3, 1, 3, 4]

stevec = 0
while p1 != [] and p2 != []:
    print(stevec, p1, p2, sep="\t")
    if p1[0] > p2[0]:
        p1, p2 = p1[1:] + p1[:1] + p2[:1], p2[1:]
    elif p1[0] < p2[0]:
        p1, p2 = p1[1:], p2[1:] + p2[:1] + p1[:1]
    else:
        p1, p2 = p1[1:], p2[1:]
    stevec += 1
print(stevec, p1, p2, sep="\t")
