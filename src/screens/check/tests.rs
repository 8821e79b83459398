use itertools::Itertools;
use proptest::prelude::*;

use super::pasted::SHOWN_LINES;
use super::*;
use crate::checker::output::{Conclusion, Doubt, MAX_BYTES, mistake_names};
use crate::testing::seeded;
use crate::ui::testing::Driver;

fn pasted(text: &str) -> Driver<CheckScreen> {
    let mut screen = Driver::open("");
    screen.send(Input::Pasted(text.into()));
    screen
}

#[test]
fn the_languages_have_words_for_just_the_known_mistakes() {
    let english = include_str!("../../i18n/words/en/common.ftl");
    let worded =
        english.lines().filter_map(|line| line.strip_prefix("mistake-")?.split(' ').next());
    assert_eq!(
        worded.sorted().collect_vec(),
        mistake_names().into_iter().sorted().dedup().collect_vec()
    );
    for name in mistake_names() {
        let hint = crate::i18n::Advice::of_mistake(name).hint;
        assert!(crate::i18n::Language::default().say(hint).ends_with(['?', '.']), "{name}");
    }
}

#[test]
fn each_verdict_has_its_words() {
    for (text, words) in [
        ("[2]\n[1]\n[2, 1]\n[]", "The game reaches its end."),
        ("[2, 1, 3]\n[1, 2, 1]\n[2, 1]\n[]\n[2, 1]\n[2, 1]", "stops in the middle of a round"),
        ("[3, 3]\n[3, 1]\n[3]\n[1]\n[3, 1]\n[]", "This deal has a tie"),
        ("[2]\n[1]\n[2, None]\n[]", "something that is not a card"),
        ("[2]\n[1]\n[2, 1]\n[]\n[7]\n[7]", "hands that never appear"),
        ("[2]\n[1]\n[7, 7]\n[]", "This hand is wrong"),
        ("[1]\n[2]\n[]\n[1, 2]", "More than one mistake"),
        (
            "[2]\n[1]\n[2, 1]\n[]\nTraceback (most recent call last):\nNameError: x",
            "Python says: NameError: x",
        ),
        ("[2]\n[1]\n[2, 1]\n", "Found 3 hands"),
        ("[2]\n[1]\n[2, 1]\n[", "line 4 has no closing bracket"),
        ("[2]\n[1]\n[2, 1]\n[]\nPavel wins", "Peter wins. The text from line 5 on"),
        ("[2]\n[2]\n[2]\n[1]", "This hand is wrong"),
        ("[2]\n[1]\n[2, 1]\n[]\nKeyboardInterrupt", "does not stop"),
        ("[2]\n[1]\nKeyboardInterrupt", "never ends"),
        ("[2]\n[1]\nNameError: x", "stops with an error"),
        ("import random\nprint([1])", "a program, not its output"),
    ] {
        let summary = pasted(text).document().text(".summary");
        assert!(summary.contains(words), "{text}: {summary}");
    }
}

#[test]
fn an_edit_takes_the_verdict_away_until_check_is_pressed() {
    let mut screen = pasted(SAMPLE);
    let typing = |text: &str| Input::Typing { field: "output".into(), value: text.into() };
    screen.send(typing(SAMPLE));
    assert_eq!(screen.document().values("[data-verdict]", "data-mistake"), "tie-to-second");
    screen.send(typing(&format!("\n{SAMPLE}")));
    assert!(!screen.document().has("[data-verdict]"));
    screen.act("check");
    assert_eq!(screen.document().values("[data-verdict]", "data-line"), "12");
}

#[test]
fn the_text_comes_back_after_a_reload() {
    let mut screen = pasted(SAMPLE);
    let [Effect::KeepInTab { key, text }] = &screen.signal(Signal::Unloading)[..] else { panic!() };
    screen.context.kept_in_tab.insert(key.to_string(), text.clone());
    assert_eq!(
        (*key, &CheckScreen::new(&mut screen.context).output.text[..]),
        ("kibitz-output", SAMPLE)
    );
}

