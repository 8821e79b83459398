## The class report

class-report = Class report
report-invitation = Teachers: open several files or a zip to test and mark the whole class.
report-open-folder = Open a folder…
report-other-files = Open other files…
report-is-private = Nothing is uploaded. After a reload, open the same files to get your marks back.
report-left-out =
    { $n ->
        [one] { $n } text file has no program, and is left out.
       *[other] { $n } text files have no program, and are left out.
    }
report-by-folder = Each folder or zip is one student
report-maximum = Marks out of
report-tab-mistakes = Mistakes
report-tab-students = Students
report-hide-names = Hide names
report-leave = Back to the editor
back-to-report = ← Back to the report
report-is-gone = Kibitz does not store students’ files. Open them again, and your marks and comments come back.
report-progress = Testing: { $n } of { $all }
report-stopped = Stopped at { $n } of { $all }
report-continue = Continue

## The class at a glance

report-needs-task = Choose the task on which these programs are to be tested.
report-nothing-yet = No program has been tested yet.
report-correct =
    { $n ->
        [one] *{ $n } of { $all }* students is correct.
       *[other] *{ $n } of { $all }* students are correct.
    }
report-correct-so-far =
    { $n ->
        [one] So far *{ $n } of { $all }* students is correct.
       *[other] So far *{ $n } of { $all }* students are correct.
    }
report-need-a-look =
    { $n ->
        [one] { $n } needs a look
       *[other] { $n } need a look
    }
report-mistakes = The commonest mistakes
report-no-mistakes = There are no mistakes to show.
report-mistakes-hint = Each bar is a group of programs that fail in the same way. Choose one to see an example without names.
report-more-mistakes =
    { $n ->
        [one] { $n } more group is not shown.
       *[other] { $n } more groups are not shown.
    }
report-group-size =
    { $n ->
        [one] { $n } student has this mistake
       *[other] { $n } students have this mistake
    }
report-mark-group = Mark this group
report-checks = How many of { $n } pass each check
report-checks-hint = Choose a check to see the students who do not pass it.

## The table

report-other-task = The other task
report-untested = Not tested yet
report-filtered = Students shown: { $n } of { $all }.
report-show-all = Show all
report-student = Student
report-verdict = Verdict
report-why = Why
report-reason = { $title } – { $reason }
report-same-as = Same as { $name }

## Marking a student

report-previous = Previous student
report-next = Next ›
report-program = The student’s program
report-file-number = File { $n }
mark-label = Mark
mark-out-of = of { $maximum }
mark-of-test = The test gave { $mark }.
no-mark-of-test = The test gave no mark.
mark-keys = Enter goes to the next student.
mark-comment = Comment
mark-refused = A mark is a number from 0 to { $maximum }, with at most two decimal places. The earlier mark still counts.
maximum-refused = The highest mark is a number above 0 and up to { $n }. The earlier one still counts.
mark-for-group =
    { $n ->
        [one] The same for the { $n } other student whose program has the same results.
       *[other] The same for the { $n } others whose programs have the same results.
    }
mark-for-group-replaces = This replaces what you have given to { $n } of them.
marks-are-not-kept = This browser does not let Kibitz store your marks. Download them before you leave or reload.

## A student's feedback

feedback-labelled = { $label }: { $text }
feedback-wrong-call = { $call }  # gave { $got }, but should give { $expected }
feedback-file = This is about your file { $file }.
feedback-comment = Your teacher’s comment:

## Returning the marks

return-open = Return marks…
return-title = Return marks
return-tally = Students with a mark: { $n } of { $all }.
return-waiting = Not tested yet: { $n }.
return-worksheet = Into the course site’s gradebook
return-worksheet-hint = In Moodle, choose “Download grading worksheet” among the assignment’s submissions. In Canvas, export the gradebook. Do it now, as your last step, and Kibitz fills that file in.
return-pick-worksheet = Open the worksheet…
return-grade-column = The column for the marks
return-comment-column = The column for the comments
return-choose-column = Choose one
return-no-column = None
return-confirm-columns = I have checked that these are the right columns.
return-fills =
    { $n ->
        [one] Kibitz fills *{ $n } row*, with a mark out of { $maximum }.
       *[other] Kibitz fills *{ $n } rows*, with marks out of { $maximum }.
    }
