### Language: English
### The other languages are checked against this one. docs/translating.md has the syntax.

thousands = ,
decimal-mark = .
percent = { $value }%

## Cards

cards =
    { $n ->
        [one] { $n } card
       *[other] { $n } cards
    }
pairs =
    { $n ->
        [one] { $n } pair
       *[other] { $n } pairs
    }
suit-in-name =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
card-name =
    { $rank ->
        [1] ace of { $suit }
        [2] two of { $suit }
        [3] three of { $suit }
        [4] four of { $suit }
        [5] five of { $suit }
        [6] six of { $suit }
        [7] seven of { $suit }
        [8] eight of { $suit }
        [9] nine of { $suit }
        [10] ten of { $suit }
        [11] jack of { $suit }
        [12] queen of { $suit }
       *[13] king of { $suit }
    }
card-name-as-object =
    { $rank ->
        [1] ace of { $suit }
        [2] two of { $suit }
        [3] three of { $suit }
        [4] four of { $suit }
        [5] five of { $suit }
        [6] six of { $suit }
        [7] seven of { $suit }
        [8] eight of { $suit }
        [9] nine of { $suit }
        [10] ten of { $suit }
        [11] jack of { $suit }
        [12] queen of { $suit }
       *[13] king of { $suit }
    }

## The frame of the page

war = War
old-maid = Old Maid
views = Views
menu = Menu
language = Language
theme = Theme
theme-system = Auto
theme-light = Light
theme-dark = Dark
theme-projector = Projector
full-screen = Full screen
full-screen-failed = Full screen is blocked here. Open the full page, or press F11.
full-page = Full page
close = Close
copy = Copy
copied = Copied.
copy-by-hand = The clipboard is blocked here. Select this text and copy it yourself.

## Controls

deal = Deal
one-round = One round
play-to-end = Play to end
one-step = One step
back = One step back
restart = Back to the deal
pause = Pause
skip = Skip to the result
timeline = Step of the game
step-of = *{ $n }* / { $all }
more-controls = More controls
speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
predict = Predict
predict-explained = Predict: one press turns the cards up, and the next collects them
keys = Keys
space-key = Space
keys-hint = A presenter’s clicker steps forward and back. On the timeline a bar ends a round, and an equals sign marks a tie.
letter-keys = Use the letter keys and ?

## The table

table = Card table
the-deal = The deal
round-and-turn = Round { $round } · Turn { $n }
round-and-step = Round { $round } · Step { $n }
next-turn = Turn { $n }
top = top
won-this-round = won this round
discarded = Discarded
war-dealt = The cards are dealt. The higher top card takes both.
empty-at-deal = A hand is empty from the start.
who-takes = { $first } against { $second }. Who takes the cards, and in which order?
who-wins-war = { $tie } against { $tie }: a war! Now { $first } against { $second }. Who takes the cards?
takes-both = { $high } beats { $low }, so *{ $name }* takes both cards.
wins-war = { $tie } against { $tie }: a war! { $high } beats { $low }, so *{ $name }* takes all { $n } cards.
tie-discarded = { $value } against { $value } is a tie, so both cards leave the game.
too-few-for-war = { $value } against { $value } calls for a war, but a hand has too few cards.
war-runs-short = { $tie } against { $tie }: a war! After { $value } against { $value } a hand has too few cards.
wins = *{ $name }* wins!
it-is-a-draw = *A draw.*
never-ends =
    { $n ->
        [one] *This game never ends:* it repeats every { $n } turn.
       *[other] *This game never ends:* it repeats every { $n } turns.
    }
stopped-at-limit = *Unfinished:* play stops at the limit of { $n } steps.
badge-wins = winner
badge-loses = loses
badge-takes = takes
badge-gives = gives
badge-out = out
old-maid-dealt = The { $card } is taken out, and the other cards are dealt.
everyone-discards = Everyone discards their pairs: { $n } in all.
picks-card = *{ $name }* takes the { $card } from { $from } and shuffles.
picks-and-discards = *{ $name }* takes the { $card } from { $from } and discards a pair.
loses = *{ $name }* loses, left with the { $card }.
from-player = from { $name }
a-pair = a pair
no-pair = no pair
pairs-out = Pairs out
count-of = { $n } of { $all }
taken-next = taken next
odd-card = the odd card

