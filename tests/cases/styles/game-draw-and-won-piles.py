import random

deck = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
my_hand = []
for i in range(6):
    card = random.choice(deck)
    deck.remove(card)
    my_hand.append(card)
random.shuffle(deck)
computer_hand = deck
print("You got", my_hand)
print("Computer got", computer_hand)

my_pile = []
computer_pile = []
while my_hand and computer_hand:
    me = my_hand.pop(0)
    computer = computer_hand.pop(0)
    if me > computer:
        my_pile += [me, computer]
    elif computer > me:
        computer_pile += [computer, me]
    if not my_hand:
        print("You pick up your pile", my_pile)
        my_hand, my_pile = my_pile, []
    if not computer_hand:
        print("Computer picks up its pile", computer_pile)
        computer_hand, computer_pile = computer_pile, []

print()
print("Your cards at the end:", my_hand + my_pile)
print("Computer's cards at the end:", computer_hand + computer_pile)
