//! The programs of `tests/cases/programs` get the verdicts of its `expected.json`.

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};

use super::verdict_in;
use crate::checker::mistakes::Goal;
use crate::checker::war::deals::deals;
use crate::checker::war::outcome::Outcome;
use crate::checker::war::{TEST_SEED, Test, Verdict};
use crate::python::testing::NativePython;
use crate::python::trace::{Trace, record};
use crate::setup::{Keyword, hands_text};

const FOLDER: &str = "tests/cases/programs";

fn read(file: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{file}")).unwrap()
}

fn cases() -> Vec<Value> {
    let expected: Value = serde_json::from_str(&read("expected.json")).unwrap();
    expected["cases"].as_array().unwrap().clone()
}

/// The verdict in the terms of `expected.json`.
fn summary(verdict: &Verdict) -> Value {
    json!({
        "result": verdict.kind().keyword(),
        "line": verdict.line(),
        "hands": verdict.case().map(|case| hands_text(&case.deal)),
        "mistake": verdict.mistake(),
    })
}

fn assert_verdicts(task_name: &str, task: Goal) {
    let mut python = NativePython::start();
    let mut misses = Vec::new();
    let cases = cases().into_iter().filter(|case| case["task"] == task_name).collect_vec();
    assert!(cases.len() > 10);
    for case in cases {
        let verdict = verdict_in(&mut python, &read(case["file"].as_str().unwrap()), task);
        let found = summary(&verdict);
        // A case without a mistake must be given none.
        let differs =
            |key| (key == "mistake" || case.get(key).is_some()) && case[key] != found[key];
        if ["result", "mistake", "hands", "line"].into_iter().any(differs) {
            misses.push(format!("{case}\n  {verdict:?}"));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn programs_for_one_round_get_their_verdicts() {
    assert_verdicts("round", Goal::Round);
}

#[test]
fn programs_for_the_whole_game_get_their_verdicts() {
    assert_verdicts("game", Goal::Game);
}

/// Otherwise stepping through a deal would show another game than the one that was judged.
#[test]
fn a_right_program_prints_the_same_in_a_recording_as_in_a_test() {
    let mut python = NativePython::start();
    let mut misses = Vec::new();
    for case in cases().iter().filter(|case| case["result"] == "correct") {
        let source = read(case["file"].as_str().unwrap());
        let reply = python.run(&Test::new(&source, Goal::Round).job());
        let (deal, tested) = deals().iter().zip(reply.values::<Outcome>()).last().unwrap();
        let trace = Trace::read(&python.run(&record(&source, TEST_SEED, Some(deal))));
        if trace.at(trace.steps()).printed != tested.printed {
            misses.push(case["file"].to_string());
        }
    }
    assert_eq!(misses, [""; 0]);
}

#[test]
fn every_program_has_a_case() {
    let cases = cases();
    for entry in fs::read_dir(FOLDER).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        assert!(file == "expected.json" || cases.iter().any(|case| case["file"] == file), "{file}");
    }
}