## The deal

seed-is = Seed *{ $seed }*
deal-title = The deal and the players
own-hands = Own hands
hands-hint = Type or paste one hand to a line, top card first: [6, 1, 5] or 6 1 5 or A K Q 10.
copy-deal = Copy the deal as Python
seed = Seed
seed-hint = A program that calls seed() with this number before it shuffles gets the same deal.
hands-stay = Your own hands stay, so this seed deals nothing.
deal-from-seed = Deal from the seed instead
players-button = Players
bring-back-hands = Bring back my hands
names = Names, with commas between
players = Players
player = Player { $n }
maid = The maid, who is taken out
maid-usual = { $card } (as in the lecture’s text)
maid-of-listing = { $card } (as in the lecture’s listing)
put-on-table = Put on the table

## Rules

rules = Rules
other-rules = *Other rules*
other-deck = *Other deck*
deck-is-for-next-deal = Your own hands stay on the table. The deck is for the next Deal.
war-explained = Both players turn up their top card. The higher takes the two and puts them under their hand. Whoever runs out of cards loses.
classroom = Classroom
classroom-explained = The cards 1 to 6, twice. Equal cards leave the game, and the winner’s own card goes under first.
ordinary = Ordinary War
ordinary-explained = 52 cards, aces high. Equal cards start a war: one card face down and one face up, and the winner takes all.
single-options = Single options
deck = Deck
deck-hint = 6x2 is 1 to 6, twice; standard is 52 cards.
tie = On a tie
tie-discard = Both cards leave
tie-war = A war is fought
down = Cards face down in a war
short = With too few cards for a war
short-lose = The smaller hand loses
short-draw = The game is a draw
short-last = The last card is turned up
pickup = Pick-up order
pickup-winner = The winner’s cards first
pickup-loser = The loser’s cards first
pickup-first = The first player’s cards first
pickup-stack = Pair by pair, from the last
pickup-sorted = The highest first
pickup-shuffle = Shuffled
old-maid-explained = One card, the maid, is taken out, and the rest are dealt. Everyone discards their pairs: two cards of the same rank and colour. Then each in turn takes the last card of the next hand, discards any pair, and shuffles. After 25 pairs one card is left, and whoever holds it loses.
players-and-maid = Choose the players and the maid

## Examples: a title and a note

examples = Examples
example-first = The exercise’s first example
    .note = One round, with a tie in turn 3
example-second = The exercise’s second example
    .note = A whole game of 28 turns
example-draw = A draw
    .note = Both hands run out together
example-longest = The longest classroom game
    .note = 70 turns with twelve cards
example-endless = An endless game
    .note = With one more rank, a game need not end
example-lecture = Old Maid as in the lecture’s listing
    .note = Without the queen of clubs

## Printed output

output = Output
output-title = Printed output
output-excerpt = A long game: only steps { $first } to { $last } are shown.
method = How the program plays
method-turns = By turns
method-rounds = By rounds
method-one-round = One round
printed-at-start = { $name } at the start:
printed-at-end = { $name } at the end:
printed-suit =
    { $suit ->
        [clubs] Clubs
        [diamonds] Diamonds
        [hearts] Hearts
       *[spades] Spades
    }
printed-rank =
    { $rank ->
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $rank }
    }
printed-card = { $rank } of { $suit }
printed-hand = Hand { $name } contains
printed-hand-empty = Hand { $name } is empty
printed-pick = Hand { $name } picked { $card }
printed-match = Hand { $name }: { $card } matches { $partner }
printed-dealt = The hands as dealt
printed-discarded = The hands without their pairs
printed-over = The hands at the end
printed-loser = { $name } loses

## Names in the Python programs: those of a lesson in this language, and otherwise the English ones

python-war-cards = cards
python-peter-card = peter_card
python-pavel-card = pavel_card
python-peter-cards = peter_cards
python-pavel-cards = pavel_cards
python-new-peter = new_peter
python-new-pavel = new_pavel
python-peter-rest = peter_rest
python-pavel-rest = pavel_rest
python-playing = playing
python-war-card = card
python-suit = suit
python-rank = rank
python-suit-list = suitList
python-rank-list = rankList
python-print-deck = printDeck
python-old-maid-hand = OldMaidHand
python-old-maid-game = OldMaidGame

