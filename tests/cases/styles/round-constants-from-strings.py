first = [int(c) for c in "5 3 8 8 1 9 2".split()]
second = [int(c) for c in "2 7 8 4 6 3 2".split()]
a = []
b = []
for x, y in zip(first, second):
    if x > y:
        a += [x, y]
    elif y > x:
        b += [y, x]
print("Peter", ",".join(map(str, a)), sep="\t")
print("Pavel", ",".join(map(str, b)), sep="\t")
