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
theme-system = Theme: automatic
theme-light = Theme: light
theme-dark = Theme: dark
theme-projector = Theme: projector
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
restart = Back to the start
pause = Pause
skip = Skip to the result
timeline = Step of the game
step-of = *{ $n }* / { $all }
more-controls = More controls
speed = Speed
speed-slow = Speed: slow
speed-normal = Speed: normal
speed-fast = Speed: fast
speed-instant = Speed: instant
predict = Predict
predict-explained = Predict: the game stops when the cards are turned up, so that you can guess who takes them
keys = Keys
space-key = Space
keys-hint = A presenter’s clicker goes one step forward or back. On the timeline, a vertical line marks the end of a round, and an equals sign marks a tie.
letter-keys = Use the letter keys and the ? key as shortcuts

## The table

table = Card table
the-deal = The deal
round-and-turn = Round { $round } · Turn { $n }
round-and-step = Round { $round } · Step { $n }
next-turn = Turn { $n }
top = top
won-this-round = won this round
discarded = Discarded
war-dealt = The cards are dealt. The player with the higher top card takes both.
empty-at-deal = One of the players has no cards from the start.
who-takes = { $first } against { $second }. Who takes the cards, and in which order?
one-war = { $tie } against { $tie }: a war!
several-wars = { $tie } against { $tie } starts { $n } wars in a row!
who-wins-war = Now { $first } against { $second }. Who takes the cards?
takes-both = { $high } beats { $low }, so *{ $name }* takes both cards.
wins-war = { $high } beats { $low }, so *{ $name }* takes all { $n } cards.
tie-discarded = { $value } against { $value } is a tie, so both cards leave the game.
too-few-for-war = { $value } against { $value } means a war, but a hand has too few cards.
war-runs-short = Then { $value } against { $value }, but a hand has too few cards.
wins-by-empty-hand = *{ $name }* wins: { $loser } has no cards left.
wins-by-short-hand = *{ $name }* wins: { $loser } cannot finish the war.
draw-by-empty-hands = *A draw:* both hands are empty.
draw-by-short-hand = *A draw:* the war cannot be finished.
it-is-a-draw = *A draw.*
never-ends =
    { $n ->
        [one] *This game never ends:* it repeats every { $n } turn.
       *[other] *This game never ends:* it repeats every { $n } turns.
    }
stopped-at-limit = *Unfinished:* Kibitz stops a game after { $n } steps.
badge-wins = winner
badge-loses = loses
badge-takes = takes
badge-gives = gives
badge-out = out
old-maid-dealt = The { $card } is taken out, and the other cards are dealt.
everyone-discards = Everyone discards their pairs: { $n } in all.
picks-card = *{ $name }* takes the { $card } from { $from } and shuffles.
picks-and-discards = *{ $name }* takes the { $card } from { $from } and discards a pair.
loses = *{ $name }* loses, holding the { $card }.
from-player = from { $name }
a-pair = a pair
no-pair = no pair
pairs-out = Pairs out
count-of = { $n } of { $all }
taken-next = taken next
odd-card = has no pair

## The deal

seed-is = Seed *{ $seed }*
deal-title = The deal and the players
own-hands = Type your own hands
hands-hint = Type or paste each hand on its own line, with the top card first. For example: [6, 1, 5] or 6 1 5 or A K Q 10.
copy-deal = Copy the deal as Python
seed = Seed
seed-hint = The seed decides how the cards are shuffled. A program that calls seed() with this number before it shuffles gets the same deal.
hands-stay = The game uses the hands that you typed, so this seed does not change the deal.
deal-from-seed = Deal from the seed instead
players-button = Players
bring-back-hands = Bring back the hands that I typed
names = Names, separated by commas
players = Players
player = Player { $n }
maid = The card that is taken out (the maid)
maid-usual = { $card } (as in the lecture’s text)
maid-of-listing = { $card } (as in the lecture’s program)
put-on-table = Put on the table

## Rules

