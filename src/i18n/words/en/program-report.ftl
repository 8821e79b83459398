## The class report

class-report = Class report
report-invitation = Teachers: open several files or a zip to test the whole class.
report-open-folder = Open a folder…
report-files =
    { $n ->
        [one] { $n } file. Nothing is uploaded, and a reload forgets the report.
       *[other] { $n } files. Nothing is uploaded, and a reload forgets the report.
    }
report-hide-names = Hide names
report-other-files = Other files…
report-other-folder = Folder…
report-leave = Back to the editor
back-to-report = ← Back to the report
report-is-gone = A class report does not survive a reload. Open the files again.
report-progress = Testing: { $n } of { $all }
report-stopped = Stopped at { $n } of { $all }
report-continue = Continue

## The sentence

report-needs-task = Choose the task that these programs are to be tested on.
report-nothing-yet = No program has been tested yet.
report-correct =
    { $n ->
        [one] *{ $n } of { $all }* is correct
       *[other] *{ $n } of { $all }* are correct
    }
report-correct-so-far =
    { $n ->
        [one] So far *{ $n } of { $all }* is correct
       *[other] So far *{ $n } of { $all }* are correct
    }
report-plain = { $tally }.
report-with-mistake = { $tally }; the commonest known mistake is “{ $mistake }”.
report-with-check = { $tally }; the check that fails most often is “{ $check }”.

## The charts and the table

report-other-task = The other task
report-untested = Not tested yet
report-mistakes =
    { $n ->
        [one] Mistakes in { $n } program
       *[other] Mistakes in { $n } programs
    }
report-no-mistakes = No mistakes to show
report-no-usual-mistake = No usual mistake
report-mistakes-hint = Choose a bar to see its files, or a file to step through it.
report-checks = How many of { $n } pass each check
report-checks-hint = Choose a check to see the files that do not pass it.
report-filtered = Files shown: { $n } of { $all }.
report-show-all = Show all
report-file = File
report-verdict = Verdict
report-why = Why
report-deal = Smallest deal
report-reason = { $title } – { $reason }

## What cannot be tested

report-no-files = There are no files here to test.
report-too-many = A report takes at most { $programs } programs, among { $files } files. Open fewer at a time.
report-too-large = A report takes at most { $programs } MB of unpacked programs, and { $zips } MB of zips. Open fewer at a time.
submission-unreadable = The browser could not read this file
submission-not-python = Not a Python file, but a document, a picture or the like
submission-notebook = A notebook; it has to be exported as a .py file
submission-web-page = A web page or online text; paste its code into the editor
submission-encrypted = Locked with a password
submission-damaged = Damaged, or packed in a way that Kibitz cannot unpack
submission-empty-zip = A zip with no files
submission-zip-too-deep = Too many zips inside each other
submission-zip-too-large = A zip of over { $n } MB; open it by itself
