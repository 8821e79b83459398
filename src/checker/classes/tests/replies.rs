//! A Python that stops, and replies that the harness would not send.

use super::*;
use crate::checker::VerdictKind;
use crate::python::testing::finish_with;
use crate::python::{Ending, Limit, Reply};

/// Python gives this reply to each job that holds the text.
fn results_with(source: &str, text: &str, reply: Reply) -> Results {
    let mut python = NativePython::start();
    let answer = |job: &crate::python::Job| {
        if job.0.contains(text) { reply.clone() } else { python.run(job) }
    };
    finish_with(examination(source), answer).unwrap()
}

#[test]
fn a_statement_that_hangs_is_left_out_of_the_later_jobs() {
    let source = format!("raise SystemError\n{}", read("classes-snake.py"));
    let hung = Reply { lines: "{\"statement\":1}\n".into(), ending: Ending::OutOfTime };
    let results = results_with(&source, "\"left_out\":[]", hung);
    let skipped = results.skipped.iter().map(|one| (one.line, one.failure.clone())).collect_vec();
    assert_eq!(skipped, [(1, Failure::Limit { limit: Limit::Time, line: None })]);
    assert_eq!(words::verdict(&results, &source).kind, VerdictKind::Correct);
}

#[test]
fn a_python_that_stops_is_no_mistake_of_the_student() {
    let source = read("classes-snake.py");
    for ending in [Ending::OutOfTime, Ending::OutOfMemory, Ending::Crashed] {
        let results =
            results_with(&source, "deck.shuffle()\",", Reply { lines: String::new(), ending });
        let verdict = words::verdict(&results, &source);
        assert_eq!((verdict.kind, verdict.score), (VerdictKind::Untestable, 82));
        assert!(words_of(&verdict).contains("could not finish the check “Shuffling”"));
    }
}

#[test]
fn no_check_passes_without_an_answer() {
    let answer =
        |values| format!("{{\"answer\":{{\"values\":{values},\"uses_system_chance\":false}}}}\n");
    let game = r#"[{"game":{"hands":[["Allen"]],"steps":[[[7,[null]]]],"has_exited":false}}]"#;
    for lines in [String::new(), "junk\n".into(), answer("[]"), answer(game)] {
        let reply = Reply { lines: lines.repeat(200), ending: Ending::Finished };
        let results = results_with(&read("classes-snake.py"), "\"wanted\":\"calls\"", reply);
        assert!(results.states.iter().all(|(_, state)| *state != CheckState::Passed), "{lines}");
    }
}