## Sharing

share = Share
link = Link to this very step
link-is-local = This address works only on this computer. For students, download the game below and upload it to your course site.
copy-link = Copy the link
hide-controls = Hide from students
stays-hidden = What this page hides stays hidden in all that is shared from it.
hide-deal = Deal
hide-end = Play to end
hide-timeline = Timeline
hide-rules = Rules
hide-python = Python
snippet = HTML for a course page
copy-snippet = Copy the HTML
download-hint = One file that needs no network, and opens on this game with these settings.
download-game = Download this game
download-in-frame = If no file arrives, this site blocks downloads: open the full page and try there.
download-failed = The file could not be made. Reload the page and try again.

## Bad input

bad-value = The link has { $key }={ $value }, which is left out. { $reason }
link-too-long = The link is longer than the limit of 8 KB, so it is left out.
bad-request = Kibitz cannot do “{ $word }”. It takes load with a link, and press with the action of a button.
allowed-values = Allowed: { $values }.
seed-range = A seed is a whole number from 0 to 18446744073709551615.
step-form = A step is a whole number from 0, or end.
deck-form = A deck is standard, or ranks and copies such as 6x2.
deck-size = A deck has 2 to { $n } cards.
maid-form = The maid is a rank (A, 2 to 10, J, Q, K) followed by a suit (C, D, H, S).
two-names = War needs two names, with a comma between.
two-to-eight-names = Old Maid needs 2 to 8 names, with commas between.
name-too-long = A name has at most { $n } characters.
two-hands =
    { $n ->
        [one] Found { $n } hand, but War needs two: one to a line, or with / between.
       *[other] Found { $n } hands, but War needs two: one to a line, or with / between.
    }
not-a-card = “{ $word }” is not a card. A card is a number from 0 to 255, or J, Q, K or A.
too-many-cards = War has at most { $n } cards.
unclosed-bracket = A bracket is opened and never closed.
hands-too-long = The text is longer than the limit of 8 KB, which is room for 208 cards.
both-hands-named = Both hands are { $name }’s, by their labels. Name each player once.
only-plain-lists = “{ $code }” is Python that has to be run. Only plain lists are read here, such as [6, 1, 5].

## The Python panel

download = Download
without-programs = Leave the Python programs out of the file, for homework
never-stops = This game is endless, so the program never stops. Ctrl+C interrupts it.
runs-past-limit = The program runs on past the table’s { $n } turns, and may never stop.
needs-equal-hands = The program for one round needs equal hands, so this one plays by turns.
one-round-is-over = This program has ended: it plays only the first round.

## Sentences made of other texts

titled = *{ $title }.* { $text }
plain-text = { $text }
two-sentences = { $first } { $second }

## The ways to the program screen, whose own words are in its folder

your-program = Your program
run-instead = Run the program here instead
check-instead = Check printed output instead
run-line-by-line = Run this program line by line
python-missing = Python is not available here
python-absent = This copy of Kibitz has no Python in it. The whole site and kibitz-python.html have.
python-missing-offer = You can still run your program on your own computer, and have its printed output checked here.
program-form = The program in it is damaged. Was the whole link copied?
program-too-long = A program has at most 100 KB.

## The check view

check-program = Check a program
paste-output = Paste what your program printed
example = Example
clear = Clear
undo-clear = Undo
open-file = File…
unreadable-file = This file could not be read. Paste its text instead.
not-text = This is not plain text, but a picture, a Word document or the like. Copy what your program printed, and paste that.
lines-unshown =
    { $n ->
        [one] { $n } more line is checked, but not shown. A new paste replaces all of it.
       *[other] { $n } more lines are checked, but not shown. A new paste replaces all of it.
    }
check = Check
check-title = Does your program play it right?
check-how = Have it print both hands at the start, and again after the round, after each round or after each turn. Paste all that it printed, or drop a file here.
check-private = Kibitz replays your deal and finds the first wrong line. Nothing leaves your browser.
check-task = Task
check-task-any = Tell from the output
check-task-round = One round
check-task-game = The whole game
correct = Correct
all-right = Every printed hand is right
checked-turns =
    { $n ->
        [one] Checked: { $n } turn, one by one.
       *[other] Checked: { $n } turns, one by one.
    }
