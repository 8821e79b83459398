use itertools::Itertools;

use super::{class_of, picked, zip};
use crate::checker::{Verdict, VerdictKind};
use crate::i18n::{Phrase, t};
use crate::marking::{Class, Student, marks};

fn outline(class: &Class) -> Vec<String> {
    let line = |one: &Student| {
        let number = one.number().map_or("-".into(), |number| number.to_string());
        format!("{} {number}: {}", one.name, one.files.iter().map(|file| &file.name).format(" "))
    };
    class.students.iter().map(line).collect()
}

fn opened(entries: &[(&str, &[u8])]) -> Class {
    Class::open(&[picked("class.zip", zip(entries))]).unwrap()
}

fn problems(class: &Class) -> Vec<Option<Phrase>> {
    class.students.iter().map(Student::problem).collect()
}

/// Overwrites bytes at an offset from each place where `mark` is.
fn tamper(bytes: &mut [u8], mark: &[u8], offset: usize, new: &[u8]) {
    for start in 0..bytes.len() {
        if bytes[start..].starts_with(mark) {
            bytes[start + offset..][..new.len()].copy_from_slice(new);
        }
    }
}

#[test]
fn each_form_of_a_sites_paths_gives_its_students() {
    let class = class_of(&[
        "all/Ana Novak_4_assignsubmission_file/war.py",
        "Ana Novak_4_assignsubmission_onlinetext/onlinetext.html",
        "Ana Novak_1_assignsubmission_file_my_war.py",
        "Bor_2_Kos_12_assignsubmission_file_/lib/a.py",
        "Participant_8_assignsubmission_onlinetext_onlinetext.html",
        "zupanzan_LATE_301_9001_war_1.py",
        "zupanzan_301_text.html",
    ]);
    let expected = [
        "Ana Novak (1) 1: my_war.py",
        "Ana Novak (4) 4: war.py onlinetext.html",
        "Bor_2_Kos 12: lib/a.py",
        "Participant 8: onlinetext.html",
        "zupanzan 301: war_1.py text.html",
    ];
    assert_eq!(outline(&class), expected);
    assert_eq!(class_of(&["task_2_1_ana.py", "task_2_1_bor.py"]).students.len(), 2);
}

#[test]
fn a_plain_file_is_a_student_and_a_folder_is_if_the_teacher_says_so() {
    let class = opened(&[
        ("class/ana/war.py", b"import cards"),
        ("class/ana/cards.py", b"a = 1"),
        ("class/ana/README.txt", b"import cards"),
        ("class/ana/output.txt", b"peter = [1]\nfor Pavel"),
        ("class/ana/.venv/lib/x.py", b""),
        ("class/ana/__pycache__/cards.pyc", b""),
        ("class\\bor.txt", b"print(1)"),
    ]);
    assert_eq!((class.students.len(), class.left_out, class.has_folders), (3, 2, true));
    let class = class.regrouped(true).unwrap();
    let expected = ["ana -: war.py cards.py README.txt output.txt", "class/bor.txt -: bor.txt"];
    assert_eq!(outline(&class), expected);
    let ana = &class.students[0];
    assert_eq!(ana.modules(&ana.files[0]).into_keys().collect_vec(), ["cards.py"]);
}

#[test]
fn one_students_broken_or_huge_upload_is_only_their_problem() {
    let huge = vec![b'#'; 100_000];
    let names = (0..60).map(|number| format!("{number}.py")).collect_vec();
    let many = |bytes| zip(&names.iter().map(|name| (name.as_str(), bytes)).collect_vec());
    let mut locked = zip(&[("a.py", b"a")]);
    tamper(&mut locked, b"PK\x01\x02", 8, &[1]);
    let mut damaged = zip(&[("a.py", b"a")]);
    damaged[34] ^= 0xff;
    let mut understated = zip(&[("a.py", &vec![b'#'; 21 << 20])]);
    tamper(&mut understated, b"PK\x01\x02", 24, &9u32.to_le_bytes());
    let class = opened(&[
        ("A_1_assignsubmission_file/a.zip", &many(&huge[..])),
        ("B_2_assignsubmission_file/a.zip", &many(b"a = 1")),
        ("C_3_assignsubmission_file/a.zip", &locked),
        ("D_4_assignsubmission_file/a.zip", &damaged),
        ("E_5_assignsubmission_file/a.zip", &zip(&[(".git/HEAD", b"a")])),
        ("F_6_assignsubmission_file/a.py", &vec![b'#'; 21 << 20]),
        ("G_7_assignsubmission_file/a.docx", b""),
        ("G_7_assignsubmission_file/b.py", b"'\xe8'"),
        ("H_8_assignsubmission_onlinetext/onlinetext.html", b"<p>Best wishes</p>"),
        ("I_9_assignsubmission_file/a.py", b"a = 1"),
        ("J_10_assignsubmission_file/a.zip", &understated),
    ]);
    let expected = [
        Some(t!(SubmissionZipTooLarge)),
        Some(t!(SubmissionTooManyPrograms, n = 50u8)),
        Some(t!(SubmissionEncrypted)),
        Some(t!(SubmissionDamaged)),
        Some(t!(SubmissionEmptyZip)),
        Some(t!(ProgramTooLong)),
        Some(t!(FileIsNotUtf8, line = 1u8)),
        Some(t!(SubmissionOnlyWords)),
        None,
    ];
    assert_eq!(problems(&class)[..9], expected);
    assert!(class.students[9].problem().is_some());
}

