use super::super::tests::{Student, case};
use crate::i18n::t;
use crate::marking::tests::{picked, real_download};
use crate::ui::files::PickedFile;
use crate::ui::testing::Document;
use crate::ui::{Effect, Input, Key, Request, Signal};

fn moodle(student: &str, file: &str, text: &str) -> PickedFile {
    picked(&format!("{student}_assignsubmission_file/{file}"), text)
}

fn hand_in(teacher: &mut Student, files: Vec<PickedFile>) -> Document {
    let effects = teacher.driver.send(Input::Files(files.into()));
    teacher.do_jobs(effects);
    teacher.driver.document()
}

fn files() -> Vec<PickedFile> {
    let tie = case("round-tie-to-second");
    vec![
        moodle("Ana Novak_1", "a.py", &case("round-zip")),
        moodle("Bor Kos_2", "kos.py", &format!("# By Borut\nprint('Bor Kos')\n{tie}")),
        moodle("Cene Zajc_3", "a.py", &format!("print('Bor Kos')  # thanks\n{tie}")),
        moodle("Eva Vidmar_4", "a.docx", ""),
        moodle("Žan Mlakar_5", "a.py", "open('/home/zm12/Mlakar.txt')"),
    ]
}

fn class() -> Student {
    let mut teacher = Student::open("mine = 1", "task=round");
    hand_in(&mut teacher, files());
    teacher
}

impl Document {
    fn of_rows(&self, attribute: &str) -> String {
        self.values("[data-submission]", attribute)
    }
}

impl Student {
    fn alias(&self, number: u32) -> String {
        self.driver.document().values(&format!("[data-student='{number}']"), "data-value")
    }

    fn select(&mut self, number: u32) -> Document {
        self.act(&format!("student {}", self.alias(number)))
    }

    fn type_mark(&mut self, text: &str) -> Document {
        self.driver.send(Input::Typing { field: "mark".into(), value: text.into() });
        self.driver.document()
    }
}

#[test]
fn the_report_sums_up_sorts_and_filters() {
    let mut teacher = class();
    let page = teacher.driver.document();
    assert_eq!(page.values("[data-report]", "data-report"), "done");
    assert_eq!(page.of_rows("data-status"), "correct wrong wrong untestable error");
    assert_eq!(page.of_rows("data-mark"), "100 0 0 0");
    assert_eq!(page.text(".headline"), "1 of 5 students is correct.");
    assert_eq!(page.texts(".mistakes b"), ["2", "1"]);
    assert_eq!(page.text("[data-student='3'] i"), "Same as Bor Kos");
    assert_eq!(teacher.act("sort verdict").of_rows("data-student"), "1 2 3 5 4");
    assert_eq!(teacher.act("mark-all look").of_rows("data-student"), "4");
    assert_eq!(teacher.act("mark=5").of_rows("data-mark"), "5");
    // A solution of the other task has no mark either.
    assert!(!teacher.act("task=game").has("[data-student='1'][data-mark]"));
    assert_eq!(teacher.act("task=none").values("[data-report]", "data-report"), "stopped");
    teacher.act("task=classes");
    assert!(teacher.act("students").has(".checks [data-value='check:deck']"));
}

#[test]
fn a_student_has_the_line_and_the_change_once_the_verdicts_are_in() {
    let mut teacher = class();
    let page = teacher.select(2);
    assert!(page.text("[data-student='2'] .why b").starts_with("Hint: line "));
    assert!(page.text(".mending [data-added]").contains("elif"));
    assert!(teacher.select(5).text(".mending").contains("has found no small change"));
    assert_eq!(teacher.select(1).text(".mending"), "");
}

#[test]
fn the_report_follows_a_changed_exercise_and_keeps_the_teachers_marks() {
    let exercise = |cases: &str| {
        let text =
            format!("# %% task\n'T'\n# %% solution\ndef f(x): return abs(x)\n# %% cases\n{cases}");
        Input::Change { field: "exercise-source".into(), value: text }
    };
    let mut teacher = Student::open("", "task=exercise&edit=1");
    teacher.driver.send(exercise("f(1)"));
    let file = moodle("Ana Novak_1", "a.py", "def f(x): return x");
    assert_eq!(hand_in(&mut teacher, vec![file]).of_rows("data-status"), "correct");
    teacher.select(1);
    teacher.act("mark=70");
    teacher.act("leave-report");
    teacher.act("task=exercise");
    teacher.driver.send(exercise("f(1), f(-1)"));
    teacher.act("check");
    let page = teacher.act("report all");
    assert_eq!(
        (page.of_rows("data-status"), page.of_rows("data-mark")),
        ("wrong".into(), "70".into())
    );
    assert!(!page.has("[name=exercise-source]"));
}

