give-hint = Hint
which-part = Which part?
show-change = Show the change
make-change = Make this change
searching-for-hint = Kibitz is trying small changes to your program…
one-line-number = line { $line }
several-line-numbers = lines { $lines }
all-the-deals = all { $n } deals
all-the-cases =
    { $n ->
        [one] the test
       *[other] all { $n } cases
    }
all-the-checks = all checks
changing-is-enough = Changing *{ $lines }* is enough to make { $passing } pass.
small-change-is-enough = A small change at *{ $lines }* is enough to make { $passing } pass.
change-mends-part = A small change at *{ $lines }* makes the part “{ $part }” pass, and no other part gets worse. There is more to do after that.
look-at-part = On line { $line }, look at `{ $code }`
missing-beside = On line { $line }, something is missing next to `{ $code }`
missing-after-line = Something is missing after line { $line }.
look-at-indentation = Look at how far line { $line } is indented.
look-at-whole-line = Look at the whole of line { $line }. Is it needed, and is it in the right place?
look-at-whole-lines = Look at lines { $first } to { $last } together. Is each needed, and is it in the right place?
removed-line = Remove
added-line = Add
no-hint-found = Kibitz has found no small change that makes your program pass.
error-is-on-line = The error happens on *line { $line }*. Its cause may be on an earlier line.
verdict-is-about-line = The message above is about *line { $line }*.
every-case-fails = Every case of this part fails.
failing-cases-have = All the cases that fail have *{ $feature }*, and no case that passes has that.
failing-deals-have = Among the { $n } smallest deals, all that fail have *{ $feature }*, and no deal that passes has that.
feature-tie = a tie
feature-several-cards = more than one card in a hand
feature-first-wins = cards that Peter wins
feature-second-wins = cards that Pavel wins
feature-empty-list = an empty list or tuple
feature-one-item = a list or tuple with just one item
feature-several-items = a list or tuple with more than one item
feature-some-items = a list or tuple that is not empty
feature-repeated-value = a repeated value
feature-tuple = a tuple
feature-negative = a negative number
feature-number-in-list = a number that is also in the list
feature-number-above-all = a number that is larger than everything in the list
feature-number-below-all = a number that is smaller than everything in the list
