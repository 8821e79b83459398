## The tasks: a name, a statement, and what More adds

task-round = One round
    .statement = Play each pair once. The higher card takes both; equal cards leave the game.
    .details = The hands are equally long, but may have any size. Print both at the start, and what each player has won at the end: `[6, 1, 5]` against `[2, 6, 5]` ends as `[6, 2]` and `[6, 1]`.
task-game = The whole game
    .statement = Play until a player has no cards. Won cards go under the winner’s hand.
    .details = Print both hands after each turn or each round, or at least at the end: `[3, 1]` against `[2, 1]` ends as `[3, 2]` and `[]`.
task-none = No task
    .statement = Run any program line by line. Its lists show as cards.
task-more = More
war-turn-rules = The top card is the first of its list. Whoever has the higher one takes their own card first, and then the other’s. Equal cards go to nobody.
how-war-is-tested = Keep the given dealing lines. Test writes { $n } different deals on them, with cards from 1 to 14, and compares the hands that you print last with the right ones. A program that deals in its own way is tested only on its own deals.
how-programs-run = This is real Python 3. It runs in your browser, and cannot use the network. In a run, input() waits for your answer. sleep() does not wait.
editor-keys = Ctrl+Enter runs the program. In the editor, Tab indents and Escape leaves the editor. Outside it, the arrow keys, Page Down and Page Up step through the run.
licences = Licences
war-file-name = war
starter-comment = Your program goes here. A hand may have any size.

## The editor

editor-name = Your Python program. Escape leaves the editor.
open-program = Open…
reset-text = Reset
undo-replacement = Undo: bring back the text that was here before
text-is-not-kept = This browser does not let Kibitz keep your text. Download it before you leave or reload.
too-long-to-share = This program is too long for a link, which has at most 8 KB. Download it, and send the file.
not-a-program = This file is not a Python program. It may be a picture or a Word document. Open your .py file instead.

## Running

one-line = One line
test = Test
one-line-back = One line back
to-first-line = Back to the start
to-last-line = Skip to the end
step-of-program = Step of the program
program-invitation = Write or paste your program, and watch it move the cards line by line.
program-is-private = Nothing leaves your browser.
python-loading = Loading Python…
python-starting = Starting Python…
program-running = Running…
program-testing = Testing…
python-blocked = Python’s files could not be loaded, or this site does not allow them to run: `{ $cause }`
retry-python = Try again
program-hands-hint = These hands are put into peter and pavel in place of your program’s deal. Write one hand on each line. Leave the field empty to let your program deal.
deal-at-random = Deal from a new seed

## The verdict of a test

status-unprinted = Not printed
status-wrong = Wrong
status-error = Python error
status-endless = Endless
status-untestable = Cannot be tested
all-deals-right = Right on all { $n } deals
what-was-tested = Kibitz dealt hands of 1 to 26 cards, with ties among them. Your program printed the right hands every time.
words-unchecked = *Kibitz has not checked* how you deal, the hands that you print earlier, or words such as `{ $words }`.
other-output-unchecked = *Kibitz has not checked* how you deal, or anything else that you print, such as the name of the winner.
result-unprinted = Your program plays correctly, but does not print its result
    .hint = On all { $n } deals your lists end with the right cards. Print both lists at the end of the program, each on one line, even if one is empty. You can put the player’s name in front of each list.
nothing-written = Nothing is written yet
    .hint = The program has only the given lines, which deal the cards. Write your own lines under them.
result-is-wrong = The result is wrong
    .hint = Kibitz does not recognise this mistake. Play this deal on paper, and then step through it here. Look for the first line on which your program does something else.
endless-hint = What has to change so that your loop ends? Check that every pass of the loop changes it.
fixed-six = Your program works only for hands of six cards
    .hint = A hand may have any number of cards. Where does your program assume that there are six?
plays-whole-game = This program plays the whole game
    .hint = This task asks for one round only. If you meant the whole game, choose that task above.
plays-one-round = This program plays only one round
    .hint = The game goes on while both players have cards. If you meant one round, choose that task above.
limit-of-passes = Kibitz stopped the program after more than 50,000 passes of a loop. A correct game with these cards needs far fewer.
own-deals-right = Right on { $n } of its own deals
only-own-deals = Your program deals the cards in its own way, so Kibitz ran it with different seeds and tried only those deals. *Hands of other sizes were not tested.*
read-one-line = Kibitz read your result from this printed line: `{ $line }`
read-two-lines = Kibitz read your result from these printed lines: `{ $first }` and `{ $second }`
own-deal-with-seed = With seed { $seed } your program deals *{ $first }* against *{ $second }*
run-with-seed = This happens when your program runs with seed { $seed }.
show-evidence = Try it yourself
evidence-title = The program that Kibitz ran
evidence-hint = Copy this program and run it in your own Python. It does the same there as it did in the test.
copy-evidence = Copy the program

## Why a program cannot be tested: a title and a hint

put-lines-in = Put the given dealing lines in
no-deal = Kibitz cannot find where your program deals the cards
    .hint = Deal into two lists named `peter` and `pavel`, as the given lines do, and play with those lists. Or print both hands before the play starts.
never-deals = Your program never deals the cards
    .hint = The dealing lines start on line { $line }, but they never run. If they are inside a function, call that function.
cards-are-not-numbers = Your cards are not numbers
    .hint = Kibitz can test only a game whose cards are whole numbers, such as `[6, 1, 5]`. Your hands hold texts, pairs or objects.
unclear-deal = Kibitz cannot tell which cards were dealt
    .hint = Without the deal, it cannot know the right result. Deal into `peter` and `pavel` with the given lines, and play one game with those two lists.
ignores-deal = Your program does not play with the dealt cards
    .hint = It prints the same hands whatever is in `peter` and `pavel`. Play with those two lists, and print the result last.
few-deals = Your program deals too few different hands
    .hint = A test needs many different deals, and Kibitz could check only { $n }. With the given dealing lines it can put its own deals in.
no-ties = Your deals never have a tie
    .hint = Equal cards are part of the task, so Kibitz has to see how your program plays them. The given dealing lines have each card twice.
needs-input = Your program waits for someone to type
    .hint = Line { $line } asks a question, and a test can answer only with Enter. Give that variable a fixed value, and test again.
unreadable-result = Kibitz cannot read your result
    .hint = Print both hands at the end as lists of numbers, such as `[6, 2]`.
unrepeatable = Your program does not do the same twice
    .hint = One run went wrong, but Kibitz cannot repeat that run to show it to you. Use only `shuffle` from `random` for chance, as the given lines do.
too-slow = Your program is too slow to test
    .hint = A test runs it hundreds of times. Take out any long loop that only waits or counts, and test again.

case-dealt = Dealt
case-expected = Expected
case-found-in = Found in `{ $first }`, `{ $second }`
case-found-printed = Found in the output
smallest-wrong-deal = The smallest deal that goes wrong: *{ $first }* against *{ $second }*
smallest-unprinted-deal = The smallest deal whose result is not printed: *{ $first }* against *{ $second }*
step-through-deal = Step through this deal
step-through = Step through
back-to-verdict = ← Back to the verdict
