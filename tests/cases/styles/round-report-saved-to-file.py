from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

p1 = []
p2 = []
for i in range(0, len(peter), 1):
    difference = peter[i] - pavel[i]
    if difference > 0:
        p1 += [peter[i], pavel[i]]
    elif difference < 0:
        p2 += [pavel[i], peter[i]]
report = "Peter's winnings = %s\nPavel's winnings = %s" % (p1, p2)
with open("result.txt", "w") as f:
    f.write(report + "\n")
print(report)
print("Saved to result.txt")
