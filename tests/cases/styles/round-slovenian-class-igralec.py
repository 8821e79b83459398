from random import shuffle

class Igralec:
    def __init__(self, ime):
        self.ime = ime
        self.roka = []
        self.kup = []

    def izpis(self):
        print(self.ime + " ima", *(self.kup or ["prazen kup"]))

peter, pavel = Igralec("Peter"), Igralec("Pavel")
komplet = list(range(1, 8)) * 2
shuffle(komplet)
while komplet:
    peter.roka.append(komplet.pop(0))
    pavel.roka.append(komplet.pop(0))
for a, b in zip(peter.roka, pavel.roka):
    if a > b:
        peter.kup += [a, b]
    elif b > a:
        pavel.kup += [b, a]
pavel.izpis()
peter.izpis()
