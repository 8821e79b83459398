use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::super::tests::{Student, case};
use super::unpack::unpack;
use crate::i18n::{Language, t};
use crate::ui::files::PickedFile;
use crate::ui::testing::Document;
use crate::ui::{Effect, Input, Request, Signal};

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn picked(path: &str, bytes: impl Into<Vec<u8>>) -> PickedFile {
    PickedFile { path: path.into(), bytes: Some(bytes.into()) }
}

/// Each row as its path, and its text or its reason.
fn unpacked(bytes: Vec<u8>) -> Vec<String> {
    let files = unpack(&[picked("class.zip", bytes)]).unwrap();
    let words = |reason| Language::default().say(reason);
    files
        .into_iter()
        .map(|one| format!("{}: {}", one.path, one.source.unwrap_or_else(words)))
        .collect()
}

/// Overwrites bytes at an offset from each place where `mark` is.
fn tamper(bytes: &mut [u8], mark: &[u8], offset: usize, new: &[u8]) {
    for start in 0..bytes.len() {
        if bytes[start..].starts_with(mark) {
            bytes[start + offset..][..new.len()].copy_from_slice(new);
        }
    }
}

fn hand_in(teacher: &mut Student, files: &[(&str, &str)]) -> Vec<Effect> {
    let files = files.iter().map(|(path, name)| picked(path, case(name)));
    teacher.driver.send(Input::Files(files.collect()))
}

fn class() -> Student {
    let mut teacher = Student::open("mine = 1", "task=round");
    let files = [
        ("ana.py", "round-zip"),
        ("bor.py", "round-tie-to-second"),
        ("=cene.py", "round-python-2"),
        ("Črt.py", "game-turns"),
        ("eva.docx", "round-zip"),
    ];
    let effects = hand_in(&mut teacher, &files);
    teacher.do_jobs(effects);
    teacher
}

fn names(page: &Document) -> String {
    page.values("[data-submission]", "data-submission")
}

#[test]
fn files_come_as_students_save_them() {
    let inner = zip(&[("war.py.txt", b"b"), ("__MACOSX/._war.py.txt", b"litter")]);
    let mut class = zip(&[
        ("Žan_1_assignsubmission_file/VOJNA.PY", b"\xef\xbb\xbfa\r\n#"),
        ("bor/.DS_Store", b""),
        ("bor/Thumbs.db", b""),
        ("bor/all.zip", &inner),
        ("bor/broken.zip", b"PK"),
        ("cene\\war.py", b"\xff\xfec\0"),
        ("eva/war.ipynb", b"{}"),
        ("eva/war.py", b"%PDF-1.4"),
        ("twin-1.py", b"d"),
        ("twin-2.py", b"e"),
    ]);
    tamper(&mut class, b"twin-2", 5, b"1");
    assert_eq!(
        unpacked(class),
        [
            "Žan_1_assignsubmission_file/VOJNA.PY: a\n#",
            "bor/all.zip/war.py.txt: b",
            "bor/broken.zip: Damaged, or packed in a way that Kibitz cannot unpack",
            "cene/war.py: c",
            "eva/war.ipynb: A notebook; it has to be exported as a .py file",
            &format!("eva/war.py: {}", Language::default().say(t!(NotAProgram))),
            "twin-1.py: d",
            "twin-1.py: e",
        ]
    );
}

#[test]
fn a_locked_or_damaged_entry_says_so() {
    let mut locked = zip(&[("a.py", b"a")]);
    tamper(&mut locked, b"PK\x01\x02", 8, &[1]);
    assert_eq!(unpacked(locked), ["a.py: Locked with a password"]);
    let mut damaged = zip(&[("a.py", b"a"), ("b.py", b"b")]);
    damaged[34] ^= 0xff;
    let rows = unpacked(damaged);
    assert!(rows[0].starts_with("a.py: Damaged") && rows[1] == "b.py: b", "{rows:?}");
}

#[test]
fn limits_go_by_the_bytes_that_are_read() {
    let refusal = |bytes| unpack(&[picked("class.zip", bytes)]).err();
    let mut bomb = zip(&[("a.py", &vec![b'#'; 21 << 20])]);
    assert_eq!(refusal(bomb.clone()), Some(t!(ReportTooLarge, programs = 20u32, zips = 200u32)));
    tamper(&mut bomb, b"PK\x01\x02", 24, &9u32.to_le_bytes());
    let understated = unpack(&[picked("class.zip", bomb)]);
    assert!(understated.iter().flatten().all(|one| one.source.is_err()));
    let mut overstated = zip(&[("a.py", b"a")]);
    tamper(&mut overstated, b"PK\x01\x02", 24, &(1u32 << 30).to_le_bytes());
    assert_eq!(refusal(overstated), None);

    let many = vec![picked("a.py", ""); 1001];
    assert!(unpack(&many[1..]).is_ok() && unpack(&many).is_err());
}

