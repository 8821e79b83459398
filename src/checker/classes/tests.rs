//! Tests real classes in the machine's own Python.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use super::results::{CheckState, ClassMistake, Results, Row, Skipped};
use super::*;
use crate::python::testing::NativePython;
use crate::python::{Ending, Failure, Limit, Reply};
use crate::setup::Keyword;

const CASES: &str = "tests/cases/classes";

fn read(file: &str) -> String {
    std::fs::read_to_string(format!("{CASES}/{file}")).unwrap()
}

impl ClassTest {
    pub fn finish(mut self, python: &mut NativePython) -> Result<Results, Failure> {
        loop {
            if let Some(result) = self.take(&python.run(&self.job())) {
                return result;
            }
        }
    }
}

fn source_of(case: &Json) -> String {
    let file = case["base"].as_str().or(case["file"].as_str()).unwrap();
    case["replace"].as_array().into_iter().flatten().fold(read(file), |source, pair| {
        let [old, new] = [0, 1].map(|place| pair[place].as_str().unwrap());
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

#[test]
fn every_case_gets_its_states_and_mistakes() {
    let expected: Json = serde_json::from_str(&read("expected.json")).unwrap();
    let mut python = NativePython::start();
    let mut named = Vec::new();
    let mut differences = Vec::new();
    for case in expected["cases"].as_array().unwrap() {
        let report = match ClassTest::new(&source_of(case)).finish(&mut python) {
            Ok(report) => report,
            Err(failure) => {
                assert_eq!(json!(["error", failure.line()]), json!([case["result"], case["line"]]));
                continue;
            }
        };
        for (check, state) in report.checks() {
            let mistake = match state {
                CheckState::Failed(evidence) => {
                    assert!(evidence.rows.iter().any(Row::is_wrong) && evidence.rows.len() <= 9);
                    evidence.mistake.map(Keyword::keyword)
                }
                _ => None,
            };
            named.extend(mistake);
            let key = check.keyword();
            if json!([<&str>::from(state), mistake])
                != json!([case["checks"][key], case["mistakes"][key]])
            {
                differences.push(format!("{} {key}: {state:?}", case["file"]));
            }
        }
    }
    assert_eq!(differences, [""; 0]);
    assert_eq!(named.iter().unique().count(), ClassMistake::ALL.len());
}

#[test]
fn a_statement_that_fails_is_reported_and_the_rest_is_checked() {
    let report =
        ClassTest::new(&read("classes-half.py")).finish(&mut NativePython::start()).unwrap();
    assert_eq!(report.skipped.iter().map(|skipped| skipped.line).collect_vec(), [8]);
    assert_eq!(report.states[Check::Game as usize], CheckState::Missing("OldMaidGame".into()));
    assert_eq!(report.states[Check::RemoveCard as usize], CheckState::Blocked(Check::CardEq));
}

#[test]
fn a_statement_that_hangs_is_left_out_of_the_later_jobs() {
    let mut test = ClassTest::new(&format!("raise SystemError\n{}", read("classes-snake.py")));
    let hung = Reply { lines: "{\"statement\":1}\n".into(), ending: Ending::OutOfTime };
    assert_eq!(test.take(&hung), None);
    let report = test.finish(&mut NativePython::start()).unwrap();
    let failure = Failure::Limit { limit: Limit::Time, line: None };
    assert_eq!((report.passed(), report.skipped), (11, vec![Skipped { line: 1, failure }]));
}

#[test]
fn no_check_passes_without_an_answer() {
    let mut python = NativePython::start();
    for lines in ["", "junk\n", "{\"values\":[]}\n", "{\"values\":[\"unknown\"]}\n"] {
        let mut test = ClassTest::new(&read("classes-snake.py"));
        let mut result = test.take(&python.run(&test.job()));
        while result.is_none() {
            result = test.take(&Reply { lines: lines.repeat(60), ending: Ending::Crashed });
        }
        assert_eq!(result.unwrap().unwrap().passed(), 0, "{lines}");
    }
}