#[test]
fn a_comment_that_names_a_classmate_can_be_typed_to_its_end_while_names_are_hidden() {
    let mut teacher = class();
    teacher.act("hide-names=1");
    teacher.select(2);
    teacher.act("comment=Ask Ana");
    assert!(teacher.act("comment=Ask Ana why").has("[name=comment][value='Ask Ana why']"));
    teacher.select(1);
    assert!(teacher.select(2).has("[name=comment][readonly]"));
}

#[test]
fn a_refused_mark_leaves_the_earlier_one_and_enter_goes_on() {
    let mut teacher = class();
    teacher.act("maximum=10");
    teacher.select(2);
    assert_eq!(teacher.act("mark=6,5").of_rows("data-mark"), "10 6.5 0 0");
    teacher.type_mark("1");
    let page = teacher.type_mark("15");
    assert!(page.has(".mark-form [role=alert]") && page.of_rows("data-mark") == "10 6.5 0 0");
    teacher.driver.send(Input::Submit);
    assert!(teacher.driver.document().has("[data-student='2'][aria-current]"));
    teacher.type_mark("4");
    teacher.driver.send(Input::Submit);
    assert!(teacher.driver.document().has("[data-student='3'][aria-current]"));
    assert!(teacher.driver.document().has("[name=mark][data-awaited]"));
    teacher.driver.key(Key::Left);
    assert_eq!(teacher.act("maximum=50").values("[name=mark]", "value"), "20");
    assert_eq!(teacher.act("mark=").of_rows("data-mark"), "50 0 0 0");
}

#[test]
fn a_group_is_marked_as_one_until_the_tick_goes() {
    let mut teacher = class();
    teacher.select(3);
    teacher.act("mark=30");
    assert!(teacher.select(2).text(".for-group").contains("replaces what you have given to 1"));
    teacher.driver.act_all(&["mark=40", "for-group=1"]);
    assert_eq!(teacher.act("mark=45").of_rows("data-mark"), "100 45 45 0");
    assert_eq!(teacher.act("for-group=0").of_rows("data-mark"), "100 45 30 0");
    teacher.driver.act_all(&["for-group=1", "comment=Ties"]);
    let page = teacher.select(3);
    assert!(page.has("[name=for-group][checked]") && page.has("[name=comment][value=Ties]"));
}

#[test]
fn marks_come_back_for_the_same_files_and_one_button_forgets_them() {
    let mut first = class();
    for number in [2, 4] {
        first.select(number);
        first.driver.act_all(&["maximum=10", "mark=7", "comment=Nearly"]);
    }
    let stored = format!("{:?}", first.driver.context.kept);
    assert!(stored.contains("Nearly") && !stored.contains("Kos") && !stored.contains("peter"));

    let mut teacher = Student::open("", "task=round");
    teacher.driver.context.kept = first.driver.context.kept;
    let changed = moodle("Eva Vidmar_4", "a.docx", "changed");
    let page = hand_in(&mut teacher, vec![files().remove(1), changed]);
    assert_eq!(page.of_rows("data-mark"), "7");
    teacher.driver.context.cannot_keep = true;
    assert!(teacher.driver.document().has("[data-unsaved] [role=alert]"));
    assert_eq!(teacher.act("forget-marks yes").of_rows("data-mark"), "0");
    assert!(!format!("{:?}", teacher.driver.context.kept).contains("kibitz-mark"));
}