checked-rounds =
    { $n ->
        [one] Checked: the hands after { $n } round.
       *[other] Checked: the hands after { $n } rounds.
    }
checked-end =
    { $n ->
        [one] Checked: only the last hands, after { $n } turn.
       *[other] Checked: only the last hands, after { $n } turns.
    }
checked-growing =
    { $n ->
        [one] Checked: the new lists as they grow, over { $n } turn.
       *[other] Checked: the new lists as they grow, over { $n } turns.
    }
reached-end = The game reaches its end.
end-untested = The game is not over there, so its end is not tested.
required-task-done = That is the whole required task. Later rounds and the end of the game are not tested.
stops-mid-round = *The output stops in the middle of a round.* If that is all of it, your loop ends too early.
right-so-far = Right so far
not-over-yet = The hands are right, but the game is not over
stops-early = *The output stops while both players have cards.* If that is all of it, when does your loop end?
winner-by-rules = By the rules *{ $name }* wins.
draw-by-rules = By the rules it is *a draw*.
no-winner-yet = Nobody has won the game yet.
cards-held = Cards held: { $name } { $count }, { $other } { $others }.
closing-unchecked = The words from line { $line } on, such as who wins, are not checked.
only-hands-checked = Only the hands are checked, and only for this deal.
passed-over = Line { $line }, and any like it, is not taken for a hand.
tie-tested = A tie comes up, and is played right.
tie-untested = *No tie comes up,* so that part is not tested. Put these hands into your program and check again:
first-wrong-line = Line { $line } is the first wrong line
one-mistake-fits = This one mistake explains the whole output.
another-deal-tells = Another deal may tell them apart.
no-mistake-fits = No usual mistake explains the whole output.
rarer-mistake = A rarer mistake would print the same: { $title }.
ends-whole-game = These hands are the right end of the whole game. If that is your task, choose it under Task.
taken-for-end = These hands are taken for the end of the game. If your program plays one round, choose that under Task.
python-says = Python says: `{ $error }`
only-the-start = The output is longer than 2 MB, so only its start is checked. Does the loop ever end?
out-of-turns = The replays ran out of turns, so not every possibility was tried. A smaller deal helps.
after-turn = After turn { $n }
right-until = Still right after turn { $n }
hand-after-turn = { $name } after turn { $n }
hand-after-round = { $name } after the round
hand-at-end = { $name } at the end of the game
hand-past-end = { $name }, where the rules give no such hand
should-be = Should be
was-printed = Printed
wrong-card = { $text }, wrong
watch-on-table = Watch it on the table
return = ← Back
no-verdict = No verdict
cannot-tell = Nothing can be said for sure
found-too-few =
    { $n ->
        [one] Found { $n } hand, but a check takes at least four: two at the start and two later.
       *[other] Found { $n } hands, but a check takes at least four: two at the start and two later.
    }
found-unpaired = From line { $line } on, the hands do not come in clear pairs.
found-unclosed = The list on line { $line } is never closed. Was all of it copied?
found-two-readings = Line { $line } can be read in two ways, and the verdict depends on which numbers are cards.
found-several-runs = The program is started again on line { $line }. Paste one run at a time.
found-bad-deal = The first two hands, from line { $line }, are not a deal: that is two flat lists of numbers from 0 to 255, with at most { $n } cards in all.
found-error-first = The hands are right, but there is an error before them, on line { $line }. If it is from an earlier run, leave it out. If not, mend it first.
found-only-empty = After the deal there are only two empty hands, which a program that does nothing would print too. Run it on another deal.
found-no-fault = No fault was found before a limit was reached. Run the program on a smaller deal.
found-crash = The program stops with an error before it has printed enough hands. Mend that first: Python’s message names the cause.
found-interrupt = The program was stopped before it printed a result, so its loop probably never ends. Does every pass change the hands? Print them inside the loop to see.
found-endless-game = The hands are right, and by the rules this game never ends. Run the program on another deal.
found-program = This is a program, not its output. Run it, and paste only what it prints.
found-old-maid = These cards have suits, as in Old Maid. Only the output of War can be checked here, with numbers for cards.
found-face-cards = Line { $line } has a card with a letter or a suit. Only numbers can be checked, such as 13 for a king.
found-cut-start = The text does not seem to start with both whole hands. Was its beginning copied?
found-cut-end = The text may be cut off in the hand on line { $line }. Copy all of it, with the end of its last line.
found-first-winnings = After the deal there are only the first cards that are won. Was all of it copied? If so, how many turns does your loop play?
found-mid-turn = The hands from line { $line } on lack the cards that have just been played. Print them once the winner has got those.
found-skipped-turns = These hands do come up in the game, but turns are left out before line { $line }. Does your loop end too early? Print the hands after every turn.
found-empty-lists = The two empty lists from line { $line } may be wrong hands, or new lists before the round. Print only the hands.
needed-output = Put `print(peter, pavel)` before the play, print both hands again after it, and print no other lists.

