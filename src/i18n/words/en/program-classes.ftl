## The task of classes

task-classes = Classes
    .statement = Write Card, Deck and Hand, and then the game of Old Maid.
    .cards = A `Card` has a suit and a rank. The suits 0 to 3 are clubs, diamonds, hearts and spades. The ranks go from 1 (ace) to 13 (king). A card prints as its name. Two cards are equal if they have the same suit and rank. Cards are ordered by suit, and then by rank.
    .piles = A new `Deck` has each of the 52 cards once. It can shuffle itself, remove a card and say whether it was there, pop its last card, and deal a number of cards to hands in turn. A `Hand` is a `Deck` that has a name and starts empty. It adds a new card at the end.
    .game = `removeMatches` discards all pairs, and returns how many there were. A pair is two cards of the same rank and colour. `play(names)` makes a hand for each of 2 to 8 names, takes one card out of a shuffled deck, and deals the rest. Everyone discards their pairs. Then the players take turns: each draws a card from the nearest neighbour who has cards, discards any pair, and shuffles their hand. The game ends when one card is left.
how-classes-are-tested = Test makes eleven separate checks, so you can use it before you have finished. Capital letters, accents and underscores in names do not matter. Common Turkish and Slovenian names work too.
classes-file-name = cards
status-incomplete = Not finished
checks-pass = { $n } of { $all } checks pass
classes-unchecked = *Kibitz has not checked* what the game prints, or names of cards that it does not know. It knows English, Slovenian and Turkish words, numbers, and signs such as ♠.
check-card-str = Printing a card
check-card-eq = Equal cards
check-card-order = Ordering cards
check-deck = A new deck
check-shuffle = Shuffling
check-remove-card = Removing a card
check-pop-card = Popping a card
check-hand = A hand is a deck
check-deal = Dealing
check-remove-matches = Removing matches
check-game = The whole game
check-passed = passed
check-failed = failed
check-missing = missing: `{ $name }`
check-differs = differs from the task
check-blocked = “{ $check }” must pass first
check-untested = could not be tested

## Why a check has not run

check-not-tested = Kibitz could not finish the check “{ $check }”, so it does not know whether that part is right.
check-too-slow = Your program took too long.
check-out-of-memory = Your program used more memory than it can have here.
check-python-stopped = Python itself stopped.
check-unrepeatable = A call went wrong once, but not when Kibitz repeated it.
similar-name = The task needs `{ $wanted }`, and your program has `{ $own }`. If you meant the same, change the name.
class-replaced = Line { $line } uses the name `{ $name }` again, so Python forgets the class on line { $first }. Put all its methods into one class, and use its name for nothing else.
design-parameters = The task uses the call `{ $wanted }`, but your program expects `{ $own }`. Change the parameters to those of the task, so that Kibitz can test it.
design-ranks = In the task the ranks go from 1 (ace) to 13 (king). In your deck they go from { $low } to { $high }. Use the task’s numbers, so that Kibitz can test your cards.
design-suits = In the task the suits go from 0 to 3. In your deck they go from { $low } to { $high }. Use the task’s numbers, so that Kibitz can test your cards.
design-without-numbers = In the task a card is made from two numbers: `Card(1, 11)` is the jack of diamonds. Your deck makes its cards from other values, such as texts. Use numbers, so that Kibitz can test your cards.
design-input = In the task the program plays by itself. Yours asks a question on line { $line }, and a test can answer only with Enter. Let the program make that choice.
design-unnamed-hands = In the task each player has a hand with their name, such as `OldMaidHand("Allen")`. Your `play` uses no hand with a name, so Kibitz cannot follow the game.

## Statements outside the classes

statement-skipped = The statement on line { $line } did not finish, so the test goes on without it.
file-crashes = The file crashes on line { $line } when it is run: { $error }
file-was-stopped = The statement on line { $line } did not finish, and Kibitz stopped it.
two-reasons = { $first } · { $second }

## The calls of a failed check