rules = Rules
other-rules = *Other rules*
other-deck = *Other deck*
deck-is-for-next-deal = The hands that you typed stay on the table. This deck is used when you next press Deal.
war-explained = Both players turn up their top card. The player with the higher card takes both cards and puts them at the bottom of their hand. A player who has no cards left loses.
classroom = Classroom
classroom-explained = The deck has the cards 1 to 6, two of each. Equal cards leave the game. The winner of a turn puts their own card at the bottom first.
ordinary = Ordinary War
ordinary-explained = The deck has 52 cards, and the ace is the highest. Equal cards start a war: each player lays one card face down and one face up, and the higher card takes them all.
single-options = Change single rules
deck = Deck
deck-hint = 6x2 means two each of 1 to 6; standard means 52 cards.
tie = On a tie
tie-discard = Both cards leave
tie-war = A war starts
down = Cards face down in a war
short = If a hand has too few cards for a war
short-lose = The smaller hand loses
short-draw = The game is a draw
short-last = The last card is turned up
pickup = Order of the won cards
pickup-winner = The winner’s cards first
pickup-loser = The loser’s cards first
pickup-first = The first player’s cards first
pickup-stack = Pair by pair, from the last
pickup-sorted = The highest first
pickup-shuffle = Shuffled
old-maid-explained = One card, the maid, is taken out, and the other cards are dealt. Everyone discards their pairs. A pair is two cards of the same rank and colour. Then the players take turns. A player takes the last card of the next hand, discards a pair if they now have one, and shuffles. After 25 pairs one card is left, and the player who holds it loses.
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
    .note = With the cards 1 to 7, some games never end
example-lecture = Old Maid as in the lecture’s program
    .note = Without the queen of clubs

## Printed output

output = Output
output-title = Printed output
output-excerpt = This game is long, so only steps { $first } to { $last } are shown.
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
link = Link to this step
link-is-local = This address works only on this computer. For students, download the game below and upload it to your course site.
copy-link = Copy the link
hide-controls = Hide from students
stays-hidden = Controls that are hidden on this page are also hidden in every link and file that you share from it.
hide-deal = Deal
hide-end = Play to end
hide-timeline = Timeline
hide-rules = Rules
hide-python = Python
snippet = HTML for a course page
copy-snippet = Copy the HTML
download-hint = You get one file that works without the internet. It opens this game with these settings.
download-game = Download this game
download-in-frame = If no file arrives, this site blocks downloads: open the full page and try there.
download-failed = The file could not be made. Reload the page and try again.

## Bad input

bad-value = Kibitz cannot use { $key }={ $value } in this link, and ignores it. { $reason }
link-too-long = The link is longer than the limit of 8 KB, so Kibitz ignores it.
bad-request = Kibitz does not know the request “{ $word }”. Send “load” with a link, or “press” with the action of a button.
allowed-values = Allowed: { $values }.
seed-range = A seed is a whole number from 0 to 18446744073709551615.
step-form = A step is a whole number from 0 up, or the word “end”.
deck-form = Write the number of ranks and of copies, such as 6x2, or the word “standard” for 52 cards.
deck-size = A deck has 2 to { $n } cards.
maid-form = The maid is a rank (A, 2 to 10, J, Q, K) followed by a suit (C, D, H, S).
two-names = War needs two names, separated by a comma.
two-to-eight-names = Old Maid needs 2 to 8 names, separated by commas.
name-too-long = A name has at most { $n } characters.
two-hands =
    { $n ->
        [one] Found { $n } hand, but War needs two: put each on its own line, or separate them with /.
       *[other] Found { $n } hands, but War needs two: put each on its own line, or separate them with /.
    }
not-a-card = “{ $word }” is not a card. A card is a number from 0 to 255, or J, Q, K or A.
too-many-cards = War has at most { $n } cards.
unclosed-bracket = A bracket is opened and never closed.
hands-too-long = The text is longer than the limit of 8 KB. That limit is enough for 208 cards.
both-hands-named = Both hands have the name { $name }. Give each hand the name of a different player.
only-plain-lists = “{ $code }” is Python code, and this field does not run code. Type plain lists, such as [6, 1, 5].

