## Taking a seat

your-seat = Your seat
take-a-seat = Take a seat
just-watch = Just watch
you-play = You play { $name }
you = You
pick-for-me = Pick for me
play-on = Play on
show-all-cards = Show all cards

## A go

take-a-card = Take a card from *{ $name }*
card-in-place = Card { $n } of { $all }, face down
you-take = *You* take the { $card } from { $from }.
you-take-and-discard = *You* take the { $card } from { $from } and discard a pair.
takes-yours = *{ $name }* takes your { $card }.
takes-yours-and-discards = *{ $name }* takes your { $card } and discards a pair.
takes-unseen = *{ $name }* takes a card from { $from } and shuffles.
two-goes = { $first } { $second }
from-you = from you
you-lose = *You* lose, left with the odd card.
badge-you-lose = lost
printed-hidden-hand = Hand { $name } contains { $cards }, face down
printed-hidden-card = a face-down card

## A bad link

seat-range = The seats of this game go from 0 to { $last }.
picks-need-seat = Picks need a seat, such as seat=0.
pick-form = Pick { $n } is not the place of a card. Places are numbers from 0, with commas between.
pick-range = Pick { $n } is past the end of the hand, whose last place is { $last }.
surplus-pick = Pick { $n } is one too many: this seat has no more goes by then.