return-names = { $reason } (*{ $n }*): { $names }
left-out-unmarked = Left out, because they have no mark yet
left-out-graded = Left out, because the worksheet already has their grade
left-out-locked = Left out, because Moodle has locked their grade
left-out-not-in-worksheet = Left out, because they are not in the worksheet
left-out-absent = Left out, because there is no file from them
return-replaces-comments = The new feedback replaces the comment that they have in Moodle
return-replace-grades = Replace the grades that the worksheet already has ({ $n })
return-download = Download the filled-in worksheet
return-to-moodle = In Moodle, choose “Upload grading worksheet”, before you upload any feedback files. If you have opened a student in Moodle’s grader since you downloaded the worksheet, Moodle skips that student and does not tell you. Ticking “Allow updating records that have been modified more recently” prevents that.
return-without-comments = This worksheet takes no comments, so they are only in the feedback zip.
return-to-canvas = In Canvas’s gradebook, choose Import, and check the changes that it shows. This file holds no comments. It follows Canvas’s documentation, and has not been tried in a real Canvas.
return-others = Other files
return-feedback = Download the feedback zip
return-feedback-hint = The zip has a text for each student, with the verdict, the failing case and your comment. In Moodle, choose “Upload multiple feedback files in a zip”. The CSV is for your own spreadsheet.
forget-marks = Remove all marks from this browser…
forget-marks-warning = This removes the marks and comments that you have given in this browser, for every class and every task. It cannot be undone.
forget-marks-no = Keep them
forget-marks-yes = Remove them

## A worksheet that is refused

not-a-worksheet = This is neither Moodle’s grading worksheet nor Canvas’s gradebook. Open the .csv file just as the course site has made it.
worksheet-is-not-utf8 = This file is not a CSV file in UTF-8. A spreadsheet may have saved it in another format. Download it from the course site again, and open it unchanged.
worksheet-row-is-uneven = Row { $row } does not have as many cells as the first row. Download the file from the course site again, and open it unchanged.
worksheet-has-no-maximum = This worksheet has no highest grade that is a number. Kibitz cannot fill in a scale of words. Let the assignment be graded in points.
worksheet-has-number-twice = The number { $number } is in two rows of this worksheet, so Kibitz cannot tell which one is meant.
worksheet-needs-site-zip = This file is from { $site }, but the names of the students’ files do not have { $site }’s numbers. Open the zip of all submissions that { $site } makes.
worksheet-of-other-assignment = This worksheet belongs to another assignment. None of its students’ numbers is among the files.
worksheet-has-other-name = The student with the number { $number } has one name in the worksheet, and another in the files. The worksheet may belong to another assignment.
worksheet-lacks-number = The student with the number { $number } is not in this worksheet, and there are no names to compare. The worksheet may belong to another assignment.

## What cannot be tested

report-no-files = There are no programs among these files.
report-too-many = A report takes at most { $n } students. Open fewer at a time.
report-too-large = This is too much for one report, which reads at most { $n } MB and { $files } files. Open fewer at a time, or unpack the zip and open its folder.
submission-unreadable = The browser could not read this file
submission-not-python = Not a Python file, but a document, a picture or the like
submission-only-words = A text with no program in it
submission-too-many-programs = More than { $n } programs, which is too many to test
submission-encrypted = Locked with a password
submission-damaged = Damaged, or packed in a way that Kibitz cannot unpack
submission-empty-zip = A zip with no work in it
submission-zip-too-deep = Too many zips inside each other
submission-zip-too-large = A zip that is too large to unpack
report-hint = Hint: { $lines }.
report-hint-is-coming = Kibitz has not yet searched for a change that fixes this program.
report-no-hint = Kibitz has found no small change that fixes this program.
return-hints-are-coming = Kibitz is still searching for hints. Students whose feedback would have none yet: { $n }.
return-give-changes = Show each student the change that fixes their program, and not only its line
