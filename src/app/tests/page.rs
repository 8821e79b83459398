//! What happens between the screens, and between the page and its host.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::app::host::{HostReport, HostRequest};
use crate::games::Outcome;
use crate::listings::testing::LANGUAGES;
use crate::python::testing::NativePython;
use crate::setup::encode_program;
use crate::simulation::Record;
use crate::tasks::Task;
use crate::ui::PythonState;

fn reports(effects: Vec<PageEffect>) -> Vec<HostReport> {
    let report =
        |effect| if let PageEffect::TellHost(report) = effect { Some(report) } else { None };
    effects.into_iter().filter_map(report).collect()
}

#[test]
fn each_screen_waits_as_it_was_left() {
    let mut app = open("seed=42&step=2");
    app.user_all(&["round", "show old-maid", "step"]);
    let old_maid = app.fragment();
    app.update(Message::Timer).unwrap();
    assert_eq!(app.user("show war"), [PageEffect::Common(Effect::PushHistory)]);
    assert_eq!(app.fragment(), "game=war&seed=42&step=3");
    app.user_all(&["show check", "show old-maid"]);
    assert_eq!(app.fragment(), old_maid);
}

#[test]
fn an_example_opens_on_its_own_table_with_the_options_kept() {
    let mut app = open("speed=fast&step=3");
    app.user_all(&["open examples", "example 5"]);
    assert_eq!(app.fragment(), "game=old-maid&seed=42&maid=QC&speed=fast");
    app.user("show war");
    assert!(!app.has_dialog());
    app.user_all(&["open deal", "names=Ana,Bor", "apply", "example 2"]);
    assert_eq!(app.fragment(), "game=war&seed=0&names=Ana,Bor&speed=fast");
}

#[test]
fn a_verdict_leads_to_its_turn_and_the_text_waits() {
    let mut app = open("view=check&embed=1&hide=python&code=1");
    app.user("sample-output");
    app.user(&format!("watch {}", app.document().values("a.watch", "data-value")));
    assert_eq!(app.fragment(), "game=war&hands=5,2,3,1,6,5/2,4,3,4,1,6&step=3&embed=1&hide=python");
    assert_eq!(app.document().texts(".exit"), ["← Back"]);
    assert_eq!(open("embed=1").document().texts(".exit"), ["Full page"]);
    app.user("return");
    assert_eq!(app.fragment(), "view=check&embed=1&hide=python");
    assert!(app.document().has("[data-verdict=wrong]"));
}

#[test]
fn the_labs_records_open_on_the_table_as_they_were_counted() {
    for link in [
        "deck=7x2&pickup=first",
        "deck=standard&tie=war&pickup=shuffle",
        "game=old-maid&maid=QC&names=a,b,c,d",
    ] {
        let mut app = open(&format!("view=lab&{link}&seed=7&games=300"));
        app.user("run");
        let lab = app.document();
        let records = lab.values("a.watch", "data-value");
        let ends = records
            .split(' ')
            .map(|link| open(&format!("{link}&step=end")).status().game.unwrap())
            .collect_vec();
        let [shortest, longest] =
            [Record::Shortest, Record::Longest].map(|record| ends[record as usize].step);
        assert_eq!(longest.to_string(), lab.values("[data-stat=longest]", "data-value"));
        assert!(shortest < lab.values("[data-stat=median]", "data-value").parse().unwrap());
        let is_endless = matches!(ends.last().unwrap().outcome, Some(Outcome::Endless { .. }));
        assert_eq!(is_endless, link.contains("first"));
    }
}

#[test]
fn the_lab_starts_from_the_rules_on_the_table_and_keeps_its_own() {
    let mut app = open("deck=standard&tie=war&seed=1");
    app.user_all(&["show lab", "seed=9", "pickup=stack", "show war"]);
    assert_eq!(app.fragment(), "game=war&seed=1&deck=standard&tie=war");
    app.user_all(&["deal", "show lab"]);
    let own = "view=lab&game=war&seed=9&deck=standard&tie=war&pickup=stack";
    assert_eq!(app.fragment(), own);
    app.user_all(&["watch game=old-maid", "return"]);
    assert_eq!(app.fragment(), own);
    app.user_all(&["show old-maid", "show lab"]);
    assert_eq!(app.fragment(), "view=lab&game=old-maid&seed=9");
}

#[test]
fn a_chosen_language_is_saved_and_reaches_the_transcript() {
    let mut app = open("view=deck&calls=card:JD&theme=dark");
    assert_eq!(app.user("lang=tr"), [PageEffect::SaveSettings("lang=tr&theme=&keys=1".into())]);
    assert!(app.document().text("[data-transcript]").ends_with("Karo Vale"));
}

