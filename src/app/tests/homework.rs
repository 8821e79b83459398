//! Handing a task out, and what a package reports.

use super::*;
use crate::homework::{Delivery, Outcome, Sending};
use crate::python::testing::NativePython;
use crate::setup::decode_program;
use crate::ui::PythonState;
use crate::ui::files::PickedFile;

fn downloaded_link(app: &mut App, what: &str) -> Query {
    match &app.user(what)[..] {
        [PageEffect::DownloadHomework(file)] => {
            assert_eq!(file.package.is_some(), what.ends_with("scorm"));
            Query::parse(&file.link)
        }
        effects => panic!("{effects:?}"),
    }
}

#[test]
fn the_teachers_text_goes_into_the_homework_only_if_they_say_so() {
    let mut app = open("view=program&task=game&seed=1&lang=sl&theme=projector&code=1");
    app.user_all(&["source=solution", "open share"]);
    let plain = downloaded_link(&mut app, "download page").to_string();
    assert!(plain.starts_with("view=program&task=game&lang=sl&hide=python&homework="));
    assert_eq!(downloaded_link(&mut app, "download scorm").to_string(), plain);
    let page = app.document();
    assert!(page.values("#homework-link", "value").ends_with(&plain));
    assert!(!page.values("#share-snippet", "value").contains("program="));
    assert!(page.values("#share-link", "value").contains("program="));

    app.user("with-text=1");
    assert_eq!(app.document().text("dialog pre"), "solution");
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

fn two_files() -> Message {
    let file = |path: &str| PickedFile { path: path.into(), bytes: Some(b"a = 1".into()) };
    Message::Input(Input::Files([file("a.py"), file("b.py")].into()))
}

#[test]
fn share_in_front_of_the_report_offers_nothing_of_the_hidden_text() {
    let mut app = open("view=program");
    app.user_all(&["source=solution", "open share", "with-text=1", "close"]);
    app.update(two_files()).unwrap();
    app.user_all(&["task=game", "open share"]);
    assert!(!app.document().has("dialog :is([name=with-text], #share-link, pre)"));
    let link = downloaded_link(&mut app, "download page");
    assert_eq!((link.get("task"), link.get("program")), (Some("game"), None));
    assert!(!app.shared_address().contains("program="));
}

#[test]
fn a_task_without_a_judge_is_no_scorm_package() {
    let mut app = open("view=program&task=none");
    app.user("open share");
    assert!(app.document().has("[data-value=page]") && !app.document().has("[data-value=scorm]"));
}

fn source(app: &App) -> String {
    app.document().values("kibitz-editor", "value")
}

#[test]
fn each_homework_has_its_own_text_and_none_of_the_teachers_tools() {
    let mut app = open("view=program");
    app.user_all(&["source=older solution", "start-again", "source=solution"]);
    let visit = |app: &App, link| {
        App::start(Environment { kept: app.context.kept.clone(), ..environment(link) }).0
    };
    let mut app = visit(&app, "view=program&task=round&homework=a");
    assert!(source(&app).contains("shuffle"));
    let tools = "nav, [name=task], [name=folder], [data-value=share], [data-value=check], [data-value=lessons], [data-action=undo]";
    assert!(!app.document().has(tools));
    assert_eq!(app.document().text("h1"), "One round");
    app.user_all(&["source=first", "start-again", "source=mine"]);
    app.navigate("view=program&task=round&homework=b");
    assert!(source(&app).contains("shuffle") && !app.document().has("[data-action=undo]"));
    app.user("source=other");

    let mut app = visit(&app, "view=program&task=round&homework=a");
    assert_eq!(source(&app), "mine");
    app.update(two_files()).unwrap();
    assert!(app.has_problems() && !app.document().has("[data-report]"));
    app.user_all(&["open removal", "remove-work"]);
    assert!(source(&app).contains("shuffle") && !app.document().has("[data-action=undo]"));
    let kept = app.context.kept.values().join(" ");
    assert!(
        !kept.contains("mine")
            && !kept.contains("first")
            && kept.contains("other")
            && kept.contains("solution")
    );
}

fn package(
    site_record: Option<SiteRecord>,
    kept: BTreeMap<String, String>,
) -> (App, Vec<PageEffect>) {
    let built_in_link = "view=program&task=round&homework=a".into();
    App::start(Environment {
        built_in_link,
        is_package: true,
        site_record,
        kept,
        ..environment("")
    })
}

/// The last of these effects that goes to the course site.
fn sent(effects: Vec<PageEffect>) -> Option<Sending> {
    effects.into_iter().rev().find_map(|effect| match effect {
        PageEffect::Common(Effect::SendToSite { sending, .. }) => Some(sending),
        _ => None,
    })
}

fn test(app: &mut App, case: &str) -> Option<Sending> {
    let mut python = NativePython::start();
    let source = std::fs::read_to_string(format!("tests/cases/programs/{case}.py")).unwrap();
    app.update(Message::Python(PythonState::Ready)).unwrap();
    app.update(Message::Input(Input::Typing { field: "source".into(), value: source })).unwrap();
    let mut effects = app.user("test");
    while let [PageEffect::Common(Effect::RunPython(id, job))] = &effects[..] {
        effects = app.update(Message::Reply(*id, python.run(job))).unwrap();
    }
    assert!(app.document().has("[data-result]"));
    sent(effects)
}

fn deliver(app: &mut App, sending: Sending, outcome: Outcome) -> Vec<PageEffect> {
    app.update(Message::Delivered(Delivery {
        state: sending.state,
        has_room_for_text: true,
        outcome,
    }))
    .unwrap()
}

#[test]
fn the_site_is_said_to_have_a_score_only_once_it_has_arrived() {
    let (mut app, _) = package(Some(SiteRecord::default()), BTreeMap::new());
    let sending = test(&mut app, "round-prints-old-hands").unwrap();
    assert_eq!((sending.state.score, sending.state.text()), (Some(80), Some(source(&app))));
    assert!(app.document().text(".gradebook").starts_with("Sending"));
    let again = sent(deliver(&mut app, sending, Outcome::Failed)).unwrap();
    assert!(app.document().text(".gradebook").starts_with("Your score of 80 is not sent yet."));
    assert!(again.before.is_some());
    assert_eq!(sent(deliver(&mut app, again, Outcome::Arrived)), None);
    assert!(app.document().text(".gradebook").contains("80 of 100"));
    assert_eq!(test(&mut app, "round-tie-to-second").unwrap().state.score, Some(80));
}

#[test]
fn the_sites_record_wins_except_over_work_that_is_not_sent() {
    let (mut app, _) = package(Some(SiteRecord::default()), BTreeMap::new());
    let sending = test(&mut app, "round-zip").unwrap();
    let text = source(&app);
    let (unsent, effects) = package(Some(SiteRecord::default()), app.context.kept.clone());
    assert_eq!(
        (sent(effects).unwrap().state, source(&unsent)),
        (sending.state.clone(), text.clone())
    );

    let record = SiteRecord {
        score: "100".into(),
        suspend_data: sending.state.suspend_data.clone(),
        ..SiteRecord::default()
    };
    assert_eq!(source(&package(Some(record), BTreeMap::new()).0), text);

    deliver(&mut app, sending, Outcome::Arrived);
    let (mut reset, effects) = package(Some(SiteRecord::default()), app.context.kept.clone());
    assert!(sent(effects).is_none() && source(&reset).contains("goes here"));
    reset.user("undo");
    assert_eq!(source(&reset), text);
    assert_eq!(test(&mut reset, "round-tie-to-second").unwrap().state.score, Some(0));
}

#[test]
fn without_a_course_site_or_without_credit_a_package_says_that_nothing_is_sent() {
    let review = SiteRecord { lesson_mode: "review".into(), ..SiteRecord::default() };
    for (record, words) in [(None, "Your score is not sent"), (Some(review), "Nothing is saved")] {
        let (mut app, _) = package(record, BTreeMap::new());
        assert_eq!(test(&mut app, "round-zip"), None);
        assert!(app.document().text(".gradebook").starts_with(words));
    }
    assert!(!open("view=program").document().has(".gradebook"));
}