does-not-come-back = It ran for a very long time, so Kibitz stopped it. Does its loop ever end?
lines-made-comments = The statements that the test skipped are comments here.
own-chance = Your program uses random numbers that a seed cannot repeat, so its cards can be different in your own Python.
call-got = got
call-expected = expected
got-no-answer = the call did not end
got-orders = how often each order came in { $n } shuffles: { $counts }
got-cards-without = { $count }, without { $cards }
got-cards-with = { $count }, with an extra { $cards }
got-other-game = a game that breaks a rule
want-cards = { $count }, each once
want-text = a text
want-other-text = a text that no other card has
want-text-with-cards = a text with all { $n } cards
want-even-orders = six orders, each about { $n } times
want-if-aces-low = { $value }, if the ace is the lowest card
want-if-aces-high = { $value }, if the ace is the highest card
want-game = a whole game by the rules

## The first move of a game that the rules do not allow

foul-no-hand = No hand has the name { $name }.
foul-two-hands = Two hands with cards have the name { $name }.
foul-not-a-card = { $name } holds something that is not one of the 52 cards.
foul-in-two-hands = The { $card } is in two hands at once. A card that is drawn must leave the hand that it was in.
foul-cards-dealt = The number of different cards that the players get is { $n }.
foul-too-few-dealt = The number of cards that { $name } gets is only { $n }.
foul-same-deal = These two games start with the same hands, or nearly the same.
foul-out-of-turn = In turn { $turn }, { $name } draws a card. But { $after } had the turn before, so { $due } should draw now.
foul-draws-when-out = In turn { $turn }, { $name } draws a card, but has no cards and is already out of the game.
foul-not-neighbour = In turn { $turn }, { $name } draws from { $other }, but a player with cards sits between them.
foul-no-pair = The { $card } leaves the hand of { $name }. It goes to no other player, and is not discarded in a pair.
foul-keeps-pair = At the start of turn { $turn }, { $name } still holds a pair: the { $card } and the { $partner }.
foul-ends-early = When `play` ends, the number of cards in the hands is { $n }.
foul-goes-on = After { $n } turns the game has still not ended.

## Mistakes in classes: a title and a hint

no-filler = Each rank gets the name of the next one
    .hint = Ranks start at 1, but the indices of a list start at 0. What is at index 0 of your list of names?
suits-reversed = The names of the suits are in reverse order
    .hint = Suit 0 is clubs, 1 is diamonds, 2 is hearts and 3 is spades. In which order does your list have them?
cmp-ignored = `__cmp__` is never called
ace-unequal = An ace is not equal to itself
    .hint = If you change the rank of an ace before you compare, do you change it for both cards?
aces-in-between = The ace is neither the lowest card nor the highest
    .hint = You may choose either, but all comparisons must agree. Do you treat an ace in the same way in `self` and in `other`?
rank-missing = All four cards of one rank are missing
    .hint = The ranks go from 1 to 13. What are the first and the last number that your `range` gives?
shared-cards = All decks or hands share one list
    .hint = A list in the body of a class, or in a default value, is made only once. Does `__init__` make a new list for each object?
biased-shuffle = The shuffle gives some orders more often than others
    .hint = Which places may the card at index `i` be swapped with? Its own place must be one of them, and the places that are already done must not.
cards-overwritten = The shuffle loses cards
    .hint = The first assignment of your swap overwrites a card. Where do you keep that card for the second assignment?
hand-starts-full = A new hand holds a whole deck
    .hint = A hand must start empty. What does the `__init__` of `Deck` put into the list?
removes-while-looping = Some pairs are not removed
    .hint = When you remove a card, the cards after it move forward by one place. What does that do to a loop over the same list?
colour-ignored = A red card is matched with a black one
    .hint = The two cards of a pair have the same rank and the same colour. Do you check both?
maid-wrong-players = The players are not the ones in `names`
    .hint = Make one hand for each name in the list, and give it that name.
maid-wrong-deal = The cards are not dealt correctly
    .hint = Take exactly one card out of the deck. Deal the other 51 evenly before the first turn.
maid-unshuffled = The deck is not shuffled
    .hint = Shuffle the deck before you deal, and do not call `seed` inside your classes.
maid-wrong-turn = A turn breaks the rules
    .hint = The turn goes round the table in one direction, and skips players without cards. Each player draws one card from the nearest neighbour who has cards.
maid-wrong-discard = The pairs are not discarded correctly
    .hint = Everyone discards their pairs after the deal, and again after drawing. No other card leaves the game.
maid-ends-early = The game ends too early
    .hint = It must go on until 25 pairs are discarded and one card is left. When does your loop stop?
maid-cards-go-round = The game does not end
    .hint = The same cards can go round the table for ever. Does each player shuffle their hand after drawing?