## What is wrong: a title and a hint, never the solution

hand-is-wrong = This hand is not what the rules give
    .hint = Play the cards by hand from the last right position. Where does your program do something else?
plays-on = The program prints hands that never come up
    .hint = When should the loop stop, and what does it print then?
not-cards = This hand has something that is not a card
    .hint = If it is None: which of your calls changes a list, but gives nothing back?
crashes = The program stops with an error
    .hint = The hands before it are right. The traceback names the line of your program.
does-not-stop = The program does not stop by itself
    .hint = The hands before it are right. What has to change for your loop to end, and does every pass change it?
several-mistakes = More than one mistake would print this
    .hint = Each of these explains the whole output:
mistake-loser-card-first = The loser’s card goes under first
    .hint = The right player wins. Whose card should go under the hand first?
mistake-first-player-card-first = The first player’s card always goes under first
    .hint = Look at a turn that the second player wins. Whose card should come first then?
mistake-lower-card-wins = The lower card wins
    .hint = Read your comparison aloud. Who gets the cards when it is true?
mistake-tie-to-first = A tie goes to the first player
    .hint = Equal cards leave the game. Which branch of your program do they take?
mistake-tie-to-second = A tie goes to the second player
    .hint = Equal cards leave the game. Which branch of your program do they take?
mistake-tie-returned = Tied cards go back to their owners
    .hint = Equal cards leave the game. Should anything be added to a hand then?
mistake-tie-not-removed = Tied cards stay on top
    .hint = So the same turn comes again and again. When are the two cards taken off the hands?
mistake-takes-from-bottom = Cards are played from the bottom
    .hint = The top card is the first of the list. Which end does your program take from?
mistake-winnings-on-top = Won cards go on top
    .hint = They belong under the hand. Which end of the list is that?
mistake-keeps-one-card = The winner keeps only one card
    .hint = Two cards lie on the table. What becomes of the other?
mistake-leftovers-dropped = Unplayed cards get lost
    .hint = A round ends with the shorter hand. What becomes of the rest of the longer one?
mistake-leftovers-last = Unplayed cards end up under the winnings
    .hint = They never left the hand. Which cards should be on top for the next round?
mistake-nested-pairs = Won cards go in as a list within the list
    .hint = Look at the inner brackets. How many items should a won turn add?
mistake-every-pair = Every card meets every other card
    .hint = A card is played once, against the one at the same place. How many turns does your round have?
mistake-last-pair-missed = The last pair is never played
    .hint = Count the passes of your loop, and the cards of a hand.
mistake-shared-list = Both players share one list
    .hint = The two hands are always the same. How many new lists does your program make?
mistake-prints-old-hands = The deal is printed again
    .hint = Which lists get the won cards, and which do you print?
mistake-loops-past-empty = The loop runs on after a hand is empty
    .hint = Every turn is right. How many players need cards for another one?
mistake-winner-card-stays = The winner’s card stays on top
    .hint = Both players put a card on the table. How many does your program take off the hands?
mistake-keeps-losers-card = The winner keeps only the loser’s card
    .hint = Two cards lie on the table. What becomes of the winner’s own?
mistake-tie-to-next-winner = Tied cards go to the next winner
    .hint = In this exercise equal cards leave the game. Where do they wait in your program?
