//! What is the same for every game, tried on War.

use super::examples::EXAMPLES;
use super::war::WarGame;
use super::*;
use crate::games::Outcome;
use crate::listings::testing::{AWKWARD_NAMES, run};
use crate::ui::testing::Driver;
use crate::ui::{Effect, Request};

pub fn war(link: &str) -> Driver<PlayScreen<WarGame>> {
    Driver::open(link)
}

pub fn awkward_names(first: usize, count: usize) -> Query {
    let names: Vec<_> = AWKWARD_NAMES.into_iter().cycle().skip(first).take(count).collect();
    Query::new().with("names", names.join(","))
}

/// Each program must print just what the panel of printed output shows at the end.
pub fn assert_programs_print_their_games<G: TableGame>(links: impl Iterator<Item = String>) {
    let mut tables = Vec::new();
    let mut jobs = Vec::new();
    for link in links {
        let table = Driver::<PlayScreen<G>>::open(&format!("{link}&code=1&output=1&step=end"));
        let listing = table.screen.listing(&table.context).unwrap();
        if matches!(table.screen.table.outcome(), Some(Outcome::Endless { .. })) {
            assert!(listing.warning.is_some(), "{link}");
        } else {
            jobs.push(serde_json::json!({"program": listing.text()}));
            tables.push(table);
        }
    }
    for (table, printed) in tables.iter().zip(run(&jobs)) {
        let printout = &table.screen.printout;
        let shown = printout.text();
        let is_excerpt = printout.is_excerpt(table.screen.table.reached);
        let agrees = if is_excerpt { printed.ends_with(&shown) } else { printed == shown };
        assert!(agrees, "{}\n{printed}\n{shown}", table.link());
    }
}

/// Lets the play run out, and gives each wait that it asked for.
fn waits(table: &mut Driver<PlayScreen<WarGame>>, button: &str) -> Vec<u32> {
    let mut effects = table.act(button);
    let mut waits = Vec::new();
    while let Some(Effect::StartTimer(millis)) = effects.pop() {
        assert_eq!(effects, [Effect::Animate]);
        waits.push(millis);
        effects = table.signal(Signal::Timer);
    }
    waits
}

#[test]
fn a_round_keeps_its_pace_and_play_to_end_quickens() {
    let mut table = war("hands=2,1,1,5,6,5/4,2,6,3,3,4&speed=slow");
    assert_eq!((waits(&mut table, "round"), table.screen.table.step()), (vec![2000; 5], 6));
    let waits = waits(&mut table, "end");
    assert_eq!((waits.len(), waits[62], table.screen.table.step()), (63, 0, 70));
    assert_eq!(waits[..5], [2000, 2000, 2000, 1750, 1531]);
    assert!(waits.is_sorted_by(|a, b| a >= b));
}

#[test]
fn instant_speed_jumps_also_when_it_is_chosen_during_play() {
    let mut table = war("speed=instant");
    assert_eq!((table.act("round"), table.screen.table.step()), (vec![], 6));
    table.act_all(&["restart", "speed=slow", "round", "speed=instant"]);
    assert_eq!((table.signal(Signal::Timer), table.screen.table.step()), (vec![], 6));
}

#[test]
fn pressing_again_does_not_hurry_and_a_late_timer_does_nothing() {
    let mut table = war("");
    table.act_all(&["round", "round", "end", "end"]);
    assert_eq!(table.document().values("[data-playing]", "data-action"), "end");
    table.act("pause");
    assert_eq!((table.signal(Signal::Timer), table.screen.table.step()), (vec![], 1));
}

#[test]
fn whatever_else_is_pressed_stops_the_play() {
    for button in ["step", "back", "restart", "seek 3", "step=3", "deal", "open rules"] {
        let mut table = war("");
        table.act_all(&["end", button]);
        assert!(table.screen.playback.is_none(), "{button}");
    }
}

#[test]
fn skip_goes_to_the_result_of_what_is_playing() {
    let mut table = war("");
    table.act_all(&["round", "skip"]);
    assert_eq!(table.screen.table.step(), 6);
    table.act("skip");
    assert!(table.screen.table.outcome().is_some());
    assert_eq!([table.act("round"), table.act("step")], [[], []]);
}

#[test]
fn deal_drops_the_hands_and_keeps_the_rules() {
    let mut table = war("hands=1,2/3,4&pickup=stack&names=A,B&step=1");
    assert_eq!(table.act("deal"), [Effect::PushHistory]);
    let seed = table.screen.table.setup.seed;
    assert!(0 < seed && seed < 1_000_000);
    assert_eq!(table.link(), format!("game=war&seed={seed}&names=A,B&pickup=stack"));
}

#[test]
fn predict_splits_a_step_in_two() {
    let mut table = war("predict=1");
    let states =
        ["step", "step", "step", "back", "back", "step", "predict", "step"].map(|button| {
            table.act(button);
            format!(
                "{}{}",
                table.screen.table.step(),
                if table.screen.table.is_predicting() { "?" } else { "" }
            )
        });
    assert_eq!(states, ["0?", "1", "1?", "1", "0", "0?", "0", "1"]);
}

#[test]
fn the_timeline_keeps_coming_ties_from_a_class_that_predicts() {
    let ties = |link| war(link).document().values(".ties i", "--at");
    assert_eq!(
        [ties("step=2"), ties("step=2&predict=1"), ties("step=3&predict=1")],
        ["3 7", "", "3"]
    );
}

