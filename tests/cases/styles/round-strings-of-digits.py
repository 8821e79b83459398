from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

s1 = ""
s2 = ""
for k in range(len(pavel)):
    a = str(peter[k])
    b = str(pavel[k])
    if int(a) > int(b):
        s1 = s1 + a + " " + b + " "
    else:
        if int(b) > int(a):
            s2 = s2 + b + " " + a + " "

print("Peter -> " + s1)
print("Pavel -> " + s2)
print("Thanks for playing :)")
