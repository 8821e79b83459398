use itertools::Itertools;

use super::stand_ins::{upload_feedback, upload_worksheet};
use super::{class_of, real_download};
use crate::checker::hint::{Change, Hint};
use crate::checker::{Verdict, VerdictKind};
use crate::i18n::{Language, Phrase, t};
use crate::marking::worksheet::{Plan, Worksheet};
use crate::marking::{Class, feedback_zip};

const WORKSHEET: &str = "\u{feff}Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 5,Sean O'Neil_Kovač,\"a, b\",,\"25,00\",Yes,-,
Participant 1,Ana Novak,,,\"25,00\",Yes,-,Old
Participant 4,Ana Novak,,8.00,\"25,00\",Yes,1 May 2026,
Participant 3,Nina Prazna,,,\"25,00\",Yes,-,
Participant 6,Tine Kos,,,\"25,00\",Yes,-,
Participant 7,Urša Kos,,,\"25,00\",No,-,
";
const COMMENT: &str = "=Try <b and c> & this:\n    if a < b: \"č\"";

/// Ana (1) has 80%, Ana (4) 100%, Sean 25% with a comment, Tine no mark, and Urša and Žan 100%.
fn marked_class() -> Class {
    let names =
        ["Ana Novak_1", "Ana Novak_4", "Sean ONeil_Kovač_5", "Tine Kos_6", "Urša Kos_7", "Žan_9"];
    let paths = names.map(|name| format!("{name}_assignsubmission_file/a.py"));
    let mut class = class_of(&paths.each_ref().map(String::as_str));
    for (student, score) in class.students.iter_mut().zip([80, 100, 0, 1, 100, 100]) {
        let kind = if score == 1 { VerdictKind::Untestable } else { VerdictKind::Wrong };
        student.set_verdict(
            0,
            Verdict { score, ..Verdict::new(kind, Phrase::text("<i>"), Vec::new()) },
        );
    }
    class.students[2].assessment.share = Some(0.25);
    class.students[2].assessment.comment = COMMENT.into();
    class
}

fn checked(text: &str, class: &Class) -> Result<Worksheet, Phrase> {
    let sheet = Worksheet::read(text.as_bytes())?;
    sheet.check(class).map(|()| sheet)
}

fn slovenian() -> Language {
    Language::from_tag("sl").unwrap()
}

#[test]
fn moodle_reads_the_marks_and_comments_that_were_given() {
    let class = marked_class();
    let sheet = checked(WORKSHEET, &class).unwrap();
    let plan = sheet.plan(&class, false);
    let expected = Plan {
        filled: vec![0, 2],
        commented: vec![0],
        unmarked: vec![3],
        graded: vec![1],
        locked: vec![4],
        not_in_worksheet: vec![5],
        absent: vec!["Nina Prazna".into()],
    };
    assert_eq!(plan, expected);
    let text = sheet.filled(&class, &plan, slovenian()).unwrap();
    assert!(text.contains("\r\nParticipant 5,Sean O'Neil_Kovač,\"a, b\",6.25,\"25,00\",Yes,-,"));
    let site = upload_worksheet(&text);
    assert_eq!(site.keys().collect_vec(), [&1, &5]);
    assert_eq!(site[&1], (20.0, "Narobe: <i>".into()));
    assert_eq!(site[&5], (6.25, format!("Narobe: <i>\nUčiteljev komentar:\n{COMMENT}")));

    let all = sheet.filled(&class, &sheet.plan(&class, true), slovenian()).unwrap();
    assert_eq!(upload_worksheet(&all)[&4].0, 25.0);
}

#[test]
fn a_worksheet_in_which_a_mark_could_go_astray_is_refused() {
    let class = marked_class();
    for (old, new, refusal) in [
        ("Participant ", "Participant 10", t!(WorksheetOfOtherAssignment)),
        ("Tine Kos", "Tina Kos", t!(WorksheetHasOtherName, number = "6")),
        ("Full name", "Group", t!(WorksheetLacksNumber, number = "9")),
        ("Participant 3", "Participant 4", t!(WorksheetHasNumberTwice, number = "4")),
        ("25,00", "Poor\nGood", t!(WorksheetHasNoMaximum)),
        ("Prazna,,", "Prazna,", t!(WorksheetRowIsUneven, row = 5u8)),
        ("Last modified (grade)", "Date", t!(NotAWorksheet)),
        (WORKSHEET, "", t!(NotAWorksheet)),
        (WORKSHEET, &class.csv(slovenian()), t!(NotAWorksheet)),
    ] {
        assert_eq!(checked(&WORKSHEET.replace(old, new), &class).err(), Some(refusal), "{new}");
    }
    let refusal = checked(WORKSHEET, &class_of(&["a.py"])).err();
    assert_eq!(refusal, Some(t!(WorksheetNeedsSiteZip, site = "Moodle")));
}

