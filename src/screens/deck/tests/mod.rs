mod python;
mod shown;

use super::*;
use crate::listings::testing::as_written;
use crate::ui::testing::Driver;
use crate::ui::{Effect, Request};

fn deck(link: &str) -> Driver<DeckScreen> {
    Driver::open(&format!("seed=42&{link}"))
}

fn calls(screen: &Driver<DeckScreen>) -> String {
    session::written(&screen.screen.session.calls())
}

#[test]
fn each_button_and_form_makes_its_call() {
    for (actions, call) in [
        (&["shuffle"][..], "shuffle:1"),
        (&["select 0", "sort"], "sort:0"),
        (&["pop"], "pop:1"),
        (&["call empty"], "empty:1"),
        (&["call aces-high", "call aces-high"], "aces-high:1,aces-high:0"),
        (&["call card", "suit=0", "rank=3", "apply"], "card:3C"),
        (&["call rename", "suit=2", "suit-name= Kalp ", "apply"], "rename:2:Kalp"),
        (&["call compare", "left-card=2H", "right-card=3S", "apply"], "compare:2H:3S"),
        (&["call hand", "hand-name=b", "class=OldMaidHand", "apply"], "maid-hand:b"),
        (&["call remove", "apply"], "remove:1:KS"),
        (&["call add", "card=10D", "apply"], "add:1:10D"),
        (&["select 0", "call deal", "count=7", "apply"], "deal:0:7:1"),
        (
            &["select 0", "call deal", "new-taker", "hand-name=b", "apply", "apply"],
            "hand:b,deal:0:5:1:2",
        ),
        (
            &["call hand", "apply", "select 0", "call deal", "taker-1=0", "apply"],
            "hand:frank,deal:0:5:2",
        ),
    ] {
        let mut screen = deck("calls=hand:a");
        screen.act_all(actions);
        assert_eq!(calls(&screen), format!("hand:a,{call}"));
        assert!(screen.screen.form.is_none());
    }
}

#[test]
fn a_form_that_fails_makes_no_call() {
    for (form, field, cause) in [
        ("call deal", "taker-1=0", "Choose a hand"),
        ("call deal", "count=0", "1 to 999"),
        ("call hand", "hand-name=a", "already"),
        ("call hand", "hand-name=>a", "Type a name"),
    ] {
        let mut screen = deck("calls=hand:a");
        screen.act_all(&["select 0", form, field, "apply"]);
        assert!(screen.document().text("dialog [role=alert]").contains(cause), "{field}");
        assert_eq!(calls(&screen), "hand:a");
    }
}

#[test]
fn a_call_that_cannot_be_made_is_an_alert() {
    let mut screen = deck("");
    screen.act("call match");
    assert_eq!(screen.context.requests, [Request::Alert(t!(NoSuchPile, n = 0u8))]);
    let mut full = deck(&format!("calls={}", ["sort:0"; 300].join(",")));
    full.act("sort");
    assert_eq!(full.context.requests, [Request::Alert(t!(TooManyCalls, n = 300u32))]);
}

#[test]
fn keys_follow_a_call_move_by_move_and_hand_the_clicker_on() {
    let mut screen = deck("calls=hand:a,deal:0:2:1");
    let keys = [
        Key::PageDown,
        Key::Right,
        Key::PageDown,
        Key::Right,
        Key::Left,
        Key::PageUp,
        Key::End,
        Key::Home,
    ];
    let dealt = keys.map(|key| {
        screen.key(key);
        screen.document().piles()[1].clone()
    });
    assert_eq!(dealt, ["", "KS", "KS QS", "KS QS", "KS", "", "KS QS", ""]);
    assert_eq!(screen.context.requests, []);
    screen.act("follow=2");
    screen.key(Key::PageDown);
    screen.act("sort");
    screen.key(Key::PageUp);
    let expected = [true, false].map(|forward| Request::ClickedPast { forward });
    assert_eq!(screen.context.requests, expected);
}

#[test]
fn playing_goes_through_every_move_and_can_be_paused() {
    let mut screen = deck("calls=hand:a,deal:0:2:1");
    assert!(!screen.key(Key::Space));
    assert_eq!(screen.act("follow play"), [Effect::Animate, Effect::StartTimer(600)]);
    screen.signal(Signal::Timer);
    assert!(screen.key(Key::Space));
    assert_eq!((screen.signal(Signal::Timer), screen.screen.session.follow), (vec![], Some(1)));
    screen.act("follow play");
    assert_eq!(
        (screen.signal(Signal::Timer), screen.screen.session.follow),
        (vec![Effect::Animate], None)
    );
}

#[test]
fn a_swap_marks_its_two_cards() {
    let document = deck("calls=shuffle:0&follow=1&code=1").document();
    assert_eq!(document.values("[data-marked]", "data-card"), "2S AC");
    assert_eq!(document.texts(".variables > span"), ["i = 0", "j = 40"]);
}

#[test]
fn undo_takes_one_call_back_and_start_again_all() {
    let mut screen = deck("calls=shuffle:0,pop:0");
    screen.act("undo");
    assert_eq!(screen.link(), "seed=42&calls=shuffle:0");
    assert_eq!(screen.act("start-again"), [Effect::PushHistory]);
    assert_eq!(screen.link(), "seed=42");
    screen.act_all(&["start-again", "undo"]);
    assert_eq!(screen.link(), "seed=42&calls=shuffle:0");
}

#[test]
fn the_program_is_its_file() {
    assert_eq!(deck("code=1").act("copy program"), [Effect::Copy(as_written("cards"))]);
}

#[test]
fn what_the_teacher_has_hidden_is_hidden_here_too() {
    let mut screen = deck("calls=shuffle:0&hide=deal,end,timeline,python");
    screen.act("call deal");
    assert!(
        !screen
            .document()
            .has("dialog, [data-value=deal], [data-value=play], [name=follow], [data-action=code], [data-action=go-on]")
    );
    assert!(!screen.key(Key::End));
    screen.act("go-on");
    assert_eq!(screen.context.requests, []);
}