## The Python panel

download = Download
without-programs = Leave the Python programs out of the file, for homework
never-stops = This game never ends, so the program never stops. Press Ctrl+C to stop it.
runs-past-limit = The table stops after { $n } turns. The program goes on, and may never stop.
needs-equal-hands = The program for one round needs two hands of the same size, so you see the program that plays by turns.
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
python-absent = This copy of Kibitz does not include Python. To run a program, use the full site or the file kibitz-python.html.
python-missing-offer = You can still run your program on your own computer, and have its printed output checked here.
program-form = The program in the link is damaged. Did you copy the whole link?
program-too-long = A program has at most 100 KB.

## The check view

check-program = Check a program
paste-output = Paste what your program printed
example = Example
clear = Clear
undo-clear = Undo
open-file = File…
unreadable-file = This file could not be read. Paste its text instead.
not-text = This is not plain text. It may be a picture or a Word document. Copy what your program printed, and paste that.
lines-unshown =
    { $n ->
        [one] { $n } more line is checked, but not shown. If you paste again, the whole text is replaced.
       *[other] { $n } more lines are checked, but not shown. If you paste again, the whole text is replaced.
    }
check = Check
check-title = Does your program play correctly?
check-how = Make your program print both hands at the start, and again after each round or each turn. Then paste all that it printed, or drop a file here.
check-private = Kibitz plays the same cards and finds the first wrong line. Your text is not sent anywhere.
check-task = Task
check-task-any = Find out from the output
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
end-untested = The game is not over at the last printed hands, so its end is not tested.
required-task-done = That is the whole required task. Later rounds and the end of the game are not tested.
stops-mid-round = *The output stops in the middle of a round.* If you pasted all of it, your loop ends too early.
right-so-far = Right so far
not-over-yet = The hands are right, but the game is not over
stops-early = *The output stops while both players still have cards.* If you pasted all of it, check the condition of your loop.
winner-by-rules = By the rules *{ $name }* wins.
draw-by-rules = By the rules it is *a draw*.
no-winner-yet = Nobody has won the game yet.
cards-held = Cards held: { $name } { $count }, { $other } { $others }.
closing-unchecked = The text from line { $line } on, such as the name of the winner, is not checked.
only-hands-checked = Only the hands are checked, and only for this deal.
passed-over = Kibitz did not read line { $line }, or lines like it, as a hand.
tie-tested = This deal has a tie, and your program plays it correctly.
tie-untested = *This deal has no tie,* so ties are not tested. Put these hands into your program and check again:
first-wrong-line = Line { $line } is the first wrong line
one-mistake-fits = This one mistake explains the whole output.
another-deal-tells = Run your program on another deal to find out which one it is.
no-mistake-fits = Kibitz does not recognise this mistake.
rarer-mistake = A less common mistake would print the same: { $title }.
ends-whole-game = These are the right hands at the end of the whole game. If your task is the whole game, choose that under Task.
taken-for-end = Kibitz read these hands as the end of the game. If your program plays one round, choose that under Task.
python-says = Python says: `{ $error }`
only-the-start = The output is longer than 2 MB, so only its start is checked. Does the loop ever end?
out-of-turns = This deal takes too many turns, so Kibitz could not try every possible mistake. Try a deal with fewer cards.
after-turn = After turn { $n }
right-until = Still right after turn { $n }
hand-after-turn = { $name } after turn { $n }
hand-after-round = { $name } after the round
hand-at-end = { $name } at the end of the game
hand-past-end = { $name }: by the rules this hand never appears
should-be = Should be
was-printed = Printed
wrong-card = { $text }, wrong
watch-on-table = Watch it on the table
return = ← Back
no-verdict = No verdict
cannot-tell = Kibitz cannot tell whether this is right
found-too-few =
    { $n ->
        [one] Found { $n } hand, but Kibitz needs at least four: two at the start and two later.
       *[other] Found { $n } hands, but Kibitz needs at least four: two at the start and two later.
    }
