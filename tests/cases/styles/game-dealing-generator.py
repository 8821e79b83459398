import random

def shuffled_cards():
    cards = list(range(1, 7)) * 2
    while cards:
        yield cards.pop(random.randrange(len(cards)))

source = shuffled_cards()
peter = [next(source) for _ in range(6)]
pavel = [next(source) for _ in range(6)]
while peter and pavel:
    a, b = peter.pop(0), pavel.pop(0)
    print(a, ">" if a > b else "<" if a < b else "=", b)
    if a > b:
        peter += [a, b]
    elif b > a:
        pavel += [b, a]
print("Peter and Pavel finish with", peter, "and", pavel)
