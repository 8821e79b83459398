## The deck view

cards-and-decks = Cards and decks
transcript = What you did, in Python
class-tree = The classes and what each defines
inherited-from = Inherited from { $class }
make-card = Make a card…
rename-suit = Rename a suit…
compare = Compare…
aces-high = Aces high
new-hand = New hand…
undo = Undo
start-again = Start again
make-call = Call it
argument-suit = Suit
argument-rank = Rank
argument-suit-name = Its new name
argument-left-card = First card
argument-right-card = Second card
argument-hand-name = Name
argument-class = Class of a new hand
argument-card = Card
argument-count = How many cards in all
pops-next = top card
moves = Move within the call
swap-by-swap = Swap by swap
card-by-card = Card by card
before-first-move = Before the loop begins.
swap-caption = `i = { $i }`, `j = { $j }`: the cards at these two places swap.
deal-caption = `i = { $i }`, so `i % len(hands)` is { $turn }: `{ $name }` gets the card.
not-found = *{ $card }* is not there, so nothing changes.
nothing-to-pop = The pile is empty, so Python raises an error and nothing changes.
pairs-found =
    { $n ->
        [one] { $n } pair. A partner’s suit is `3 - suit`.
       *[other] { $n } pairs. A partner’s suit is `3 - suit`.
    }
unknown-call = “{ $word }” is not a call, such as shuffle:0, hand:frank or deal:0:5:1.
no-such-pile = There is no pile number { $n } with this method.
name-form = Type a name. It must not contain a comma, or start with > or a dot.
hand-exists = There is a hand named { $name } already.
too-many-hands = You can make at most { $n } hands.
deal-count-range = The number of cards is a whole number from 1 to { $n }.
deal-to-others = A pile can deal only to other hands, and each hand can be named only once.
too-many-calls = No more calls fit. A link holds at most { $n } calls, and fewer if the names are long. Press Undo or Start again.

## The diagram

class-adds = adds
class-overrides = overrides
child-of = `{ $class }` inherits from `{ $parent }`.
found-here = found here
not-here = not here
called-here = called here
on-to-parent = *Not in { $class },* so Python looks in its parent
calls-parent = `Hand.__str__` calls `Deck.__str__`

## What a call has done, and where Python has found it

deck-made = `deck` is a new `Deck` of 52 cards.
hand-made = `{ $name }` is a new, empty `{ $class }`.
card-made = `{ $made }` prints as *{ $card }*.
suit-renamed = The suit was renamed through `card1`. Now `card2` is the *{ $card }*.
aces-made-high = Aces are now higher than kings.
aces-made-low = Aces are now lower than twos.
compared = *{ $first } < { $second }* is `{ $truth }`.
pile-printed = `{ $name }` is printed.
pile-shuffled = `{ $name }` shuffles its cards.
pile-sorted = `{ $name }` sorts its cards.
pile-empty = `{ $name }` is empty.
pile-not-empty = `{ $name }` is not empty.
pile-gives = The *{ $card }* is removed from `{ $name }`.
pile-takes = The *{ $card }* is added to `{ $name }`.
pile-deals =
    { $n ->
        [one] `{ $name }` deals { $n } card.
       *[other] `{ $name }` deals { $n } cards.
    }
pile-matches = `{ $name }` looks for pairs to discard.
member-defined = `{ $member }` is defined in `{ $class }`.
member-inherited = `{ $member }` is inherited from `{ $class }`.
member-overridden = `{ $member }` is overridden in `{ $class }`.
member-of-class = `{ $member }` belongs to the class `{ $class }`.
filler-explained = No card has rank 0, so `"narf"` only fills index 0.
list-is-shared = All cards share one list, so all 13 cards of this suit change.
suit-counts-first = The suits are compared first, and then the ranks.

## Choosing an object, and the way to the program screen

chosen-object = The object whose methods you call
its-methods = Its methods
argument-takers = To these hands
no-takers-yet = There is no hand to deal to yet.
no-taker-chosen = Choose a hand to deal to, or make a new one.
go-on-in-python = Continue in real Python
transcript-too-long = These calls do not fit into a link, which holds at most 8 KB. Undo some of them, or copy the classes and the calls into your editor.
method-of = { $name }.{ $method }(…)
methods-form = Write each method with the class that defines it, such as Deck.deal,Hand.addCard.