found-unpaired = From line { $line } on, Kibitz cannot tell which two hands belong together.
found-unclosed = The list on line { $line } has no closing bracket. Did you copy all of it?
found-two-readings = Kibitz cannot tell which numbers on line { $line } are cards, and the verdict depends on that.
found-several-runs = The program is started again on line { $line }. Paste one run at a time.
found-bad-deal = The first two hands, from line { $line }, cannot be the deal. A deal is two simple lists of numbers from 0 to 255, with at most { $n } cards in all.
found-error-first = The hands are right, but there is an error before them, on line { $line }. If it is from an earlier run, delete it from the text. If not, fix it first.
found-only-empty = After the deal there are only two empty hands. A program that does nothing would print the same. Run your program on another deal.
found-no-fault = Kibitz found no mistake, but the game is too long to check all of it. Run the program on a deal with fewer cards.
found-crash = The program stops with an error before it has printed enough hands. Fix that first. Python’s message says what went wrong.
found-interrupt = The program was stopped before it printed a result, so its loop probably never ends. Print the hands inside the loop, and see whether they change each time.
found-endless-game = The hands are right, and by the rules this game never ends. Run the program on another deal.
found-program = This is a program, not its output. Run it, and paste only what it prints.
found-old-maid = These cards have suits, as in Old Maid. Only the output of War can be checked here, with numbers for cards.
found-face-cards = Line { $line } has a card with a letter or a suit. Only numbers can be checked, such as 13 for a king.
found-cut-start = The text does not seem to start with both complete hands. Did you copy its beginning?
found-cut-end = The text may be cut off in the hand on line { $line }. Copy all of it, with the end of its last line.
found-first-winnings = After the deal, the text shows only the cards that were won first. Did you copy all of it? If you did, check how many turns your loop plays.
found-mid-turn = From line { $line } on, the two cards that were just played are missing from the hands. Print the hands after the winner has taken those cards.
found-skipped-turns = These hands appear in the game, but some turns are missing before line { $line }. Does your loop end too early? Print the hands after every turn.
found-empty-lists = Kibitz cannot tell whether the two empty lists from line { $line } are wrong hands, or your new lists before the round. Print only the hands.
needed-output = Put `print(peter, pavel)` before your loop, and print both hands again after it. Do not print any other lists.

## What is wrong: a title and a hint, never the solution

hand-is-wrong = This hand is wrong
    .hint = Start from the last hands that were right, and play the cards on paper. Where does your program do something different?
plays-on = The program prints hands that never appear in this game
    .hint = When should the loop stop, and what does it print then?
not-cards = This hand has something that is not a card
    .hint = If it is None, look for a call such as append, which changes a list but returns nothing.
crashes = The program stops with an error
    .hint = The hands before the error are right. Python’s message gives the line of your program.
does-not-stop = The program does not stop by itself
    .hint = The printed hands are right. What must change for your loop to end? Does it change each time the loop runs?
several-mistakes = More than one mistake would print this
    .hint = Each of these explains the whole output:
mistake-loser-card-first = The loser’s card goes to the bottom first
    .hint = The right player wins. Whose card should go to the bottom of the hand first?
mistake-first-player-card-first = The first player’s card always goes to the bottom first
    .hint = Look at a turn that the second player wins. Whose card should come first then?
mistake-lower-card-wins = The lower card wins
    .hint = Read your comparison aloud. Who gets the cards when it is true?
mistake-tie-to-first = A tie goes to the first player
    .hint = Equal cards leave the game. Which branch of your program runs when the cards are equal?
mistake-tie-to-second = A tie goes to the second player
    .hint = Equal cards leave the game. Which branch of your program runs when the cards are equal?
mistake-tie-returned = Tied cards go back to their owners
    .hint = Equal cards leave the game. Should anything be added to a hand then?
mistake-tie-not-removed = Tied cards stay on top
    .hint = The same turn is then played again and again. When does your program remove the two cards from the hands?
mistake-takes-from-bottom = Cards are played from the bottom
    .hint = The top card is the first of the list. Which end does your program take from?
mistake-winnings-on-top = Won cards go on top
    .hint = Won cards belong at the bottom of the hand. Which end of the list is that?