#[test]
fn the_columns_of_another_language_are_only_guessed() {
    let rows = WORKSHEET.split_once('\n').unwrap().1.replace("Participant", "Udeleženec");
    let sheet = checked(&format!("a,b,c,d,e,f,g,h\n{rows}"), &marked_class()).unwrap();
    assert_eq!((sheet.is_guessed, sheet.grade, sheet.comment), (true, Some(3), Some(7)));
    let sheet = Worksheet::read("a;b;c;d;e;f\nKatılımcı 1;;;10,00;Evet;-".as_bytes()).unwrap();
    assert_eq!((sheet.grade, sheet.maximum(), sheet.comment), (Some(2), Some(10.0), None));
}

#[test]
fn every_student_gets_their_own_feedback_file() {
    let texts = upload_feedback(feedback_zip(&marked_class(), Language::default()).unwrap());
    assert_eq!(texts.keys().copied().collect_vec(), [1, 4, 5, 6, 7, 9]);
    assert_eq!(texts[&5], format!("Wrong: <i>\n\nYour teacher’s comment:\n\n{COMMENT}\n"));
}

#[test]
fn feedback_has_the_line_of_a_hint_and_the_change_only_if_the_teacher_says_so() {
    let mut class = marked_class();
    let change = Change::new("a = 1\n", "a = 2\n".into(), t!(AllTheChecks), false);
    class.students[0].hint = Some(Hint::Found(change));
    let text = |class: &Class| {
        upload_feedback(feedback_zip(class, Language::default()).unwrap())[&1].clone()
    };
    assert!(text(&class).ends_with("Changing line 1 is enough to make all checks pass.\n"));
    class.gives_changes = true;
    assert!(text(&class).ends_with("  1 − a = 1\n    + a = 2\n"));
}

#[test]
fn canvas_gets_the_chosen_column_of_its_own_export() {
    let mut class = class_of(&["kovaan_301_9001_a.py", "novakana_302_9002_a.py"]);
    class.students[0].assessment.share = Some(0.25);
    let top = "Student,ID,Section,Quiz (7),War (8),Score\r\n,,,Manual Posting,,\r\n    Points Possible,,,5.00,10.00,(read only)\r\n";
    let export = format!("{top}\"Kovač, Žan\",301,A,4.00,,80\r\n\"Novak, Ana\",302,A,,,\r\n");
    let mut sheet = checked(&export, &class).unwrap();
    assert_eq!((&sheet.grade_choices[..], sheet.grade), (&[3, 4][..], None));
    sheet.grade = Some(4);
    let text = sheet.filled(&class, &sheet.plan(&class, false), slovenian()).unwrap();
    assert_eq!(text, format!("\u{feff}{top}\"Kovač, Žan\",301,A,4.00,2.5,80\r\n"));
    assert!(checked(&export.replace("Ana", "Eva"), &class).is_err());
}

#[test]
fn the_plain_csv_suits_a_spreadsheet_and_starts_no_formula() {
    let mut class = marked_class();
    class.maximum = 10.0;
    let text = class.csv(slovenian());
    assert!(
        text.starts_with("\u{feff}file;verdict;mistake;line;deal;score;student;mark;comment\r\n")
    );
    assert!(text.contains("/a.py;wrong;;;;0;5;2,5;\"'=Try <b"));
    assert!(text.contains("/a.py;untestable;;;;1;6;;\r\n"));
}

#[test]
fn real_worksheets_fit_their_own_zips_only() {
    let zips = ["submissions-folders.zip", "anonymous-submissions-flat.zip"];
    let sheets = [
        ("worksheet.csv", 0, 6),
        ("worksheet-after-grading.csv", 0, 1),
        ("anonymous-worksheet.csv", 1, 3),
    ];
    for ((place, zip), (name, own_zip, rows)) in zips.iter().enumerate().cartesian_product(sheets) {
        let Some((zip, file)) = real_download(zip).zip(real_download(name)) else { return };
        let mut class = Class::open(&[zip]).unwrap();
        class.students.iter_mut().for_each(|student| student.assessment.share = Some(0.625));
        let sheet = Worksheet::read(&file.bytes.unwrap()).unwrap();
        assert_eq!(sheet.check(&class).is_ok(), place == own_zip, "{name}");
        if place == own_zip {
            let text = sheet.filled(&class, &sheet.plan(&class, false), slovenian()).unwrap();
            let grades = upload_worksheet(&text).into_values().map(|row| row.0).collect_vec();
            assert_eq!(grades, vec![6.25; rows], "{name}");
        }
    }
}
