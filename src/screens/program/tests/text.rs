//! The student's text is never lost.

use super::*;
use crate::ui::Request;

type Page = Driver<ProgramScreen>;

/// The page after a new visit to this link, with what the browser has kept.
fn revisit(earlier: &Page, link: &str) -> Page {
    let mut context = Page::open("").context;
    context.kept = earlier.context.kept.clone();
    let mut driver = Driver { screen: ProgramScreen::new(&mut context), context };
    driver.navigate(link);
    driver
}

fn write(screen: &mut Page, text: &str) {
    screen.send(Input::Typing { field: "source".into(), value: text.into() });
}

fn file(text: &str) -> Input {
    let file = crate::ui::files::PickedFile { path: "war.py".into(), bytes: Some(text.into()) };
    Input::File { picker: "program".into(), file: file.into() }
}

#[test]
fn the_starter_is_the_exercises_header_in_the_language_of_the_page() {
    let source = Page::open("lang=sl").document().source();
    assert!(source.contains("shuffle(karte)\npeter = karte[:6]\npavel = karte[6:]\n"), "{source}");
    assert!(!source.contains("for ") && !source.contains("while "));
}

#[test]
fn edits_of_a_link_come_back_with_it_and_only_share_writes_them() {
    let link = link_to("a = 1\n", "seed=1");
    let mut screen = Page::open(&link);
    let address = screen.link();
    write(&mut screen, "a = 2\n");
    assert_eq!(screen.link(), address);
    assert_eq!(revisit(&screen, &link).document().source(), "a = 2\n");
    let shared = screen.screen.shared_link().to_string();
    assert_eq!(Page::open(&shared).document().source(), "a = 2\n");
    assert_eq!(screen.act("start-again").len(), 2);
    assert_eq!(screen.document().source(), "a = 1\n");
}

#[test]
fn undo_brings_back_what_a_link_a_file_or_reset_has_replaced() {
    let replacements: [fn(Page) -> Page; 4] = [
        |mut screen| {
            screen.navigate(&link_to("other", ""));
            screen
        },
        |screen| revisit(&screen, &link_to("other", "")),
        |mut screen| {
            screen.send(file("other"));
            revisit(&screen, "")
        },
        |mut screen| {
            screen.act("start-again");
            screen
        },
    ];
    for replace in replacements {
        let mut screen = Page::open("");
        assert!(!screen.document().has("[data-action=undo]"));
        write(&mut screen, "mine");
        let mut screen = replace(screen);
        assert_ne!(screen.document().source(), "mine");
        screen.act("undo");
        assert_eq!(screen.document().source(), "mine");
    }
}

#[test]
fn undo_keeps_what_was_typed_since() {
    let mut screen = Page::open("");
    write(&mut screen, "first");
    screen.send(file("file"));
    write(&mut screen, "file, edited");
    screen.act_all(&["undo", "undo"]);
    assert_eq!(screen.document().source(), "file, edited");
}

#[test]
fn the_text_stays_between_the_tasks_of_war() {
    let mut screen = Page::open("");
    write(&mut screen, "mine");
    screen.act_all(&["task=game", "task=none"]);
    assert_eq!(screen.document().source(), "mine");
}

#[test]
fn the_plain_address_brings_the_text_back_under_its_own_task() {
    let mut screen = Page::open("task=game");
    write(&mut screen, "the game");
    let plain = revisit(&screen, "");
    assert!(plain.link().starts_with("task=game") && plain.document().source() == "the game");
    assert!(revisit(&screen, &link_to("a", "")).link().starts_with("task=round"));
}

#[test]
fn what_another_tab_had_stored_is_within_reach_of_undo() {
    let mut screen = Page::open("");
    write(&mut screen, "tab A");
    for (key, text) in
        [("kibitz-program-war", "tab B"), ("kibitz-replaced-programs", r#"["older B"]"#)]
    {
        screen.signal(Signal::Overwritten { key: key.into(), text: text.into() });
    }
    assert_eq!(screen.document().source(), "tab A");
    for text in ["tab B", "older B"] {
        screen.act("undo");
        assert_eq!(screen.document().source(), text);
    }
}

#[test]
fn stored_edits_keep_their_keys() {
    let mut screen = Page::open(&link_to("a", ""));
    write(&mut screen, "b");
    assert_eq!(screen.context.kept["kibitz-program-af63dc4c8601ec8c"], "b");
    screen.navigate("task=game");
    write(&mut screen, "c");
    assert_eq!(screen.context.kept["kibitz-program-war"], "c");
}

#[test]
fn a_file_is_tidied_or_refused_and_a_refusal_leaves_the_text() {
    let mut screen = Page::open("");
    screen.send(file("\u{feff}if a:\r\n\u{a0}\u{a0}print(“x”)\r\n"));
    let tidied = "if a:\n  print(“x”)\n";
    assert_eq!(screen.document().source(), tidied);
    screen.send(file("PK\u{3}\u{4}"));
    screen.send(file(&"#".repeat(102_401)));
    let refusals = [Request::Alert(t!(NotAProgram)), Request::Alert(t!(ProgramTooLong))];
    assert_eq!(screen.context.requests, refusals);
    assert_eq!(screen.document().source(), tidied);
}

#[test]
fn a_browser_that_keeps_nothing_is_said_to() {
    let mut screen = Page::open("");
    screen.context.cannot_keep = true;
    assert!(!screen.document().has(".source .remark"));
    write(&mut screen, "mine");
    assert!(screen.document().text(".source .remark").contains("Download it"));
}

#[test]
fn the_latest_typing_is_the_last_to_be_dropped_from_a_full_list() {
    let mut screen = Page::open("");
    (0..30).for_each(|number| _ = screen.send(file(&format!("file {number}"))));
    write(&mut screen, "typed");
    screen.act("undo");
    screen.send(file("one more"));
    screen.act_all(&["undo", "undo"]);
    assert_eq!(screen.document().source(), "typed");
}

#[test]
fn undo_after_a_link_gives_the_text_that_was_on_the_screen() {
    let mut screen = Page::open("");
    screen.act_all(&["source=war", "task=classes", "source=classes"]);
    let mut context = Page::open("").context;
    context.kept = screen.context.kept;
    let mut screen = Driver { screen: ProgramScreen::new(&mut context), context };
    screen.signal(Signal::WillDraw);
    screen.navigate(&link_to("other", ""));
    screen.act("undo");
    assert_eq!(screen.document().source(), "war");
}

#[test]
fn a_starter_in_another_language_has_not_been_run() {
    let mut student = Student { driver: Driver::new(), python: NativePython::start() };
    let effects = student.driver.navigate("step=3");
    student.do_jobs(effects);
    assert!(student.driver.document().has("[data-trace]"));
    student.driver.context.language = crate::i18n::Language::from_tag("sl").unwrap();
    student.driver.signal(Signal::WillDraw);
    assert!(!student.driver.document().has("[data-trace]"));
}