#[test]
fn a_report_takes_a_thousand_students_even_with_one_path() {
    let many = vec![picked("a.py", ""); 1001];
    assert_eq!(Class::open(&many[1..]).unwrap().students.len(), 1000);
    assert_eq!(Class::open(&many).err(), Some(t!(ReportTooMany, n = 1000u32)));
}

#[test]
fn the_best_program_counts_once_all_are_tested() {
    let paths = ["a.py", "bb.py", "ccc.py"].map(|name| format!("A_1_assignsubmission_file/{name}"));
    let mut class = class_of(&paths.each_ref().map(String::as_str));
    let student = &mut class.students[0];
    let verdict = |kind, score| Verdict { score, ..Verdict::new(kind, t!(Correct), Vec::new()) };
    for (second, counted, share) in [(80, "bb.py", 0.8), (0, "a.py", 0.0)] {
        student.forget_verdicts();
        student.set_verdict(0, verdict(VerdictKind::Wrong, 0));
        let kind = if second > 0 { VerdictKind::Unprinted } else { VerdictKind::Untestable };
        student.set_verdict(1, verdict(kind, second));
        assert_eq!((student.kind(), student.share()), (None, None));
        student.set_verdict(2, verdict(VerdictKind::Untestable, 0));
        assert_eq!((student.counted().name.as_str(), student.share()), (counted, Some(share)));
    }
}

#[test]
fn a_stored_key_follows_the_task_the_student_and_the_files() {
    let key = |task, class: Class| marks::key(task, &class.students[0]);
    let loose = |path, text| Class::open(&[picked(path, text)]).unwrap();
    let usual = key("round", opened(&[("A_1_assignsubmission_file/a.py", b"a")]));
    // Marks that teachers have stored are lost if this changes.
    assert_eq!(usual, "kibitz-mark-311418469f09741b-e2675a848d6f18a9");
    assert_eq!(usual, key("round", loose("Participant_1_assignsubmission_file_a.py", "a")));
    assert_ne!(usual, key("game", loose("A_1_assignsubmission_file/a.py", "a")));
    assert_ne!(usual, key("round", loose("A_2_assignsubmission_file/a.py", "a")));
    assert_ne!(usual, key("round", loose("A_1_assignsubmission_file/a.py", "b")));
}

#[test]
fn a_mark_takes_a_comma_or_a_point_and_nothing_else() {
    let read = ["6,25", " 6.25 ", "7,", ",5", "", ".", "1,000", "1e1", "-1", "nan", "1.2.3"];
    assert_eq!(
        read.into_iter().filter_map(marks::parse_mark).collect_vec(),
        [6.25, 6.25, 7.0, 0.5]
    );
    assert_eq!([0.0, 100.0, 5.5, 6.666].map(marks::mark_text), ["0", "100", "5.5", "6.67"]);
}

#[test]
fn names_are_hidden_in_comments_texts_variables_and_paths() {
    let class = class_of(&[
        "Max Čebašek_1_assignsubmission_file/a.py",
        "Peter Sum_2_assignsubmission_file/a.py",
        "zupanzan_301_9001_a.py",
    ]);
    let program =
        "'''By\nMaxi'''\n# with Tine\nmax_list = max(sum(x))\nprint('MAX CEBASEK and Sum; Peter:')";
    let hidden = "\"\"\"…\n\"\"\"\n# …\n____list = max(sum(x))\nprint('___ ___ and ___; Peter:')";
    assert_eq!(class.hider(0).program(program), hidden);
    let error = r"No such file: 'C:\\Users\\m k99\\MaxCebasek.txt'";
    assert_eq!(class.hider(0).text(error), r"No such file: 'C:\\Users\\___\\___.txt'");
    assert_eq!(class.hider(2).text("Žan Zupan wins"), "___ ___ wins");
}