#[test]
fn the_host_hears_of_steps_the_end_and_errors() {
    let mut app = framed("embed=1&output=1&seed=1");
    let mut ask = |request| reports(app.update(Message::Host(request)).unwrap());
    let step = |step, link: &str| HostReport::Step {
        step,
        link: format!("game=war&hands=2/1{link}&embed=1"),
    };
    assert_eq!(ask(HostRequest::Load("https://example.org/#hands=2/1".into())), [step(0, "")]);
    let end = HostReport::End { step: 1, outcome: Outcome::Win(0) };
    assert_eq!(ask(HostRequest::Press("step")), [step(1, "&step=1"), end]);
    assert!(matches!(&ask(HostRequest::Load("seed=x".into()))[..], [HostReport::Error(_)]));
    let press = |action: &str| HostRequest::parse("press", |_| Some(action.into())).unwrap();
    assert_eq!([press("Skip"), press("pause")], [HostRequest::Press("skip"), HostRequest::Pause]);
    assert!(
        matches!(&ask(press("download"))[..], [HostReport::Error(error)] if error.contains("download"))
    );
}

#[test]
fn a_notice_is_where_a_screen_reader_can_reach_it() {
    let mut app = open("");
    for (action, place) in [("step", "#notice"), ("open share", "dialog .notice")] {
        app.user(action);
        app.update(Message::Copied).unwrap();
        assert_eq!([app.document().text(place), app.document().text(".notice p")], ["Copied."; 2]);
    }
}

#[test]
fn a_frame_leaves_the_history_alone() {
    let effects = framed("").user("deal");
    assert!(matches!(effects[..], [PageEffect::TellHost(HostReport::Step { .. })]));
}

/// Whatever the markup offers is something that the code knows, and leaves a page that can be drawn.
#[test]
fn every_button_and_field_in_sight_is_handled() {
    let mut rng = rand_xoshiro::SplitMix64::seed_from_u64(2020);
    let mut python = NativePython::start();
    let program = |file, task| {
        let source = std::fs::read_to_string(format!("tests/cases/{file}.py")).unwrap();
        format!("view=program&task={task}&program={}", encode_program(&source))
    };
    for link in [
        "code=1&output=1",
        "game=old-maid",
        "view=deck&code=1",
        "view=check",
        "view=lab&deck=3x2&games=9",
        &program("programs/round-tie-to-second", "round"),
        &program("classes/classes-half", "classes"),
    ] {
        let mut app = open(link);
        app.update(Message::Python(PythonState::Ready)).unwrap();
        for _ in 0..60 {
            let document = app.document();
            let within = if app.has_dialog() { "dialog" } else { "main" };
            let offered = document
                .all(&format!("{within} :is([data-action], select option, [type=checkbox])"));
            let element = offered.choose(&mut rng).unwrap();
            let attribute = |name| element.attr_or(name, "");
            let action = if element.has_attr("data-action") {
                format!("{} {}", attribute("data-action"), attribute("data-value"))
            } else if element.has_name("option") {
                let value = element.attr("value").unwrap_or(element.text());
                format!("{}={value}", element.parent().unwrap().attr_or("name", ""))
            } else {
                format!("{}=1", attribute("name"))
            };
            let effects = app.user(&action);
            app.do_jobs(effects, &mut python);
        }
    }
    assert!(matches!(
        open("").update(Message::Input(input("show cellar"))),
        Err(Unhandled::Input(_))
    ));
}

#[test]
fn only_the_program_screen_loads_python_and_the_checker_lies_under_its_tab() {
    let start = PageEffect::Common(Effect::StartPython);
    let (mut app, effects) = App::start(environment("view=check"));
    assert!(!effects.contains(&start));
    assert_eq!(app.document().values("nav button", "data-value"), "war old-maid deck program lab");
    assert_eq!(app.document().text("nav [aria-current]"), "Your program");
    assert!(app.user("show program").contains(&start));
}

#[test]
fn a_listing_opens_on_the_program_screen_under_its_task() {
    for (link, task) in [("method=one-round", "round"), ("seed=1", "game"), ("tie=war", "none")] {
        let mut app = open(&format!("{link}&code=1&lang=sl"));
        let listing = app.document().text("[data-listing]");
        app.user("open-program");
        assert_eq!(app.document().values("kibitz-editor", "value").trim(), listing);
        assert_eq!(app.link().get("task"), Some(task));
    }
}

#[test]
fn the_old_maid_listing_passes_every_check_in_each_language() {
    let mut python = NativePython::start();
    for language in LANGUAGES {
        let listing = open(&format!("game=old-maid&code=1&lang={language}"))
            .document()
            .text("[data-listing]");
        let test = Task::parse("classes").unwrap().test(&listing).unwrap();
        assert_eq!(python.finish(test).score, 100, "{language}");
    }
}

#[test]
fn a_good_file_takes_away_the_refusal_of_a_bad_one() {
    let mut app = open("view=check");
    for (text, is_refused) in [("%PDF-1.7", true), ("[1]", false)] {
        app.update(Message::Input(Input::Pasted(text.into()))).unwrap();
        assert_eq!(app.has_problems(), is_refused);
    }
}
