from random import *

vse_karte = list(range(1, 7)) * 2
roki = {"Peter": [], "Pavel": []}
while vse_karte:
    for ime in roki:
        karta = choice(vse_karte)
        vse_karte.remove(karta)
        roki[ime].append(karta)
while roki["Peter"] and roki["Pavel"]:
    a = roki["Peter"].pop(0)
    b = roki["Pavel"].pop(0)
    if a > b:
        roki["Peter"] += [a, b]
    elif b > a:
        roki["Pavel"] += [b, a]
for ime, roka in roki.items():
    print(f"{ime} ima v roki {roka}" if roka else f"{ime} je ostal brez kart")
