## A step of a run

nothing-has-run = No line has run yet.
no-lists-yet = There is no list at this step.
empty-list = empty
more-items = and { $n } more
condition-is = { $code } is
earlier-output = Earlier lines that are not shown here: { $n }.
sleep-is-skipped = In Kibitz, `sleep()` does not wait.
hands-not-used = The given hands are not used, because `peter` and `pavel` never both have cards in this run.
hands-on-dealing-lines = In this run, your dealing lines deal the given hands.
hands-after-line = In this run, the given hands are put into `peter` and `pavel` after line { $line }.
runs-as = runs as
spoken-line = Line { $line }.
spoken-condition = { $code } is { $value }.
spoken-value = { $name } is now { $value }.
spoken-output = It prints: { $text }
spoken-end = The program has ended.
step-over = Run one line without going into the functions that it calls (O)
spoken-method = In { $method }, found in the class { $class }; self is { $object }.
spoken-call = At the prompt: { $code }.
spoken-gain = { $name } gets: { $cards }.
spoken-loss = { $name } loses: { $cards }.
spoken-order = The order of { $name } has changed.
piles-title = Piles of cards
spoken-return = It returns: { $value }.

## Why a program has stopped

cannot-read-line = Python cannot read line { $line }
error-on-line = An error stops the program on line { $line }
out-of-memory = The program runs out of memory
stopped-by-limit = The program is stopped here
python-died = Python itself has stopped
    .hint = Kibitz cannot tell why. You can run the program again.
limit-of-lines = The program was still running after 20 million lines or 20 seconds, which is the limit. Does its loop ever end? Go back to the start, and watch what each pass changes.
limit-of-output = The program has printed 1 MB of text, which is the limit. Check whether a loop keeps printing and never ends.
limit-of-memory = A program may use 256 MB of memory. Check whether a list keeps growing in a loop that never ends.
limit-of-time = The program has spent more than 5 seconds on one line or a few lines, which is the limit. Check whether a line works with a very large number or list.
explain-tabs = Some lines are indented with tabs and some with spaces. Use four spaces everywhere.
explain-missing-indent = After a line that ends with a colon, the next line must be indented further.
explain-indent = All lines of a block must start in the same column. Indent further only after a line that ends with a colon.
explain-character = This character has probably come from a slide or a word processor. Delete it and type it again here. Python needs plain quotes and a plain minus sign.
explain-colon = A line that starts with `if`, `else`, `for`, `while`, `def` or `class` must end with a colon. Write no condition after `else`.
explain-equals = One `=` gives a variable a value. Two signs, `==`, compare two values.
explain-bracket = A bracket is opened but not closed, or closed but not opened. Count the brackets on this line.
explain-self = A method gets its object as its first parameter. In its `def` line, the parameters must start with `self`.
explain-star-import = After `from random import { "*" }`, write `shuffle(…)` and `seed(…)` without `random.` in front of them.
explain-name = Python does not know the name `{ $name }` when this line runs. Check its spelling, and check that it gets a value before this line.
explain-local = The function gives `{ $name }` a value somewhere, so `{ $name }` is a local variable of the function. On this line it has no value yet.
explain-empty-pop = The list is empty, so `pop` has nothing to take. Check that the list has an item before you take one.
explain-index = The list has no item at this index. Indices start at 0, so the last is one less than the length.
explain-module = Python cannot find a module named `{ $name }`. Check its spelling. If it is a file of yours, paste its text here in place of this line. Kibitz runs one file, and cannot install packages.
explain-recursion = Too many calls are running inside each other. Does a function call itself and never stop? Python allows about 1,000 such calls. A browser allows fewer if they pass through a built-in function, such as `str`.
explain-append = One `append` adds exactly one item. To add several, make several calls. To add them as one tuple, put them in a second pair of brackets.
explain-list-and-number = This line compares a whole list with a number. Perhaps an index such as `[0]` is missing, or a list was added to the cards by mistake.
explain-none = A value on this line is `None`. Look at line { $line }. Calls such as `append` and `shuffle` change the list and return `None`, so do not store their result in a variable.
python-two-print = This is Python 2. In Python 3 `print` is a function, so write `{ $new }`
python-two-more-prints =
    { $n ->
        [one] – and likewise on { $n } more line.
       *[other] – and likewise on { $n } more lines.
    }
python-two-wants = `{ $old }` is Python 2. In Python 3, write `{ $new }`.
python-two-cmp = Python 3 ignores `__cmp__`. For `==` and `in` it calls `__eq__(self, other)`, and for `<` and `>` it calls `__lt__(self, other)`. Both return `True` or `False`.
python-two-cmp-function = `cmp` is Python 2. In Python 3 compare with `<`, `>` and `==`, and sort with `key=`.
python-two-division = A whole number is needed here. In Python 3, `/` always gives a decimal number. Use `//` to get a whole number.
explain-window-module = The module `{ $name }` needs a window or sound, and a program in Kibitz has neither. Run this program in Python on your own computer.
explain-left-out-module = The module `{ $name }` is part of Python, but Kibitz does not have it. Run this program in Python on your own computer, or write it without this module.
explain-package = `{ $name }` is a separate package, and Kibitz cannot install packages. Run this program in Python on your own computer, or write it without this package.
explain-pasted-import = `{ $name }` is already in this text, so you do not need to import it. Delete this `import` line.
explain-pasted-prefix = `{ $name }` is already in this text. Delete this `import` line, and write `{ $name }` instead of `{ $module }.{ $name }`.
explain-fence = This line is not Python. Chats and web pages use it to mark where code starts or ends. Delete this line.
explain-after-print = The closing bracket of `print` comes too early. Put everything that you want to print inside the brackets, as in `print("%s" % name)`.
explain-text-not-returned = The method on line { $line } must return a text, but it returns nothing. Use `return` there instead of `print`.
explain-text-method = `{ $method }` must return a text in every case. `str(…)` turns another value into a text.
python-two-backticks = Backticks (slanted quotes) around a value are Python 2. In Python 3, write `repr(x)` or `str(x)`. For a text, use plain quotes.
spoken-question = The program waits for your answer.
the-list-of-row = the list { $name }
lists-left-out = There is no room for all the lists. Not shown: at least { $n }.
variables-left-out = There is no room for all the variables. Not shown: { $n }.
still-running = The program is still running. You can already step through its lines up to here.
stopped-by-user = The program was stopped before its end. You can step through its lines up to here.
recording-ends-here = The lines after this step were too many to record.
lines-skipped = Lines that ran before this step without being recorded: { $n }.
program-was-cut = The program did not end. The prompt uses its variables as they were after line { $n } of the run.
run-differs = To go on, Kibitz runs the program again from its start. This time the program did something different, perhaps because it reads the date. You now see the new run.
error-at-prompt = The line at the prompt has an error
try-the-prompt = Write a program in the editor, or try a line of Python below. Lists show here as cards.
prompt-field = Python’s prompt
prompt-hint = Type a line of Python
block-field = The next line of the block, at Python’s prompt
block-hint = Indent with spaces. An empty line ends the block.
answer-field = Your answer to the program
answer-hint = Type your answer and press Enter
type-instead-of = Type something in place of: { $earlier }
take-back = Take back the last line or answer that you typed
enlarge-output = Larger output
scroll-for-lists = ↕ Lists: { $n }