#[test]
fn each_key_does_what_its_button_does() {
    for (key, button) in [
        (Key::PageDown, "step"),
        (Key::Right, "step"),
        (Key::PageUp, "back"),
        (Key::Left, "back"),
        (Key::Home, "restart"),
        (Key::End, "skip"),
        (Key::Character('d'), "deal"),
        (Key::Character('r'), "round"),
        (Key::Character('e'), "end"),
    ] {
        let [mut by_key, mut by_button] = [(); 2].map(|()| war("step=2&speed=instant"));
        assert!(by_key.key(key));
        by_button.act(button);
        assert_eq!(by_key.link(), by_button.link(), "{key:?}");
    }
}

#[test]
fn a_hidden_button_has_no_key_and_space_only_pauses() {
    let mut table = war("hide=deal,end");
    for key in [Key::Character('d'), Key::Character('e'), Key::End, Key::Space] {
        assert!(!table.key(key), "{key:?}");
    }
    table.act("round");
    assert!(table.key(Key::Space) && table.screen.playback.is_none());
}

#[test]
fn the_clicker_is_handed_on_past_either_end() {
    let mut table = war("hands=2/1");
    for key in [Key::PageUp, Key::PageDown, Key::PageDown, Key::PageUp] {
        table.key(key);
    }
    let expected = [false, true].map(|forward| Request::ClickedPast { forward });
    assert_eq!(table.context.requests, expected);
}

#[test]
fn the_examples_are_what_their_notes_say() {
    let ends: Vec<_> = (EXAMPLES.iter().skip(1).take(4))
        .map(|example| war(&format!("{}&step=end", example.link)).screen.table)
        .map(|table| (table.step(), table.outcome().unwrap()))
        .collect();
    assert_eq!(ends[..2], [(28, Outcome::Win(0)), (18, Outcome::Draw)]);
    assert_eq!((ends[2].0, ends[3]), (70, (117, Outcome::Endless { period: 96 })));
}

#[test]
fn a_refused_text_stays_in_its_field_and_nothing_is_applied() {
    let mut table = war("seed=42&step=3");
    table.act_all(&["open deal", "hands=1 2 x\n3", "names=Ana, Bor", "apply"]);
    table.signal(Signal::ClickedBesideDialog);
    assert_eq!(table.link(), "game=war&seed=42&step=3");
    assert_eq!(table.document().values("[aria-invalid]", "value"), "1 2 x\n3");

    table.send(Input::Typing { field: "hands".into(), value: "1 2 y\n3".into() });
    assert!(!table.document().has("dialog [role=alert]"));
    table.send(Input::Typing { field: "hands".into(), value: "1 2\n3".into() });
    assert_eq!(table.act("apply"), [Effect::PushHistory]);
    assert_eq!(table.link(), "game=war&names=Ana,Bor&hands=1,2/3");
    assert!(!table.document().has("dialog"));
}

#[test]
fn closing_the_dialog_changes_no_game_and_a_click_beside_it_loses_nothing() {
    let mut table = war("seed=42&step=3");
    table.act_all(&["open deal", "seed=7"]);
    table.signal(Signal::ClickedBesideDialog);
    assert_eq!(table.document().values("[name=seed]", "value"), "7");
    table.signal(Signal::CloseDialog);
    table.act("seed=7");
    assert_eq!(table.link(), "game=war&seed=42&step=3");
    table.act_all(&["open deal", "seed=42", "names=Ana, Bor", "apply"]);
    assert_eq!(table.link(), "game=war&seed=42&names=Ana,Bor&step=3");
    table.act("open deal");
    table.signal(Signal::ClickedBesideDialog);
    assert!(!table.document().has("dialog"));
}

#[test]
fn an_unknown_input_is_not_given_a_default() {
    for action in ["seek x", "example 6", "open nothing", "speed=warp", "preset other", "run"] {
        assert!(
            PlayScreen::<WarGame>::parse(&crate::ui::testing::input(action)).is_none(),
            "{action}"
        );
    }
}

#[test]
fn quick_play_is_announced_only_where_it_stops() {
    for (speed, is_announced) in [("normal", true), ("fast", false)] {
        let mut table = war(&format!("speed={speed}"));
        table.act("round");
        assert_eq!(table.document().text("#narration").contains("6 beats 2"), is_announced);
    }
}

#[test]
fn a_long_printout_follows_the_step_and_equals_a_fresh_one() {
    let link = "deck=207x1&seed=3&output=1";
    let mut table = war(link);
    for (button, range, is_jump) in [
        ("seek 1200", 200..=1200, true),
        ("step", 201..=1201, false),
        ("skip", 6808..=7808, true),
        ("seek 3000", 2500..=3500, true),
    ] {
        let effects = table.act(button);
        assert!(table.screen.printout.range().contains(&table.screen.table.step()));
        assert_eq!(matches!(effects[..], [Effect::StartTimer(_)]), is_jump, "{button}");
        table.signal(Signal::Timer);
        let printout = &table.screen.printout;
        assert_eq!(printout.range(), range);
        let fresh = war(&format!("{link}&step={}", range.end()));
        assert_eq!(printout.text(), fresh.screen.printout.text());
        assert!(printout.is_excerpt(table.screen.table.reached));
    }
}

#[test]
fn the_output_marks_the_current_step_and_those_ahead_of_it() {
    let mut table = war("step=9&output=1&method=rounds");
    table.act("seek 5");
    let document = table.document();
    assert_eq!(document.values(".printout [aria-current]", "data-value"), "0");
    assert_eq!(document.values(".printout [data-ahead]", "data-value"), "6");
    assert_eq!(table.act("copy output"), [Effect::Copy(table.screen.printout.text())]);
}
