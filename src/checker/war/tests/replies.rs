//! A program can end a reply early, or write one of its own.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{test_of, words};
use crate::checker::mistakes::Goal;
use crate::checker::{Verdict, VerdictKind};
use crate::python::testing::finish_with;
use crate::python::{Ending, Reply};

/// The verdict if every run of a program with dealing lines has this outcome.
fn verdict_after(mut outcome: Value, goal: Goal) -> Verdict {
    outcome["dealt"] = json!([[1], [2]]);
    finish_with(test_of("", goal), |job| {
        let runs = serde_json::from_str::<Value>(&job.0).unwrap()["runs"].as_array().unwrap().len();
        let lines = [
            json!({"dealing-lines": {"line": 1, "are_named": true}}),
            json!({"evidence": {"text": "", "seeded_text": "", "outcome": outcome}}),
            json!({"outcomes": vec![&outcome; runs.min(12)]}),
        ];
        Reply { lines: lines.map(|line| line.to_string()).join("\n"), ending: Ending::Finished }
    })
}

#[test]
fn a_job_without_an_answer_says_nothing_against_the_program() {
    let deep = format!("{{\"outcomes\":{}", "[".repeat(100_000));
    for (lines, ending, says) in [
        ("", Ending::OutOfTime, "too slow"),
        ("", Ending::OutOfMemory, "memory"),
        ("null", Ending::Crashed, "Python itself has stopped"),
        ("{\"outcomes\":[{\"question_line\":-1}]}", Ending::Finished, "Python itself has stopped"),
        (&deep, Ending::Finished, "Python itself has stopped"),
    ] {
        let verdict =
            finish_with(test_of("", Goal::Game), |_| Reply { lines: lines.into(), ending });
        assert!(
            verdict.kind == VerdictKind::Untestable && words(&verdict).contains(says),
            "{verdict:?}"
        );
    }
}

#[test]
fn a_program_that_never_reports_its_lists_still_gets_a_verdict() {
    assert_eq!(
        verdict_after(json!({"printed": "[1] [2]"}), Goal::Game).kind,
        VerdictKind::Untestable
    );
}

#[test]
fn a_huge_outcome_gives_a_small_verdict() {
    let list = |name| json!({"scope": "", "name": name, "items": vec!["1".repeat(500); 500]});
    let long_hands = format!("[{}]\n", "1, ".repeat(10_000)).repeat(2);
    for outcome in [
        json!({"lists": [list("a".repeat(100_000)), list("b".into())]}),
        json!({"lists": [], "printed": long_hands}),
        json!({"lists": [], "printed": "[1] []\n".repeat(100_000)}),
    ] {
        assert!(format!("{:?}", verdict_after(outcome, Goal::Game)).len() < 70_000);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(100))]

    #[test]
    fn no_printed_text_is_right_for_every_deal(
        text in r"(Peter|Pavel|Player |č|None|[\[\]\[\]():,|  \n\n\r]|[1-3]){0,40}",
        goal in prop_oneof![Just(Goal::Round), Just(Goal::Game)],
    ) {
        let kind = verdict_after(json!({"printed": text, "lists": []}), goal).kind;
        prop_assert!(matches!(kind, VerdictKind::Wrong | VerdictKind::Untestable));
    }
}
