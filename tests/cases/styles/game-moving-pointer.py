from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

# instead of deleting cards i just remember how far we are
pos = 0
while pos < len(peter) and pos < len(pavel):
    if peter[pos] > pavel[pos]:
        peter.append(peter[pos])
        peter.append(pavel[pos])
    elif peter[pos] < pavel[pos]:
        pavel.append(pavel[pos])
        pavel.append(peter[pos])
    pos = pos + 1
    print("cards left:", len(peter) - pos, len(pavel) - pos)

print("Peter's final hand is", peter[pos:])
print("Pavel's final hand is", pavel[pos:])
