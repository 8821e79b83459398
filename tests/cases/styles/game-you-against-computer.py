import random

deck = list(range(1, 5)) * 2
random.shuffle(deck)
me = [deck.pop() for _ in range(4)]
cpu = deck
while me and cpu:
    input("Press Enter to play a card: ")
    mine, its = me.pop(0), cpu.pop(0)
    print(f"You: {mine}  Computer: {its}")
    if mine > its:
        me += [mine, its]
    elif its > mine:
        cpu += [its, mine]
print("Your hand:", me)
print("Computer's hand:", cpu)
print("You win!" if me else "You lose!" if cpu else "It's a tie!")
