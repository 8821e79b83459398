birinci = [7, 2, 9, 4, 4]
ikinci = [3, 8, 1, 4, 10]
kasa1, kasa2 = [], []
el = 0
while birinci != []:
    el += 1
    a, b = birinci.pop(0), ikinci.pop(0)
    if a > b:
        kasa1 += [a, b]
        print(f"{el}. el: {a} > {b}, Peter aldı")
    elif a < b:
        kasa2 += [b, a]
        print(f"{el}. el: {a} < {b}, Pavel aldı")
    else:
        print(f"{el}. el: berabere")
print("Peter'de", kasa1, "var, Pavel'de", kasa2, "var.")