#[test]
fn a_file_past_the_limit_is_never_correct() {
    let text = format!("[2]\r\n[1]\r\n[2, 1]\r\n[]\r\n{}", "č\r\n".repeat(MAX_BYTES));
    let output = PastedOutput::checked(&text, None);
    assert_eq!(output.report.unwrap().verdict, Conclusion::Unreadable(Doubt::Limit));
    assert_eq!(output.text.lines().count(), SHOWN_LINES);
}

#[test]
fn a_long_paste_is_kept_whole_and_shown_up_to_its_fault() {
    let text = "\n".repeat(5000) + SAMPLE + &"\n".repeat(5000);
    let mut screen = pasted(&text);
    assert!(
        screen.screen.output.text.contains(SAMPLE) && screen.screen.output.whole_text() == text
    );
    screen.act("check");
    assert_eq!(screen.document().values("[data-verdict]", "data-line"), "5011");
    assert!(screen.document().has("textarea[readonly]") && screen.document().has(".remark"));
    screen.act("sample-output");
    assert_eq!(screen.screen.output.whole_text(), "");
}

#[test]
fn the_task_comes_from_the_link_or_the_select() {
    let round = "[6, 1]\n[2, 6]\n[6, 2]\n[6, 1]\n";
    let mut screen = pasted(round);
    assert!(!screen.document().has("[data-unfinished]"));
    screen.act("task=game");
    assert_eq!(screen.link(), "task=game");
    assert!(screen.document().has("[data-verdict=correct][data-unfinished]"));
    assert_eq!(screen.document().text(".status"), "Right so far");
    screen.navigate("task=round");
    assert!(screen.document().has("[data-verdict=correct]:not([data-unfinished])"));
    screen.act("task=");
    assert_eq!(screen.link(), "");
}

#[test]
fn clear_can_be_undone_until_something_is_typed() {
    let button =
        |screen: &Driver<CheckScreen>| screen.document().text("[data-action=sample-output]");
    let mut screen = pasted("[2]\n[1]\n[2, 1]\n[]");
    screen.act_all(&["sample-output", "check"]);
    assert_eq!((&screen.screen.output.text[..], &button(&screen)[..]), ("", "Undo"));
    screen.act("sample-output");
    assert!(screen.document().has("[data-verdict=correct]"));
    screen.act("sample-output");
    for text in ["x", ""] {
        screen.send(Input::Typing { field: "output".into(), value: text.into() });
    }
    assert_eq!(button(&screen), "Example");
}

#[test]
fn a_file_that_is_not_text_leaves_the_field_as_it_was() {
    let mut screen = pasted(SAMPLE);
    screen.send(Input::Pasted("PK\u{3}\u{4}word/document.xml".into()));
    assert_eq!(screen.screen.output.text, SAMPLE);
    assert_eq!(screen.context.requests, [Request::Alert(t!(NotText))]);
}

#[test]
fn the_offered_hands_have_a_tie_and_a_winner() {
    let screen = pasted(&format!("{HANDS_WITH_TIE}peter = []\npavel = [2, 1, 4, 3, 4, 2, 3, 1]"));
    let summary = screen.document().text("[data-verdict=correct] .summary");
    assert!(summary.contains("Pavel wins") && summary.contains("This deal has a tie"), "{summary}");
}

#[test]
fn a_mistake_about_ties_leads_to_the_turn_of_the_tie() {
    let screen = pasted(include_str!("../../../tests/cases/outputs/one-round-tie-to-second.txt"));
    assert!(screen.document().values(".watch", "data-value").ends_with("step=3"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_verdict_can_be_drawn(
        text in r"(\[[0-3](, (-1|[0-3]|999|x)){0,3}\]\n|\[\]\n|\[\[1, 2\]\]\n|a.py\n|\[1|Traceback \(most recent\n){0,8}",
        language in "en|sl|tr",
    ) {
        let mut screen = Driver::<CheckScreen>::open(&format!("lang={language}"));
        screen.send(Input::Pasted(text));
        let patch = format!("{:?}", screen.screen.view(&screen.context));
        prop_assert!(patch.contains("data-verdict"));
    }
}
