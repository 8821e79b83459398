//! Tests real programs in the machine's own Python.

mod cases;
mod deals;
mod fingerprints;
mod replies;
mod styles;
mod verdicts;

use serde_json::Value;

use super::deals::right_result;
use super::printed::Printed;
use super::run::items_of;
use crate::checker::mistakes::Goal;
use crate::checker::{Comparison, Verdict, VerdictKind};
use crate::i18n::Language;
use crate::python::Series;
use crate::python::testing::NativePython;

fn test_of(source: &str, goal: Goal) -> Series<Verdict> {
    let source = source.to_owned();
    Series::new(async move |python| super::test(&source, goal, &python).await)
}

/// Every verdict that a test sees is held against plain Python.
fn verdict_in(python: &mut NativePython, source: &str, goal: Goal) -> Verdict {
    let verdict = python.finish(test_of(source, goal));
    assert_evidence_holds(&verdict, source, goal);
    verdict
}

fn verdict(source: &str, goal: Goal) -> Verdict {
    verdict_in(&mut NativePython::start(), source, goal)
}

fn plain_python(command: &str, program: &str) -> Value {
    let answer =
        crate::testing::python(&["-X", "utf8", "tests/support/plain_python.py", command], program);
    serde_json::from_str(&answer).unwrap()
}

/// `wrong`, `error` and `endless` come with a program that fails in just that way without Kibitz.
fn assert_evidence_holds(verdict: &Verdict, source: &str, goal: Goal) {
    let Some(evidence) = &verdict.evidence else {
        let is_syntax_error =
            verdict.kind == VerdictKind::Error && words(verdict).contains("cannot read");
        let needs_none = matches!(verdict.kind, VerdictKind::Correct | VerdictKind::Untestable);
        return assert!(is_syntax_error || needs_none, "{source}");
    };
    let program = &evidence.program;
    let changed = source.lines().zip(program.lines()).filter(|(own, run)| own != run);
    for (own, _) in changed {
        let is_dealing =
            ["=", "shuffle", "seed", "Random", "import"].iter().any(|sign| own.contains(sign));
        assert!(is_dealing && source.lines().count() == program.lines().count(), "{program}");
    }
    let plain = plain_python("run", program);
    let error = plain["error"].as_str();
    match verdict.kind {
        VerdictKind::Endless => {
            assert!(matches!(error, Some("StillRunning" | "MemoryError")), "{program}\n{plain}")
        }
        VerdictKind::Error => {
            assert!(words(verdict).contains(error.unwrap()), "{program}\n{plain}");
            assert!(
                error == Some("RecursionError") || plain["line"] == verdict.line.unwrap(),
                "{program}\n{plain}"
            );
        }
        _ => {
            let printed = Printed::read(plain["printed"].as_str().unwrap());
            let right = right_result(goal, evidence.deal.as_ref().unwrap()).unwrap();
            assert!(
                error.is_none() && !printed.ends_with(&items_of(&right.hands)),
                "{program}\n{plain}"
            );
            let Comparison::Hands(columns) = &evidence.comparison else { panic!() };
            if let Some(found) =
                columns.get(2).filter(|found| found.heading == crate::i18n::t!(CaseFoundPrinted))
            {
                let again = printed.last_hands().unwrap().hands;
                assert_eq!(
                    again.map(|hand| hand.iter().map(ToString::to_string).collect::<Vec<_>>()),
                    found.hands
                );
                assert!(found.is_wrong.contains(&true), "{program}\n{plain}");
            }
        }
    }
}

fn words(verdict: &Verdict) -> String {
    let caption = verdict.evidence.iter().flat_map(|evidence| &evidence.caption);
    let all = [&verdict.title].into_iter().chain(&verdict.details).chain(caption);
    all.map(|phrase| Language::default().say(phrase) + " ").collect()
}
