def oyna(el1, el2):
    while el1 and el2:
        kart1, kart2 = el1.pop(0), el2.pop(0)
        if kart1 > kart2:
            el1 += [kart1, kart2]
        elif kart2 > kart1:
            el2 += [kart2, kart1]

def main():
    eller = {"Peter": [1, 6, 2, 5, 3, 4], "Pavel": [4, 3, 2, 6, 1, 5]}
    oyna(eller["Peter"], eller["Pavel"])
    for isim, el in eller.items():
        print(f"--- {isim} ---")
        print("Kart sayısı:", len(el))
        print("Kartlar:", el)

main()