mistake-keeps-one-card = The winner keeps only one card
    .hint = Two cards are on the table. What happens to the other one?
mistake-leftovers-dropped = Unplayed cards get lost
    .hint = A round ends when the shorter hand has been played. What happens to the rest of the longer hand?
mistake-leftovers-last = Unplayed cards end up below the won cards
    .hint = The unplayed cards never left the hand. Which cards should be on top for the next round?
mistake-nested-pairs = Won cards are added as a list inside the list
    .hint = Look at the inner brackets. How many items should the winner’s list get in one turn?
mistake-every-pair = Every card is played against every other card
    .hint = Each card is played once, against the card at the same position. How many turns does your round have?
mistake-last-pair-missed = The last pair is never played
    .hint = How many times does your loop run, and how many cards does a hand have?
mistake-shared-list = Both players share one list
    .hint = The two hands are always the same. How many new lists does your program make?
mistake-prints-old-hands = The deal is printed again
    .hint = Which lists get the won cards, and which do you print?
mistake-loops-past-empty = The loop goes on after a hand is empty
    .hint = Every turn is right. How many players must have cards for the game to go on?
mistake-winner-card-stays = The winner’s card stays on top
    .hint = Both players put a card on the table. How many does your program take off the hands?
mistake-keeps-losers-card = The winner keeps only the loser’s card
    .hint = Two cards are on the table. What happens to the winner’s own card?
mistake-tie-to-next-winner = Tied cards go to the next winner
    .hint = In this exercise equal cards leave the game. Where does your program keep them?
mistake-stops-at-tie = The game stops at a tie
    .hint = At a tie only the two equal cards leave the game. What does your loop do next?
mistake-stops-one-card-early = The game stops one card early
    .hint = Can a player with one card still play? Try your loop’s condition on such a hand.
mistake-if-for-elif = One pass of the loop plays several turns
    .hint = Your first comparison moves the cards. Which cards does the next comparison then use?
mistake-removes-while-zipping = Every second pair is skipped
    .hint = Your loop goes through a list. What happens to the positions of the cards if that list changes during the loop?
mistake-compares-after-loop = Only the last pair is played
    .hint = Which of your lines run for every pair, and which only once?

## The lab

lab = Lab
lab-question = What to play
lab-answer = Result
lab-title = What happens in many games?
lab-how = Does every game end? Does the first player have an advantage? How long does a game take? Press *Run* to find out, then change a rule and compare.
game = Game
games = Games
games-range = The number of games is a whole number from 1 to { $n }. To play all deals, tick “Every possible deal”.
every-deal = Every possible deal
deals-count =
    { $n ->
        [one] { $deals } deal
       *[other] { $deals } deals
    }
deals-digits = The number of deals has { $n } digits
play-has-chance = Not possible: this game shuffles during play
census-needs-no-chance = This game shuffles during play, so the same deal can end in different ways.
census-too-large = This deck has too many possible deals. The lab plays at most { $n } games.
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
seats-equal = Both players win exactly the same number of games.
seats-alike = No player has a clear advantage.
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
census-incomplete = Only some of the deals were played, and they were not chosen at random. The figures for all deals may differ.
half-take-turns = Half of the finished games are over by turn *{ $n }*.
half-take-steps = Half of the games are over by step *{ $n }*.
progress = Games played
games-played =
    { $n ->
        [one] { $n } game
       *[other] { $n } games
    }
stopped-at = Stopped at { $n } of { $all }
worker-died = One of the lab’s background processes has stopped answering. The others play its games again, so the figures are still right.
rate = { $n } per second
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
legend = The bars show shares of the finished games. The highlighted bar contains the median.
legend-with-old = The bars show shares of the finished games. The highlighted bar contains the median. Dashes show the previous run.
watch-shortest = Watch the shortest
watch-longest = Watch the longest
watch-endless = Watch an endless one
watch-unfinished = Watch an unfinished one
download-csv = Download CSV
homework-id-form = It must be 1 to 40 letters, digits or hyphens.
