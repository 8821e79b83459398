use itertools::Itertools;
use serde_json::{Value, json};

use crate::cards::Card;
use crate::games::{Game, Outcome};
use crate::i18n::{Language, card_name, printed_card};
use crate::screens::play::PlayScreen;
use crate::screens::play::old_maid::OldMaidGame;
use crate::setup::LinkReader;
use crate::testing::{codes, python};
use crate::ui::testing::Driver;
use crate::ui::{Key, Screen, Signal};

type Seated = Driver<PlayScreen<OldMaidGame>>;

const PICKS: &str = "[data-action=pick]";

fn names(players: usize) -> String {
    ('a'..).take(players).join(",")
}

fn wait(table: &mut Seated) {
    while table.screen.playback.is_some() {
        table.signal(Signal::Timer);
    }
}

#[test]
fn picks_give_the_game_that_python_plays_with_them() {
    let cases = (0..210usize).map(|seed| {
        let players = 2 + seed % 7;
        json!({"seed": seed, "maid": "KS", "players": players, "seat": seed / 7 % players})
    });
    let cases: Vec<Value> = cases.collect();
    let results = python(&["tests/support/reference.py"], &json!(cases).to_string());
    let results: Vec<Value> = serde_json::from_str(&results).unwrap();
    assert_eq!(results.len(), cases.len());
    for (case, expected) in cases.iter().zip(results) {
        let link = format!(
            "seed={}&names={}&seat={}&picks={}&step=end",
            case["seed"],
            names(case["players"].as_u64().unwrap() as usize),
            case["seat"],
            expected["picks"].as_array().unwrap().iter().join(",")
        );
        let table = Seated::open(&link).screen.table;
        let Some(Outcome::Loser(loser)) = table.outcome() else { panic!("{link} is not over") };
        assert_eq!(expected["outcome"], format!("loser-{loser}"), "{link}");
        assert_eq!(expected["steps"], table.step(), "{link}");
        assert_eq!(expected["end"], codes(table.game().hands()), "{link}");
    }
}

#[test]
fn the_document_names_no_card_that_the_visitor_has_not_seen() {
    for (players, seat) in [(2, 1), (3, 0), (8, 5)] {
        let mut table = Seated::open(&format!(
            "seed=5&names={}&seat={seat}&step=0&output=1&code=1",
            names(players)
        ));
        let mut seen: Vec<Card> = vec!["KS".parse().unwrap()];
        while table.screen.table.outcome().is_none() {
            let game = table.screen.table.game();
            seen.extend(game.hands()[seat].iter().chain(game.out_of_play()));
            let document = table.document();
            let outline = document.outline();
            for card in Card::all().filter(|card| !seen.contains(card)) {
                for name in [card_name(card), printed_card(card)] {
                    assert!(!outline.contains(&Language::default().say(name)), "{card}: {outline}");
                }
            }
            assert_eq!(document.all("[data-card]").len(), game.hands()[seat].len());
            assert!(
                !document
                    .has(".opposite :is([data-id], [data-new], [data-below], b), [data-listing]")
            );
            assert_eq!(document.values("[name=step]", "max"), game.steps().to_string());
            table.act("step");
        }
    }
}

#[test]
fn the_others_play_up_to_the_visitors_go() {
    let mut table = Seated::open("seed=42&seat=2");
    assert_eq!(table.screen.table.step(), 0);
    wait(&mut table);
    assert_eq!(table.link(), "game=old-maid&seed=42&seat=2&step=3");
    let hands = table.screen.table.game().hands();
    assert_eq!(table.document().all(PICKS).len(), hands[0].len());
    assert!(table.document().text("#narration").ends_with("Take a card from Allen"));
    table.act("pick 99");
    assert_eq!(table.screen.table.step(), 3);
    table.act("pick 1");
    let taken = Language::default().say(card_name(hands[0][1]));
    assert!(table.document().text(".sentence").starts_with(&format!("You take the {taken}")));
    table.act("pick 0");
    wait(&mut table);
    assert_eq!(table.link(), "game=old-maid&seed=42&seat=2&picks=1&step=6");
}

