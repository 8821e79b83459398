//! Going through a recorded run.

use super::*;
use crate::ui::Request;

const EXAMPLE: &str = "hands=6,1,5,3,1,3/2,6,5,2,4,4";

#[test]
fn run_shows_the_last_step_with_its_lists_and_output() {
    let mut student = Student::open(&case("round-zip"), EXAMPLE);
    assert!(!student.driver.document().has("[data-trace]"));
    let page = student.act("run");
    assert_eq!(page.values("[data-trace=done]", "data-steps"), student.step().to_string());
    assert_eq!([page.list("novi_peter"), page.list("novi_pavel")], ["6 2 3 2", "6 1 4 1 4 3"]);
    assert!(page.text("[data-printed]").ends_with("[6, 1, 4, 1, 4, 3]"));
    assert!(student.driver.link().contains(&format!("{EXAMPLE}&step={}&", student.step())));
}

#[test]
fn a_condition_shows_its_values_and_a_loop_its_cursor() {
    let source =
        "a = [6, 1]\nb = [2, 6]\nfor x, y in zip(a, b):\n    if x > y:\n        print(x)\n";
    let page = Student::open(source, "step=7").driver.document();
    assert_eq!(page.values("kibitz-editor[data-current='4']", "data-note"), "1 > 6 is");
    assert_eq!(page.values("kibitz-editor", "data-note-strong"), "False");
    assert_eq!(page.values("[data-cursor=zip] [data-card]", "data-card"), "1 6");
    assert_eq!(page.texts(".walking .value"), ["x = 1", "y = 6"]);
    assert_eq!(page.text(".narration"), "Line 4. 1 > 6 is False.");
}

#[test]
fn two_names_for_one_list_are_one_row() {
    let page = Student::open("a = b = []\na.append(3)\n", "step=end").driver.document();
    assert_eq!(page.values("[data-list]", "data-list"), "a b");
    assert_eq!(page.text(".narration"), "Line 2. a, b is now [3]. The program has ended.");
}

#[test]
fn a_card_is_sent_from_the_place_that_it_has_left() {
    let mut student = Student::open("a = [4, 5]\nb = []\nb.append(a.pop())\n", "step=2");
    let origin = student.driver.document().values("[data-card='5']", "data-id");
    assert_eq!(student.act("step").values("[data-list=b] [data-card]", "data-from"), origin);
}

#[test]
fn the_buttons_record_first_and_start_again_at_the_end_but_the_clicker_does_not() {
    let mut student = Student::open("a = 1\nb = 2\nc = 3\n", "speed=instant");
    for (action, step) in [("step", 1), ("end", 3), ("step", 1), ("back", 0), ("skip", 3)] {
        student.act(action);
        assert_eq!(student.step(), step, "{action}");
    }
    student.driver.key(Key::PageDown);
    assert_eq!(student.driver.context.requests, [Request::ClickedPast { forward: true }]);
    student.driver.key(Key::PageUp);
    assert_eq!(student.step(), 2);
}

#[test]
fn an_endless_loop_is_cut_and_play_to_end_still_gets_through_it() {
    let mut student = Student::open("while True:\n    a = 1\n", "");
    let page = student.act("run");
    assert_eq!(page.values("[data-trace=cut]", "data-steps"), "100000");
    assert!(page.text(".failure").contains("20 million lines"));
    assert!(!student.act("end").has(".failure"));
    let mut frames = 0;
    while student.driver.screen.is_playing() {
        student.driver.signal(Signal::Timer);
        frames += 1;
    }
    assert_eq!((student.step(), frames < 400), (100_000, true));
}

#[test]
fn an_error_is_shown_at_its_step_and_not_before() {
    let mut student = Student::open("a = [1]\nprint(a)\na[1]\n", "");
    let page = student.act("run");
    assert_eq!(page.values("[data-trace=error]", "data-line"), "3");
    assert!(page.text(".failure").contains("IndexError: list index out of range"));
    let page = student.act("back");
    assert_eq!((page.has(".failure"), page.text("[data-printed]")), (false, "[1]".into()));
}

#[test]
fn the_page_says_what_it_has_done_for_sleep_and_unused_hands() {
    let page = Student::open("import time\ntime.sleep(9)\n", "hands=1/2&step=0");
    assert_eq!(page.driver.document().texts(".remarks p").len(), 2);
}

#[test]
fn the_page_says_when_the_cards_are_not_those_of_the_lit_line() {
    let remarks =
        |link| Student::open("peter, pavel = [5], [6]", link).driver.document().texts(".remarks p");
    assert_eq!(
        remarks("hands=1/2&step=1"),
        ["In this run, your dealing lines deal the given hands."]
    );
    assert!(remarks("step=1").is_empty());
}

#[test]
fn stop_and_a_new_text_end_the_job() {
    for action in ["stop", "source=b", "task=game"] {
        let mut student = Student::open("a = 1", "");
        let [Effect::RunPython(job, _)] = student.driver.act("run")[..] else { panic!() };
        assert!(student.driver.document().has("[data-python=busy]"));
        assert!(student.driver.act(action).contains(&Effect::StopPython(job)));
        assert!(student.driver.document().has("[data-python=ready]"));
    }
}

#[test]
fn typed_hands_are_refused_with_the_cause_and_stay_in_their_field() {
    let mut student = Student::open(&case("game-turns"), "");
    student.driver.act_all(&["open deal", "hands=3 x / 2"]);
    let page = student.act("apply");
    assert!(page.text(".hands .refusal").contains("“x”"));
    student.driver.signal(Signal::CloseDialog);
    assert_eq!(student.act("open deal").values("[name=hands]", "value"), "3 x / 2");
    student.act("hands=3 1 / 2");
    assert_eq!(student.act("apply").list("peter"), "3 1");
}

#[test]
fn without_python_the_text_stays_and_the_checker_is_offered() {
    for reason in [t!(PythonAbsent), t!(PythonBlocked, cause = "404")] {
        let mut screen = Driver::<ProgramScreen>::open(&link_to("a = 1", "step=1"));
        screen.context.python = PythonState::Missing(reason);
        screen.signal(Signal::PythonIsMissing);
        assert_eq!(screen.act("run"), []);
        let page = screen.document();
        assert!(page.has("[data-python=missing] .python-missing [data-value=check]"));
        assert_eq!(page.source(), "a = 1");
    }
    let link = "task=game&seed=1&program=abc";
    let absent = Driver::<AbsentScreen>::open(link);
    assert!(absent.document().has("[data-python=missing] [data-value=check]"));
    assert_eq!(absent.link(), link);
}

#[test]
fn objects_show_as_piles_of_real_cards_and_a_call_can_be_stepped_over() {
    let classes = include_str!("../../../listings/old_maid.py").split("random.seed(42)").next();
    let calls =
        "deck = Deck()\nhands = [Hand('Ana')]\nhands[0].addCard(Card())\ndeck.deal(hands, 2)";
    let mut student = Student::open(&format!("{}{calls}", classes.unwrap()), "step=end");
    let cards = |page: &Document, name: &str| {
        page.values(&format!("[data-pile~={name}] [data-card]"), "data-card")
    };
    assert_eq!(cards(&student.driver.document(), "Ana"), "Card(suit=0, rank=0) KS QS");
    student.act("restart");
    let decks = std::iter::repeat_with(|| cards(&student.act("over"), "deck"));
    let deck = decks.take(12).find(|deck| !deck.is_empty()).unwrap();
    assert!(deck.starts_with("AC 2C") && deck.ends_with("QS KS"), "{deck}");
}
