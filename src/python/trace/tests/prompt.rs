//! Calls that are recorded as at Python's prompt.

use super::*;
use crate::python::Failure;

const PROGRAM: &str = "\
print('unseen')
1 / 0
while True:
    try: pass
    except: pass
def half(n):
    return 6 // n
if __name__ == '__main__':
    half = None
";

fn called(calls: &[&str]) -> Trace {
    let calls = calls.iter().map(ToString::to_string).collect_vec();
    NativePython::start()
        .finish(Recording { calls: Some(calls), ..Recording::of(PROGRAM, SEED) }.series())
}

#[test]
fn only_the_calls_are_recorded_and_an_error_does_not_stop_the_next() {
    let trace = called(&["x = half(2)", "half(0)", "x"]);
    let steps = moments(&trace).map(|at| (at.line.unwrap_or(0), at.failure.is_some()));
    assert_eq!(
        steps.collect_vec(),
        [(6, false), (7, false), (0, false), (6, false), (7, true), (0, false)]
    );
    assert_eq!(trace.at(4).prompt.unwrap(), "half(0)");
    let printed = last(&trace).printed;
    assert!(printed.starts_with(">>> x = half(2)\n>>> half(0)\nZeroDivisionError"), "{printed}");
    assert!(printed.ends_with(">>> x\n3\n"), "{printed}");
    assert_eq!(trace.failure(), None);
}

#[test]
fn an_error_in_the_last_call_is_the_failure_of_the_trace() {
    assert_eq!(called(&["half(0)"]).failure().and_then(Failure::line), Some(7));
    let trace = called(&["whole(1)"]);
    assert_eq!((trace.steps(), trace.failure().map(Failure::line)), (1, Some(None)));
}
