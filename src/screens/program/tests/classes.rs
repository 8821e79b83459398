//! The task of classes, as the screen shows it.

use super::*;
use crate::listings::testing::LANGUAGES;

fn classes_with(old: &str, new: &str) -> Student {
    let source = std::fs::read_to_string("tests/cases/classes/classes-camel.py").unwrap();
    assert!(source.contains(old));
    Student::open(&source.replace(old, new), "task=classes")
}

#[test]
fn the_starter_has_every_check_still_to_be_written() {
    for language in LANGUAGES {
        let starter = Driver::<ProgramScreen>::open(&format!("task=classes&lang={language}"));
        let page = Student::open(&starter.document().source(), "task=classes").act("test");
        assert_eq!(page.all("[data-result=incomplete] [data-state=missing]").len(), 11);
        assert_eq!(page.text("[data-check=game] .state"), "missing: OldMaidGame.play");
    }
}

#[test]
fn a_failed_check_shows_its_calls_and_its_line_and_blocks_the_others() {
    let mut student = classes_with("def __eq__", "def __cmp__");
    let page = student.act("test");
    assert_eq!(page.text("[data-result=wrong] h2"), "6 of 11 checks pass");
    let wrong = "[data-check=card-eq][data-mistake=cmp-ignored] [data-wrong] > *";
    assert_eq!(page.texts(wrong), ["Card(1, 11) == Card(1, 11)", "False", "True"]);
    assert_eq!(page.values("kibitz-editor", "data-fault"), "15");
    assert_eq!(page.text("[data-check=card-order] .state"), "“Equal cards” must pass first");
}

#[test]
fn a_long_list_is_told_by_what_it_lacks_and_its_calls_can_be_stepped_through() {
    let mut student = classes_with("range(1, 14)", "range(1, 13)");
    let got = student.act("test").texts("[data-wrong] .got");
    assert_eq!(got, ["48", "48 cards, without Card(0, 13), Card(1, 13), Card(2, 13), Card(3, 13)"]);
    student.act("step-through deck");
    assert!(student.act("skip").has("[data-trace=done]"));
    assert!(!student.driver.link().contains("step="));
    assert!(student.driver.screen.evidence.is_some());
    student.act("run");
    assert!(student.driver.screen.evidence.is_none());
}

#[test]
fn python_2_gets_the_line_that_python_3_wants() {
    let page = classes_with("print(\"Oyun bitti\")", "print \"Oyun bitti\"").act("test");
    let words = page.text("[data-result=error][data-line='107'] .details");
    assert!(words.ends_with("so write print(\"Oyun bitti\")"), "{words}");
}

#[test]
fn the_classes_and_war_each_keep_their_text() {
    let mut screen = Driver::<ProgramScreen>::open("");
    screen.act_all(&["source=war", "task=classes", "source=classes", "task=game"]);
    assert_eq!(screen.document().source(), "war");
    screen.act("task=classes");
    assert_eq!(screen.document().source(), "classes");
}
