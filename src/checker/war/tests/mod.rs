//! Tests real programs in the machine's own Python.

mod cases;
mod deals;
mod isolation;
mod replies;
mod verdicts;

use super::{Test, Verdict};
use crate::checker::mistakes::Goal;
use crate::python::testing::NativePython;

fn verdict_in(python: &mut NativePython, source: &str, task: Goal) -> Verdict {
    let mut test = Test::new(source, task);
    loop {
        let done = test.progress().0;
        let verdict = test.take(&python.run(&test.job()));
        assert!(test.progress().0 >= done);
        if let Some(verdict) = verdict {
            return verdict;
        }
    }
}

fn verdict(source: &str, task: Goal) -> Verdict {
    verdict_in(&mut NativePython::start(), source, task)
}
