from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

# turn the lists round so the top card is last and pop() works
stack1 = peter[::-1]
stack2 = pavel[::-1]

while len(stack1) * len(stack2) != 0:
    top1 = stack1.pop()
    top2 = stack2.pop()
    if top1 > top2:
        stack1.insert(0, top1)
        stack1.insert(0, top2)
    if top2 > top1:
        stack2.insert(0, top2)
        stack2.insert(0, top1)
    #print(stack1, stack2)

stack1.reverse()
stack2.reverse()
if stack1:
    print("Player 1 wins")
elif stack2:
    print("Player 2 wins")
else:
    print("Nobody wins")
print("Player 1:", stack1)
print("Player 2:", stack2)
