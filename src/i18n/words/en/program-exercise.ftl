## The teacher’s side

task-own = Your own exercise
    .statement = Write a solution, and call it. Each call becomes a case for your students.
    .details = An exercise is one Python file. A line such as `# %% solution` starts each of its parts: `task` has the title and the statement, `solution` your answer, and `cases` the calls. A file of `unittest` tests works as it is. Press Examples to see each form.
exercise-file-name = exercise
exercise-editor-name = Your exercise. Escape leaves the editor.
usual-title = Exercise
open-exercise = Open an exercise…
edit-exercise = Edit the exercise
try-as-student = Try as a student
hand-out = Hand out…
mark-class = Mark a class…
gallery-hint = Start from one of these examples. You can also open or paste your own exercise, or a file of `unittest` tests.
press-check = Press Check to see what your students will get.
checking-exercise = Checking the exercise…
ready-with-calls = *Ready.* Cases: { $n }. Functions: { $functions }.
ready-with-script = *Ready.* Cases of one script: { $n }.
ready-with-tests = *Ready.* Tests: { $n }.
known-mistakes-count = Known mistakes: { $n }.
students-will-see = Students will see this:
do-not-use = Do not use: `{ $names }`
how-cases-are-tested =
    { $n ->
        [one] Test tries your program on this case.
       *[other] Test tries your program on { $n } cases like these.
    }
how-tests-are-run =
    { $n ->
        [one] Test runs the test below on your program.
       *[other] Test runs the { $n } tests below on your program.
    }

## Why an exercise is refused

exercise-is-refused = Not ready
problem-on-line = Look at line { $line }
exercise-too-long = An exercise can have at most { $n } KB.
code-before-cells = This line stands before the first cell, so it belongs to none. Move it under a line such as `# %% given`.
unknown-cell = There is no cell named “{ $name }”. The cells are `{ $names }`, and `mistake` with a sentence after it.
cell-is-there-twice = The cell `{ $name }` is there twice. Put both parts into one cell.
mistake-lacks-sentence = After `mistake`, write on the same line what a student with this mistake should be told.
no-cells = This file has no cells and no `unittest` tests. An exercise needs the lines `# %% task`, `# %% solution` and `# %% cases`.
no-solution = The exercise needs your answer, under the line `# %% solution`.
no-cases = There are no cases. Under `# %% cases`, call a function of your solution, or set `cases` to a list of dictionaries, or write `unittest` tests.
no-title = The exercise needs a title. Start the cell `# %% task` with a text in triple quotes, whose first line is the title.
not-a-setting = The cell `task` holds only the text in triple quotes, and the settings `forbidden` and `compare`.
unknown-setting = There is no setting named `{ $name }`. The settings are `forbidden` and `compare`.
not-names = This setting must be a list of names in quotes, such as `["sort", "while"]`.
compare-of-calls = For calls, `compare` must be `"result"` or `"everything"`.
compare-of-script = For a script, `compare` must be `"lines"`, `"numbers"`, or a list of the names of variables.
compare-of-tests = Tests make their own comparisons, so remove `compare`.
no-literal = An argument or a result here is of the kind `{ $kind }`, which cannot be written as a plain value. Use numbers, texts, lists, tuples, sets and dictionaries. For objects, write `unittest` tests.
too-many-cases = An exercise can have at most { $n } cases, with at most { $megabytes } MB of text.
two-results = Your solution gives two different results for `{ $case }`. It must not depend on chance, or on earlier calls.
prints-and-returns = This function returns a value, and it also prints in the case `{ $case }`.
changes-and-returns = This function returns a value, and it also changes its argument in the case `{ $case }`.
set-compare = In the cell `task`, set `compare = "result"` if only the returned value counts, or `compare = "everything"` if students must do both.
not-dictionaries = `cases` must be a list of dictionaries, such as `[dict(input=[10, 7])]`.
input-is-no-list = The value of `input` must be a list of answers, such as `[10, 7]`.
not-given = A case has the key `{ $name }`, but the cell `given` assigns nothing to that name.
no-module = The module `{ $name }` is not there. An exercise can use only Python’s standard library. Tests see the student’s names without an import.
solution-lacks-variable = `compare` names the variable `{ $name }`, but your solution does not make it.
solution-lacks = The cases need `{ $name }`, but your solution does not have it, or has only `pass` there.
solution-lacks-input = Your solution calls `input()`, but the case has no answer left. Only a script can use `input()`, and each case must list all its answers.
solution-fails-on = Your solution fails on `{ $case }`.
code-does-not-end = This code does not come to an end. It was stopped after 20 million lines, or after taking too long.
mistake-passes = This mistake passes every case, so no student would ever be told of it. Add a case on which it fails.
mistake-is-there-twice = This mistake does the same as an earlier one on every case, so Kibitz cannot tell them apart. Add a case on which they differ.
starter-passes = The text that students start from passes every case already.
tests-hold-their-answer = The tests already pass, so this file contains the answer. Remove the answer, or put `# %% solution` above it and `# %% cases` above the tests.
starter-uses-forbidden = The text that students start from uses `{ $name }`, which is forbidden.

