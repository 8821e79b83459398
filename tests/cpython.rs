//! Deals and whole games against a real `python3`.

mod support;

use kibitz::cards::Card;
use kibitz::games::Game;
use kibitz::games::old_maid::OldMaid;
use serde_json::{Value, json};
use support::*;

/// Around the places where a seed gains a word.
const SEEDS: [u64; 7] = [0, 1, 42, 999_999, u32::MAX as u64, 1 << 32, u64::MAX];

fn in_python(cases: &[Value]) -> Vec<Value> {
    let printed = python(&["tests/support/reference.py"], &json!(cases).to_string());
    let results: Vec<Value> = serde_json::from_str(&printed).unwrap();
    assert_eq!(results.len(), cases.len());
    results
}

fn result<G: Game>(mut game: G, hands: impl Fn(&G) -> Value) -> Value {
    let outcome = game.play_to_end().to_string();
    json!({"outcome": outcome, "steps": game.steps(), "rounds": game.round(), "end": hands(&game)})
}

#[test]
fn war_agrees_under_every_rule_set() {
    let mut cases = Vec::new();
    for mut case in rule_cases() {
        for deck in ["2x1", "1x5", "6x2", "5x3", "2x9", "standard"] {
            for seed in SEEDS {
                (case["deck"], case["seed"]) = (json!(deck), json!(seed));
                cases.push(case.clone());
            }
        }
    }
    for (case, expected) in cases.iter().zip(in_python(&cases)) {
        assert_eq!(result(war_of(case), |war| json!(war.values())), expected, "{case}");
    }
}

#[test]
fn old_maid_agrees_for_every_table_and_maid() {
    let games: Vec<_> = (Card::all().zip(SEEDS.into_iter().cycle()))
        .flat_map(|(maid, seed)| (2..=8).map(move |players| (players, maid, seed)))
        .collect();
    let cases: Vec<_> = (games.iter())
        .map(|(players, maid, seed)| json!({"players": players, "maid": maid.to_string(), "seed": seed}))
        .collect();
    for ((players, maid, seed), expected) in games.into_iter().zip(in_python(&cases)) {
        let game = OldMaid::deal(players, maid, seed).unwrap();
        assert_eq!(result(game, |game| codes(game.hands())), expected, "{players} {maid} {seed}");
    }
}