#[test]
fn going_back_keeps_the_picks_and_another_pick_drops_the_later_ones() {
    let mut table = Seated::open("seed=42&seat=0&picks=0,1,2&step=end&output=1");
    table.act("seek 5");
    table.key(Key::PageUp);
    assert_eq!(table.link(), "game=old-maid&seed=42&seat=0&picks=0,1,2&step=4");
    table.act("pick 3");
    wait(&mut table);
    assert_eq!(table.link(), "game=old-maid&seed=42&seat=0&picks=0,3&step=7");
    let fresh = Seated::open(&format!("{}&output=1", table.link()));
    assert_eq!(table.document().outline(), fresh.document().outline());
}

#[test]
fn the_buttons_and_the_clicker_take_the_last_card() {
    let watched = Seated::open("seed=42&step=end").screen.table;
    let ways: [fn(&mut Seated); 4] = [
        |table| _ = table.act("round"),
        |table| _ = table.key(Key::PageDown),
        |table| _ = table.act("end"),
        |table| table.act_all(&["end", "skip"]),
    ];
    for (press, speed) in ways.into_iter().cartesian_product(["normal", "instant"]) {
        let mut table = Seated::open(&format!("seed=42&seat=1&speed={speed}"));
        for _ in 0..watched.step() {
            press(&mut table);
            wait(&mut table);
        }
        for table in [Seated::open(&table.link()), table] {
            assert_eq!(table.screen.table.game().out_of_play(), watched.game().out_of_play());
        }
    }
}

#[test]
fn showing_all_cards_turns_up_the_hands_and_the_output_until_the_next_deal() {
    let mut table = Seated::open("seed=42&seat=1&step=2&output=1");
    let watched = Seated::open("seed=42&step=2&output=1");
    table.act("all-cards");
    assert_eq!(table.document().piles(), watched.document().piles());
    assert_eq!(table.screen.printout.text(), watched.screen.printout.text());
    assert!(table.document().has(PICKS));
    table.act("deal");
    assert!(table.document().has(".card-back"));
}

#[test]
fn another_game_keeps_the_seat_and_only_new_names_keep_the_picks() {
    let mut table = Seated::open("seed=42&seat=2&picks=1&step=4");
    table.act_all(&["open deal", "names=a,b,c", "apply"]);
    assert_eq!(table.link(), "game=old-maid&seed=42&names=a,b,c&seat=2&picks=1&step=4");
    table.act_all(&["open deal", "players=2", "apply"]);
    assert_eq!(table.link(), "game=old-maid&seed=42&names=a,b&seat=1");
    table.act("seat=");
    assert_eq!(table.link(), "game=old-maid&seed=42&names=a,b");
}

#[test]
fn a_bad_seat_or_pick_gets_its_cause() {
    let surplus = format!("seat=0&picks={}", ["0"; 200].join(","));
    for (link, cause) in [
        ("seat=3", "from 0 to 2"),
        ("seat=-1", "from 0 to 2"),
        ("picks=1", "name a seat"),
        ("seat=0&picks=1,,2", "Pick 2 is not the position"),
        ("seat=0&picks=0,40", "Pick 2 is past the end"),
        (&surplus, "one too many"),
    ] {
        let mut reader = LinkReader::new(&format!("seed=42&{link}"), 0);
        let read = PlayScreen::<OldMaidGame>::read_link(&mut reader);
        let said = reader.problems.iter().map(|problem| Language::default().say(problem)).join("|");
        assert!(said.contains(cause), "{link}: {said}");
        assert!(read.visitor.is_none_or(|visitor| visitor.picks.is_empty()));
    }
}

#[test]
fn a_visitor_never_sits_down_to_cards_that_they_have_seen() {
    for link in ["seed=42", "seed=42&seat=1"] {
        let mut table = Seated::open(link);
        table.act("seat=0");
        assert_ne!(table.screen.table.setup.seed, 42, "{link}");
    }
}
