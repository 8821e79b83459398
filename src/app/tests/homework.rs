//! Handing a task out, and what a package reports.

use super::*;
use crate::homework::Grade;
use crate::python::testing::NativePython;
use crate::setup::decode_program;
use crate::ui::PythonState;
use crate::ui::files::PickedFile;

fn downloaded_link(app: &mut App, what: &str) -> Query {
    match &app.user(what)[..] {
        [PageEffect::DownloadHomework { link, package }] => {
            assert_eq!(package.is_some(), what.ends_with("scorm"));
            Query::parse(link)
        }
        effects => panic!("{effects:?}"),
    }
}

#[test]
fn the_teachers_text_goes_into_the_homework_only_if_they_say_so() {
    let mut app = open("view=program&task=game&seed=1&lang=sl&theme=projector&code=1");
    app.user_all(&["source=solution", "open share"]);
    let plain = "view=program&task=game&lang=sl&hide=python";
    for what in ["download page", "download scorm"] {
        assert_eq!(downloaded_link(&mut app, what).to_string(), plain);
    }
    let page = app.document();
    assert!(page.values("#homework-link", "value").ends_with(plain));
    assert!(!page.values("#share-snippet", "value").contains("program="));
    assert!(page.values("#share-link", "value").contains("program="));

    app.user("with-text=1");
    let link = downloaded_link(&mut app, "download page");
    assert_eq!(decode_program(link.get("program").unwrap()).unwrap(), "solution");
    app.user("source=another solution");
    assert_eq!(downloaded_link(&mut app, "download page").to_string(), plain);
}

#[test]
fn a_program_that_is_too_long_for_a_link_is_offered_as_a_file() {
    let mut app = open("view=program");
    let numbers = (0..9000u64).map(|number| number.pow(3) % 99_991).join(",");
    app.user_all(&[&format!("source={numbers}"), "open share"]);
    assert!(app.document().text("dialog [role=alert]").contains("too long for a link"));
    assert!(!app.document().has("[data-value=link]") && app.document().has("[data-value=scorm]"));
    app.user("with-text=1");
    assert!(!app.document().has("dialog :is([data-action=copy], [data-value=scorm])"));
}

fn package(site_record: Option<SiteRecord>) -> App {
    let built_in_link = "view=program&task=round".into();
    let (mut app, _) =
        App::start(Environment { built_in_link, is_package: true, site_record, ..environment("") });
    app.update(Message::Python(PythonState::Ready)).unwrap();
    app
}

/// What is reported for a test of this case.
fn test(app: &mut App, case: &str) -> Option<Grade> {
    let mut python = NativePython::start();
    let source = std::fs::read_to_string(format!("tests/cases/programs/{case}.py")).unwrap();
    app.update(Message::Input(Input::Typing { field: "source".into(), value: source })).unwrap();
    let mut effects = app.user("test");
    while let [PageEffect::Common(Effect::RunPython(id, job))] = &effects[..] {
        effects = app.update(Message::Reply(*id, python.run(job))).unwrap();
    }
    assert!(app.document().has("[data-result]"));
    effects.into_iter().find_map(|effect| match effect {
        PageEffect::Common(Effect::ReportGrade(grade)) => Some(grade),
        _ => None,
    })
}

#[test]
fn each_test_of_the_packages_task_reports_the_best_score_so_far() {
    let mut app = package(Some(SiteRecord::default()));
    for (case, score) in
        [("round-misspelt-name", 0), ("round-prints-old-hands", 80), ("round-tie-to-second", 80)]
    {
        assert_eq!(test(&mut app, case), Some(Grade { score, status: "incomplete" }));
    }
    assert!(app.document().text(".gradebook").contains("80 of 100"));
    app.update(Message::ReportFailed).unwrap();
    assert!(app.document().text(".gradebook").contains("has not taken"));

    app.user("task=game");
    assert_eq!(test(&mut app, "game-turns"), None);
    assert!(app.document().text(".gradebook").contains("The homework is “One round”"));
}

#[test]
fn a_program_from_the_class_report_earns_its_tester_nothing() {
    let mut app = package(Some(SiteRecord::default()));
    let right = std::fs::read("tests/cases/programs/round-other-names.py").unwrap();
    let file = |path: &str| PickedFile { path: path.into(), bytes: Some(right.clone()) };
    app.update(Message::Input(Input::Files([file("a.py"), file("b.py")].into()))).unwrap();
    app.user_all(&["stop", "report 1"]);
    assert_eq!(test(&mut app, "round-zip"), None);
    app.user_all(&["report all", "leave-report"]);
    assert_eq!(test(&mut app, "round-zip"), Some(Grade { score: 100, status: "passed" }));
}

#[test]
fn without_a_course_site_a_package_says_that_nothing_is_reported() {
    let mut app = package(None);
    assert_eq!(test(&mut app, "round-other-names"), None);
    assert!(app.document().text(".gradebook").starts_with("Nothing is reported"));
    assert!(!open("view=program").document().has(".gradebook"));
}