#[test]
fn hidden_names_are_nowhere_in_the_page_and_an_example_never_has_them() {
    let mut teacher = class();
    let has_no_names = |teacher: &Student| {
        let page = teacher.driver.document().outline() + &teacher.driver.link();
        for name in ["Bor", "Kos", "kos.py", "Novak", "Mlakar", "zm12"] {
            assert!(!page.contains(name), "{name} in {page}");
        }
    };
    assert!(teacher.act("example").text(".student-files").contains("print('___ ___')"));
    has_no_names(&teacher);
    teacher.act("students");
    teacher.select(2);
    teacher.driver.act_all(&["comment=Well done, Bor", "hide-names=1", "comment=Well done, ___"]);
    for number in [2, 3, 5] {
        teacher.select(number);
        has_no_names(&teacher);
        for action in [
            &format!("report {}", teacher.alias(number)),
            "run",
            "test",
            "show-evidence",
            "report all",
        ] {
            teacher.act(action);
            has_no_names(&teacher);
        }
    }
    teacher.act("hide-names=0");
    assert_eq!(teacher.select(2).values("[name=comment]", "value"), "Well done, Bor");
}

#[test]
fn stepping_through_a_program_leaves_the_teachers_text() {
    let mut teacher = class();
    let (report, kept) = (teacher.driver.link(), teacher.driver.context.kept.clone());
    let open = format!("report {}", teacher.alias(2));
    let page = teacher.act(&open);
    assert!(page.values("kibitz-editor", "value").starts_with("# By Borut"));
    assert!(page.has("[data-trace]") && teacher.driver.link().contains("hands=1/1"));

    teacher.act("source=tried = 1");
    teacher.driver.navigate(&report);
    assert!(teacher.driver.document().has("[data-report=done]"));
    assert_eq!(teacher.act("leave-report").values("kibitz-editor", "value"), "mine = 1");
    assert_eq!(teacher.driver.context.kept, kept);
    assert_eq!(teacher.act(&open).values("kibitz-editor", "value"), "tried = 1");
}

#[test]
fn a_students_files_import_each_other_afresh_for_every_deal() {
    let mut teacher = Student::open("", "task=round");
    let main = "from lib.piles import first, second\npeter = [1]\npavel = [2]\n\
        for a, b in zip(peter, pavel):\n    if a > b: first += [a, b]\n    if b > a: second += [b, a]\n\
        print(first)\nprint(second)";
    let files = [("work/lib/piles.py", "first, second = [], []"), ("work/main.py", main)];
    let page = hand_in(&mut teacher, files.map(|(name, text)| moodle("Ana_1", name, text)).into());
    assert_eq!(page.of_rows("data-status"), "correct");
    assert_eq!(page.of_rows("data-submission"), "Ana_1_assignsubmission_file/work/main.py");
    assert!(teacher.select(1).text(".other-files summary").starts_with("work/lib/piles.py"));
    teacher.act("report 1");
    assert!(teacher.act("run").has("[data-trace=done]"));
}

#[test]
fn a_real_zip_has_a_row_for_each_student_and_its_worksheet_sets_the_maximum() {
    let downloads = real_download("submissions-folders.zip").zip(real_download("worksheet.csv"));
    let Some((zip, worksheet)) = downloads else { return };
    let mut teacher = Student::open("", "task=game");
    let page = hand_in(&mut teacher, vec![zip]);
    assert_eq!(page.of_rows("data-student"), "1 4 7 6 5 2");
    assert_eq!(page.text(".headline"), "3 of 6 students are correct.");
    teacher.driver.send(Input::File { picker: "worksheet".into(), file: worksheet.into() });
    let page = teacher.driver.document();
    assert_eq!(page.values("[data-status=correct]", "data-mark"), "10 10 10");
    assert!(page.text(".account").contains("Nina Prazna"));
}

#[test]
fn guessed_columns_have_to_be_confirmed() {
    let mut teacher = class();
    let file = picked("a.csv", "a,b,c,d,e,f,g,h\nUdeleženec 1,Ana Novak,,,\"8,00\",Da,-,");
    teacher.driver.send(Input::File { picker: "program".into(), file: file.into() });
    assert_eq!(teacher.driver.act("download worksheet"), []);
    teacher.act("confirm-columns=1");
    let [Effect::Download { text, .. }] = &teacher.driver.act("download worksheet")[..] else {
        panic!()
    };
    assert!(text.contains("Ana Novak,,8,\"8,00\",Da,-,\"<p>Correct: "), "{text}");
}

#[test]
fn a_stopped_report_can_go_on() {
    let mut teacher = Student::open("", "task=round");
    teacher.driver.send(Input::Files(vec![picked("a.py", case("round-zip")); 2].into()));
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
