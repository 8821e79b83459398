//! The programs of `tests/cases/programs` get the verdicts of its `expected.json`.

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{verdict_in, words};
use crate::checker::mistakes::Goal;
use crate::python::testing::NativePython;
use crate::setup::{Keyword, hands_text};

const FOLDER: &str = "tests/cases/programs";

fn read(file: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{file}")).unwrap()
}

fn cases() -> Vec<Value> {
    let expected: Value = serde_json::from_str(&read("expected.json")).unwrap();
    expected["cases"].as_array().unwrap().clone()
}

fn assert_verdicts(goal: Goal) {
    let mut python = NativePython::start();
    let mut misses = Vec::new();
    let cases = cases().into_iter().filter(|case| case["task"] == goal.keyword()).collect_vec();
    assert!(cases.len() > 10);
    for case in cases {
        let source = read(case["file"].as_str().unwrap());
        let verdict = verdict_in(&mut python, &source, goal);
        let found = json!({
            "result": verdict.kind.keyword(),
            "line": verdict.line,
            "hands": verdict.deal().map(hands_text),
            "mistake": verdict.mistake.as_ref().map(|mistake| &mistake.name),
        });
        // A case without a mistake must be given none.
        let differs =
            |key| (key == "mistake" || case.get(key).is_some()) && case[key] != found[key];
        let lacks_words = case["says"].as_str().is_some_and(|says| !words(&verdict).contains(says));
        if ["result", "mistake", "hands", "line"].into_iter().any(differs) || lacks_words {
            misses.push(format!("{case}\n  {found} {}", words(&verdict)));
        }
        // Stepping through must show the very run that was judged.
        if let Some(evidence) =
            verdict.evidence.filter(|evidence| evidence.recording.hands.is_some())
        {
            let mut recording = evidence.recording;
            recording.calls = Some(Vec::new());
            assert_eq!(
                python.finish(recording.series()).changed_source(),
                Some(&*evidence.program)
            );
        }
        if let Some(mended) = case["mended"].as_str() {
            let again =
                verdict.testable_source.map(|source| verdict_in(&mut python, &source, goal));
            assert_eq!(again.map(|verdict| verdict.kind.keyword()), Some(mended), "{case}");
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn programs_for_one_round_get_their_verdicts() {
    assert_verdicts(Goal::Round);
}

#[test]
fn programs_for_the_whole_game_get_their_verdicts() {
    assert_verdicts(Goal::Game);
}

#[test]
fn every_program_has_a_case() {
    let cases = cases();
    for entry in fs::read_dir(FOLDER).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        assert!(file == "expected.json" || cases.iter().any(|case| case["file"] == file), "{file}");
    }
}
