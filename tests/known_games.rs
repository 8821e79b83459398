//! Games whose course is known from the exercise, from CPython or from other people's programs.

mod support;

use kibitz::games::old_maid::OldMaid;
use kibitz::games::war::{Pickup, Rules, War};
use kibitz::games::{Game, Outcome};
use serde_json::{Value, json};
use support::*;

fn recorded(name: &str) -> Vec<Value> {
    let games: Value = serde_json::from_str(include_str!("cases/games.json")).unwrap();
    games[name].as_array().unwrap().clone()
}

fn assert_war_ends_as_recorded(case: &Value) {
    let mut war = war_of(case);
    let start = war.values();
    let outcome = war.play_to_end();
    let period = if let Outcome::Endless { period } = outcome { Some(period) } else { None };
    let played =
        json!({"start": start, "turns": war.steps(), "period": period, "end": war.values()});
    assert_eq!(outcome.to_string(), case["outcome"], "{case}");
    for (key, value) in played.as_object().unwrap() {
        assert_eq!(value, case.get(key).unwrap_or(value), "{key} of {case}");
    }
}

#[test]
fn the_round_of_the_exercise() {
    let mut war = war(&[6, 1, 5, 3, 1, 3], &[2, 6, 5, 2, 4, 4], Rules::CLASSROOM);
    war.play_round();
    assert_eq!(war.values(), [vec![6, 2, 3, 2], vec![6, 1, 4, 1, 4, 3]]);
    assert_eq!((war.steps(), war.round(), war.unplayed()), (6, 1, [0, 0]));
    war.play_round();
    assert_eq!((war.steps(), war.round(), war.unplayed()), (10, 2, [0, 2]));
}

#[test]
fn all_29_positions_of_the_exercise() {
    let mut war = war(&[2, 4, 2, 5, 5, 6], &[1, 6, 3, 1, 3, 4], Rules::CLASSROOM);
    let mut positions = vec![json!(war.values())];
    while !war.step().is_empty() {
        positions.push(json!(war.values()));
    }
    assert_eq!(positions, recorded("exercise_trace"));
    assert_eq!((positions.len(), war.outcome()), (29, Some(Outcome::Win(0))));
}

#[test]
fn recorded_games_of_war() {
    recorded("war").iter().for_each(assert_war_ends_as_recorded);
}

#[test]
fn recorded_games_of_old_maid() {
    for case in recorded("old_maid") {
        let players = case["players"].as_u64().unwrap() as usize;
        let maid = case["maid"].as_str().unwrap().parse().unwrap();
        let mut game = OldMaid::deal(players, maid, case["seed"].as_u64().unwrap()).unwrap();
        for stage in ["dealt", "after_discard", "after_first_go"] {
            assert_eq!(codes(game.hands()), case[stage], "{stage} of {case}");
            game.step();
        }
        assert_eq!(game.play_to_end().to_string(), case["outcome"]);
        assert_eq!(
            (json!(game.steps()), codes(game.hands())),
            (case["steps"].clone(), case["end"].clone())
        );
    }
}

/// Other people's deals are not ours to ship, so they are read from beside the checkout.
#[test]
fn published_games() {
    let Ok(text) = std::fs::read_to_string("../shared/cases/published.json") else {
        // Past the harness, which hides what a passing test prints.
        let note = b"skipped published_games: published.json is not beside the checkout\n";
        return std::io::Write::write_all(&mut std::io::stderr(), note).unwrap();
    };
    let published: Value = serde_json::from_str(&text).unwrap();
    published["cases"].as_array().unwrap().iter().for_each(assert_war_ends_as_recorded);
}

#[test]
fn a_very_late_repeat_is_found() {
    let rules = Rules { pickup: Pickup::First, ..Rules::CLASSROOM };
    let mut war = War::deal("208x1".parse().unwrap(), rules, 3);
    assert_eq!(war.play_to_end(), Outcome::Endless { period: 557_232 });
    assert_eq!(war.steps(), 564_608);
}

#[test]
fn a_game_without_an_end_or_a_repeat_stops_at_the_limit() {
    let rules = Rules { pickup: Pickup::Loser, ..Rules::ORDINARY };
    let mut war = War::deal("69x3".parse().unwrap(), rules, 2);
    assert_eq!((war.play_to_end(), war.steps()), (Outcome::Unfinished, 1_000_000));
    assert_eq!(war.values().map(|hand| hand.len()), [99, 108]);
}