#[test]
fn the_report_sums_up_sorts_and_filters() {
    let mut teacher = class();
    let page = teacher.driver.document();
    assert_eq!(page.values("[data-report]", "data-report"), "done");
    assert_eq!(
        page.values("[data-submission]", "data-status"),
        "error correct wrong wrong untestable"
    );
    assert_eq!(
        page.values(".report-keys *", "data-group"),
        "correct other-task wrong error untestable"
    );
    assert!(
        page.text(".headline")
            .starts_with("1 of 5 is correct; the commonest known mistake is “A tie")
    );
    assert_eq!(names(&teacher.act("sort verdict")), "ana.py Črt.py bor.py =cene.py eva.docx");
    assert_eq!(names(&teacher.act("filter mistake:tie-to-second")), "bor.py");
    assert_eq!(
        teacher.act("task=game").values("[data-status=correct]", "data-submission"),
        "Črt.py"
    );
    assert_eq!(teacher.act("task=none").values("[data-report]", "data-report"), "stopped");
    assert!(teacher.act("task=classes").has("[data-checks] [data-value='check:deck']"));
}

#[test]
fn the_csv_suits_excel() {
    let mut teacher = class();
    teacher.driver.context.language = Language::from_tag("sl").unwrap();
    let [Effect::Download { text, .. }] = &teacher.driver.act("download csv")[..] else { panic!() };
    assert!(text.starts_with("\u{feff}file;verdict;mistake;line;deal;score\r\n'=cene.py;error;;"));
    assert!(
        text.contains("\r\nana.py;correct;;;;100\r\nbor.py;wrong;tie-to-second;;[1] / [1];0\r\n")
    );
}

#[test]
fn a_row_opens_without_its_name_and_leaves_the_teachers_text() {
    let mut teacher = class();
    let (report, kept) = (teacher.driver.link(), teacher.driver.context.kept.clone());
    let page = teacher.act("hide-names=1");
    let number = page.values("[data-mistake=tie-to-second]", "data-value");
    let page = teacher.act(&format!("report {number}"));
    assert_eq!(page.values("kibitz-editor", "value"), case("round-tie-to-second"));
    assert!(page.has("[data-trace]") && teacher.driver.link().contains("hands=1/1"));
    assert!(!page.outline().contains("bor.py") && !names(&page).contains("bor"));

    teacher.act("source=tried = 1");
    teacher.driver.navigate(&report);
    assert!(teacher.driver.document().has("[data-report=done]:not([hidden])"));
    assert_eq!(teacher.act("leave-report").values("kibitz-editor", "value"), "mine = 1");
    assert_eq!(teacher.driver.context.kept, kept);
    let page = teacher.act(&format!("report {number}"));
    assert_eq!(page.values("kibitz-editor", "value"), "tried = 1");
}

#[test]
fn the_row_that_was_opened_gets_the_focus_back_only_once() {
    let mut teacher = class();
    let number = teacher.driver.document().values("[data-mistake=tie-to-second]", "data-value");
    assert!(!teacher.act(&format!("report {number}")).has("[data-awaited]"));
    assert_eq!(teacher.act("report all").text("[data-awaited]"), "bor.py");
    assert!(!teacher.act("task=game").has("[data-awaited]"));
}

#[test]
fn a_stopped_report_can_go_on() {
    let mut teacher = Student::open("", "task=round");
    hand_in(&mut teacher, &[("a.py", "round-zip"), ("a.py", "round-zip")]);
    assert_eq!(teacher.driver.document().texts("[data-action=stop]").len(), 1);
    let effects = teacher.driver.signal(Signal::Stop);
    assert!(
        matches!(effects[..], [Effect::StopPython(one), Effect::StopPython(other)] if one != other)
    );
    assert!(teacher.driver.document().has("[data-report=stopped]"));
    let page = teacher.act("continue-report");
    assert_eq!(page.values("[data-status=correct]", "data-submission"), "a.py a.py (2)");
}

#[test]
fn a_reload_says_that_the_report_is_gone() {
    let teacher = Student::open("", "report=all");
    assert_eq!(teacher.driver.context.requests, [Request::Notice(t!(ReportIsGone))]);
}
