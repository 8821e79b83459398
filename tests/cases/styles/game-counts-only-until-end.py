import random, time

cards = list(range(1, 7)) * 2
random.shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

while min(len(peter), len(pavel)) > 0:
    x, y = peter.pop(0), pavel.pop(0)
    if x != y:
        winner = peter if x > y else pavel
        winner += sorted([x, y], reverse=True)
    print("Peter:", len(peter), "cards, Pavel:", len(pavel), "cards")
print("And the result is...")
time.sleep(1)
print("Peter:")
print(peter)
print("Pavel:")
print(pavel)
