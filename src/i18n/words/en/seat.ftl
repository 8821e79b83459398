## Taking a seat

your-seat = Your seat
take-a-seat = Take a seat
just-watch = Just watch
you-play = You play { $name }
you = You
pick-for-me = Pick for me
play-on = Continue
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
you-lose = *You* lose: your last card has no pair.
badge-you-lose = lost
printed-hidden-hand = Hand { $name } contains { $cards }, face down
printed-hidden-card = a face-down card

## A bad link

seat-range = The seats of this game are numbered from 0 to { $last }.
picks-need-seat = A link with picks must also name a seat, such as seat=0.
pick-form = Pick { $n } is not the position of a card. Positions are numbers from 0, separated by commas.
pick-range = Pick { $n } is past the end of the hand. The last position in that hand is { $last }.
surplus-pick = Pick { $n } is one too many: this player has no more turns by then.
