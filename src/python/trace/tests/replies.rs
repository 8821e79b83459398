//! Replies that the harness would not send.

use serde_json::json;

use super::*;
use crate::python::{Ending, Failure, Limit, Reply};

fn read(lines: String) -> Trace {
    Trace::read(&Reply { lines, ending: Ending::Finished })
}

#[test]
fn a_reply_that_is_cut_anywhere_keeps_its_start() {
    let reply =
        NativePython::start().run(&record("a = [1]\nfor x in a:\n  print('č')", SEED, None));
    let whole = Trace::read(&reply);
    let mut counts = Vec::new();
    for (end, _) in reply.lines.trim_end().char_indices() {
        let cut = read(reply.lines[..end].to_owned());
        assert_eq!(cut.failure(), Some(&Failure::Crash));
        assert_eq!(last(&cut), whole.at(cut.steps()));
        counts.push(cut.steps());
    }
    assert_eq!(counts.into_iter().dedup().collect_vec(), [0, 1, 2, 3, 4]);
}

#[test]
fn a_moment_stays_small() {
    let long = "č".repeat(999);
    let step = json!({
        "names": (0..99).map(|id| (id / 2, vec![&long; 9])).collect_vec(),
        "rows": [(0, 999, "1\t".repeat(999), "0:x\t:\t9:9", 1, ""), (77, 1, "#1".to_owned(), "", 0, "")],
        "variables": (0..99).map(|n| (n.to_string(), &long, "")).collect_vec(),
        "cursors": vec![(0, u32::MAX, true, "x"); 99],
        "returns": 5,
        "calls": vec!["f"; 2_000],
    });
    let trace = read(json!({ "steps": [step, step] }).to_string());
    let moment = last(&trace);
    let list = &moment.lists[0];
    assert_eq!((moment.lists.len(), moment.variables.len(), moment.calls.len()), (12, 40, 1_000));
    assert_eq!((list.names.len(), list.items.len(), list.cursors.len()), (8, 64, 16));
    assert_eq!(moment.variables[0].text.chars().count(), 256);
}

#[test]
fn steps_past_the_limit_are_dropped() {
    let part = json!({ "steps": vec![json!({}); 160_000] }).to_string() + "\n";
    let trace = read(part.repeat(2));
    assert_eq!(
        (trace.steps(), trace.failure()),
        (160_000, Some(&Failure::Limit { limit: Limit::Lines, line: None }))
    );
}