## A student’s verdict

status-forbidden = Not allowed
uses-forbidden = Line { $line } uses { $name }
    .hint = Solve this exercise without `{ $name }`. Remove it, and press Test again.
given-lines-are-gone = The given lines are missing or changed
    .hint = Keep the lines that the exercise starts with, because the test needs them. You may change the values in them.
all-cases-pass = All cases pass: { $n } of { $n }
all-tests-pass = All tests pass: { $n } of { $n }
only-cases-are-tested = Only the teacher’s cases were tested.
parts-pass = Parts that pass: { $n } of { $all }
part-passed = passed
part-failed = failed
part-fails-on = fails on { $n } of { $all }
part-not-written = not written yet
part-needs = needs `{ $name }`
name-is-missing = Your program uses a different name
similar-name-in-exercise = The exercise asks for `{ $wanted }`, but your program has `{ $own }`.
line-is-skipped = Line { $line } causes an error, so the test has skipped it.
case-is-too-slow = One case took too long. Look for a loop that never ends, or that is very slow.
case-does-not-repeat = A case went wrong once, but not when Kibitz ran it again. Does your program depend on chance or on the time?
limit-of-case = It was stopped after { $n } lines.
asks-for-more-input = Your program asks for more input than the case has
    .hint = Your program calls `input()` too many times. It should stop asking after these answers.
test-fails = A test fails
test-checks = The test checks: `{ $code }`
remembers-between-calls = Your program remembers something between calls
    .hint = This case passes when it runs alone. Look for a variable outside the function, or for a list that is the default value of a parameter.
shortest-failing-case = The shortest case that fails: `{ $case }`
first-failing-test = The first test that fails: `{ $case }`
fails-after-case = `{ $case }` fails after `{ $earlier }`
fails-after-cases = `{ $case }` fails when the { $n } earlier cases have run before it
type-these-answers = When it asks, type these answers. The sign ⏎ stands for Enter: `{ $answers }`

## The rows of a case

row-name = `{ $name }`
row-typed = Typed
row-returns = Returns
row-prints = Prints
row-prints-numbers = Prints the numbers
row-afterwards = `{ $name }` afterwards
row-returned = Returned
row-expected-output = Expected output
row-printed = Printed
row-expected-numbers = Expected numbers
row-printed-numbers = Printed numbers
row-expected-in = Expected in `{ $name }`
row-found-in = Found in `{ $name }`
row-found = Found
row-first-value = One value
row-second-value = The other value
does-not-exist = does not exist
no-output = nothing

## What a beginner cannot see in two values

printed-not-returned = Your function prints the right answer, but does not return it. Use `return` in place of `print`.
returns-none = Your function returns `None`. That happens when it ends without reaching a `return` with a value.
should-return-nothing = In this case your function should return `None`.
tuple-for-list = Your result is a tuple, in round brackets. A list, in square brackets, is expected.
list-for-tuple = Your result is a list, in square brackets. A tuple, in round brackets, is expected.
set-for-list = Your result is a set or a dictionary, in curly brackets. A list, in square brackets, is expected.
object-for-list = Your result is an object of the kind `{ $kind }`. A list is expected.
other-brackets-inside = The values are right, but the brackets inside are not. A tuple has round brackets, and a list has square ones.
text-for-number = Your result has a text, in quotes, where a number is expected. `int(…)` turns a text into a number.
number-for-text = Your result has a number where a text, in quotes, is expected. `str(…)` turns a number into a text.
only-spaces-differ = The two differ only in their spaces or line breaks.
only-capitals-differ = The two differ only in capital and small letters.
prints-nothing = Your program prints nothing in this case.
only-numbers-count = Only the numbers that you print are compared, in their order. A number inside a sentence counts too.
no-such-variable = At the end your program has no variable named `{ $name }`.
stays-unchanged = Your program must change `{ $name }`, but it has not.
must-stay-unchanged = `{ $name }` has been changed, but it has to stay as it was.
teachers-is-used = The tests use the teacher’s own `{ $name }`, so yours is not tested.
helpers-are-given = *Students will see your code for* `{ $names }`, and are not tested on it. To have them write it, replace its body with `pass`.
press-enter-if-asked = If it asks a question, press Enter.
