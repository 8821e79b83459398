#from random import *
#karte = list(range(1, 7)) * 2
#shuffle(karte)
#peter = karte[:6]
#pavel = karte[6:]

# primer iz navodil
peter = [6, 1, 5, 3, 1, 3]
pavel = [2, 6, 5, 2, 4, 4]

print("Peter v zacetku: " + str(peter))
print("Pavel v zacetku: " + str(pavel) + "\n")
pe = list()
pa = list()
for par in zip(peter, pavel):
    if par[0] == par[1]:
        continue
    kup = pe if par[0] == max(par) else pa
    kup.append(max(par))
    kup.append(min(par))
print("Peter na koncu: " + str(pe) + "\nPavel na koncu: " + str(pa))