mistake-stops-at-tie = The play stops at a tie
    .hint = Only the two equal cards leave the game. What does your loop do after them?
mistake-stops-one-card-early = The game stops one card early
    .hint = Can a player with one card still play? Try your loop’s condition on such a hand.
mistake-if-for-elif = One pass of the loop plays several turns
    .hint = After your first comparison has moved the cards, which cards does the next one see?
mistake-removes-while-zipping = Every other pair is skipped
    .hint = What happens to the places of the cards when a list changes while your loop walks it?
mistake-compares-after-loop = Only the last pair is played
    .hint = Which of your lines run for every pair, and which only once?

## The lab

lab = Lab
lab-question = What to play
lab-answer = Result
lab-title = What happens over all deals?
lab-how = Does every game end? Is the first seat fair? How long does a game take? Press *Run* to find out, then change a rule and compare.
game = Game
games = Games
games-range = The number of games is a whole number from 1 to { $n }, or all.
every-deal = Every possible deal
deals-count =
    { $n ->
        [one] { $deals } deal
       *[other] { $deals } deals
    }
deals-digits = Their number has { $n } digits
play-has-chance = Not with chance in the play
census-needs-no-chance = This game shuffles during play, so a deal does not decide it.
census-too-large = This deck has more deals than the limit of { $n } games.
run-sample = Run a sample of { $n }
another-sample = Another sample
run = Run
stop = Stop
old-maid-for = Old Maid for { $n }
face-down = { $n } face down
sample-of-seed = Sample, seed { $seed }
dealing = Dealing…
nothing-played = Stopped before any game was counted.
the-one-ends = The one game comes to an end.
all-end = All { $n } games come to an end.
some-never-end =
    { $all ->
        [one] { $n ->
            [one] { $n } of { $all } game never ends.
           *[other] { $n } of { $all } game never end.
        }
       *[other] { $n ->
            [one] { $n } of { $all } games never ends.
           *[other] { $n } of { $all } games never end.
        }
    }
some-unfinished =
    { $all ->
        [one] { $n ->
            [one] { $n } of { $all } game is still going at the limit.
           *[other] { $n } of { $all } game are still going at the limit.
        }
       *[other] { $n ->
            [one] { $n } of { $all } games is still going at the limit.
           *[other] { $n } of { $all } games are still going at the limit.
        }
    }
seats-equal = Both seats win exactly as often.
seats-alike = No seat is clearly better than another.
wins-more =
    { $n ->
        [one] *{ $name }* wins { $n } more game than { $other }.
       *[other] *{ $name }* wins { $n } more games than { $other }.
    }
loses-more =
    { $n ->
        [one] *{ $name }* loses { $n } more game than { $other }.
       *[other] *{ $name }* loses { $n } more games than { $other }.
    }
census-incomplete = These are only some of the deals, and not a fair sample.
half-take-turns = Half of the finished games are over by turn *{ $n }*.
half-take-steps = Half of the games are over by step *{ $n }*.
progress = Games played
games-played =
    { $n ->
        [one] { $n } game
       *[other] { $n } games
    }
stopped-at = Stopped at { $n } of { $all }
worker-died = One of the lab’s workers has stopped answering. Its games are played again by the others, so the figures stay right.
rate = { $n } a second
exact = exact
intervals-are = with 95% confidence intervals
seat-wins = { $name } wins
seat-loses = { $name } loses
draws = Draw
endless-games = Endless
unfinished-games = Unfinished
before = before: { $value }
before-was = *Before:* { $run }.
turns-of-game = How many turns a game takes
steps-of-game = How many steps a game takes
median = Median
mean = Mean
longest = Longest
histogram = Histogram of the lengths of games. The table after it has the same figures.
column-turns = Turns
column-steps = Steps
column-games = Games
column-share = Share
legend = Shares of the finished games. The strong bar holds the median.
legend-with-old = Shares of the finished games. The strong bar holds the median; dashes mark the run before.
watch-shortest = Watch the shortest
watch-longest = Watch the longest
watch-endless = Watch an endless one
watch-unfinished = Watch an unfinished one
download-csv = Download CSV
homework-id-form = It must be 1 to 40 letters, digits or hyphens.
