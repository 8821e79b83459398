## Answers to Predict

your-answer = Your answer
turn-up-cards = Turn up the next cards
guess-player = { $name }
guess-order = { $name }: { $first },{ "\u00A0" }{ $second }
guess-nobody = Nobody
guess-war = A war
guess-right = *✓ Right.*
guess-wrong = *✕ Not quite.*
right-player = You chose the right player.
higher-card-takes = { $high } is higher than { $low }, so { $name } takes them.
equal-cards-leave = Equal cards leave the game.
equal-cards-fight = Equal cards start a war.
order-winner = The winner’s card goes to the bottom first.
order-loser = By these rules the loser’s card goes to the bottom first.
order-first = By these rules the first player’s card goes to the bottom first.
