mod cards;
mod conditions;
mod endings;
mod going_on;
mod lines;
mod objects;
mod prompt;
mod replies;

use itertools::Itertools;

use super::{List, Moment, Recording, Trace};
use crate::python::Job;
use crate::python::testing::NativePython;

const SEED: u64 = 42;

fn record(source: &str, seed: u64, hands: Option<&[Vec<u8>; 2]>) -> Job {
    Job::new(&Recording { hands: hands.cloned(), ..Recording::of(source, seed) })
}

fn trace(source: &str) -> Trace {
    Trace::read(&NativePython::start().run(&record(source, SEED, None)))
}

/// Of a program that must reach its end.
fn finished(source: &str) -> Trace {
    let trace = trace(source);
    assert_eq!(trace.failure(), None, "{source}");
    trace
}

fn moments(trace: &Trace) -> impl Iterator<Item = Moment<'_>> {
    (1..=trace.steps()).map(|step| trace.at(step))
}

fn last(trace: &Trace) -> Moment<'_> {
    trace.at(trace.steps())
}

fn lines(trace: &Trace) -> Vec<u32> {
    moments(trace).map(|moment| moment.line.unwrap()).collect()
}

fn row(list: &List) -> String {
    format!("{} = {}", list.names.join(" "), list.items.iter().map(|item| &item.text).join(" "))
}

fn rows(moment: &Moment) -> Vec<String> {
    moment.lists.iter().map(row).collect()
}

fn variables(moment: &Moment) -> Vec<String> {
    moment
        .variables
        .iter()
        .map(|variable| format!("{} = {}", variable.name, variable.text))
        .collect()
}
