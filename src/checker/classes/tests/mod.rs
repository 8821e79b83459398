//! Tests real classes in the machine's own Python.

mod cases;
mod mutants;
mod replies;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use super::results::{CheckState, FailedCalls, Results, Row};
use super::{Check, Expected, Value, test, words};
use crate::checker::Verdict;
use crate::i18n::Language;
use crate::python::testing::NativePython;
use crate::python::{Failure, Series};
use crate::setup::Keyword;

fn read(file: &str) -> String {
    std::fs::read_to_string(format!("tests/cases/classes/{file}")).unwrap()
}

fn examination(source: &str) -> Series<Result<Results, Failure>> {
    let source = source.to_owned();
    Series::new(async move |python| test::examine(&source, Check::ALL, &python).await)
}

fn plain_python(command: &str, input: &str) -> Json {
    let answer = crate::testing::python(&["tests/support/plain_classes.py", command], input);
    serde_json::from_str(&answer).unwrap()
}

/// The results come in no particular order.
fn on_all_cores<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T, &mut NativePython) -> R + Sync,
) -> Vec<R> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let share = |first| {
        let mut python = NativePython::start();
        items.iter().skip(first).step_by(cores).map(|item| work(item, &mut python)).collect_vec()
    };
    std::thread::scope(|scope| {
        let threads = (0..cores).map(|first| scope.spawn(move || share(first))).collect_vec();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

/// All that the verdict says, in English.
fn words_of(verdict: &Verdict) -> String {
    let of_parts = verdict.parts.iter().flat_map(|part| &part.details);
    let all = verdict.reason.iter().chain(&verdict.details).chain(of_parts);
    all.map(|phrase| Language::default().say(phrase)).join("\n")
}

/// Each failed part comes with a program that does the same without Kibitz.
fn assert_evidence_holds(results: &Results, verdict: &Verdict) {
    for (calls, part) in results
        .failures()
        .zip_eq(verdict.parts.iter().filter(|part| part.state == crate::checker::PartState::Failed))
    {
        assert!(calls.rows.iter().any(Row::is_wrong));
        let program = &part.evidence.as_ref().unwrap().program;
        let plain = plain_python("run", program);
        if calls.uses_system_chance && part.name == "game" {
            continue;
        }
        let error = calls.failure().map(|failure| match failure {
            Failure::Error(error) => error.kind.as_str(),
            _ => "StillRunning",
        });
        assert_eq!(plain["error"].as_str(), error, "{program}");
        assert_eq!(plain["printed"], printed(calls), "{program}");
        for row in &calls.rows {
            // The same cards are dealt there, and so the same game is played.
            if let Value::Game(game) = &row.got {
                let hands = game.steps.iter().flatten().take(50).map(|(_, cards)| cards);
                let longest = json!(hands.max_by_key(|cards| cards.len()).unwrap()[..4]);
                let mut seen = plain["held"].as_array().unwrap().iter().filter_map(Json::as_array);
                assert!(seen.any(|cards| json!(cards.get(..4)) == longest), "{program}");
            }
        }
    }
}

/// The arguments of each `print` among the calls.
fn printed(calls: &FailedCalls) -> Json {
    fn plain(value: &Value) -> Json {
        match value {
            Value::Truth(truth) => json!(truth),
            Value::Number(number) => json!(number),
            Value::Text(text) => json!(text),
            Value::Card(numbers) => json!(numbers),
            Value::List(items) => items.iter().map(plain).collect(),
            _ => Json::Null,
        }
    }
    let arguments = |row: &Row| match (&row.expected, &row.got) {
        (Expected::Anything | Expected::Game(_), _) | (_, Value::Raised(_)) => None,
        (_, Value::Tally(tally)) => Some(tally.iter().map(|(_, count)| json!(count)).collect()),
        (_, Value::List(items)) if !items.is_empty() => Some(plain(&row.got)),
        (_, value) => Some(json!([plain(value)])),
    };
    calls.rows.iter().filter_map(arguments).collect()
}
