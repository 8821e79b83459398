//! A program can end a reply early, or write one of its own.

use proptest::prelude::*;
use serde_json::json;

use crate::checker::mistakes::Goal;
use crate::checker::war::deals::deals;
use crate::checker::war::{Test, Verdict, deal_count};
use crate::python::{Ending, Failure, Limit, Reply};

fn reply(lines: &str, ending: Ending) -> Reply {
    Reply { lines: lines.into(), ending }
}

/// The verdict if every job gets this reply.
fn verdict_after(reply: &Reply, task: Goal) -> Verdict {
    let mut test = Test::new("", task);
    (0..=2 * deal_count()).find_map(|_| test.take(reply)).expect("each reply uses up a deal")
}

fn printing(printed: &str) -> String {
    json!({"has_dealt": true, "printed": printed}).to_string() + "\n"
}

#[test]
fn a_reply_that_ends_early_fails_the_next_deal() {
    for (ending, failure) in [
        (Ending::OutOfTime, Failure::Limit { limit: Limit::Time, line: None }),
        (Ending::OutOfMemory, Failure::Limit { limit: Limit::Memory, line: None }),
        (Ending::Crashed, Failure::Crash),
        (Ending::Finished, Failure::Crash),
    ] {
        let verdict = Test::new("", Goal::Game).take(&reply(&printing("[] []"), ending));
        let Some(Verdict::Faulty { case, cause: None }) = verdict else { panic!("{verdict:?}") };
        assert_eq!((&case.deal, case.failure), (&deals()[1], Some(failure)));
    }
}

#[test]
fn a_reply_that_is_no_outcome_is_a_crash() {
    let deep = format!("{{\"other\":{}", "[".repeat(100_000));
    for lines in ["", "null", "{", "{\"has_dealt\":1}", "{\"question_line\":-1}", &deep] {
        let verdict = verdict_after(&reply(lines, Ending::Finished), Goal::Round);
        assert_eq!(verdict, Verdict::Broken(Failure::Crash));
    }
}

#[test]
fn a_huge_outcome_gives_a_small_verdict() {
    let list = |name| json!({"scope": "", "name": name, "items": vec!["č".repeat(500); 500]});
    let lists = json!({"has_dealt": true, "lists": [list("a".repeat(100_000)), list("b".into())]});
    let long_hands = format!("[{}]\n", "1, ".repeat(10_000)).repeat(2);
    for line in [lists.to_string(), printing(&long_hands), printing(&"[1] []\n".repeat(100_000))] {
        let verdict = verdict_after(&reply(&line, Ending::Finished), Goal::Game);
        let Verdict::Faulty { case, .. } = verdict else { panic!() };
        assert!(format!("{:?}", case.found.unwrap()).len() < 70_000);
    }
}

proptest! {
    #[test]
    fn no_printed_text_is_right_for_every_deal(
        text in r"(Peter|Pavel|č|None|[\[\]\[\]():,|  \n\n\r]|[1-3]){0,40}",
        task in prop_oneof![Just(Goal::Round), Just(Goal::Game)],
    ) {
        let verdict = verdict_after(&reply(&printing(&text).repeat(100), Ending::Finished), task);
        let is_faulty = matches!(verdict, Verdict::Faulty { .. });
        prop_assert!(is_faulty);
    }
}
