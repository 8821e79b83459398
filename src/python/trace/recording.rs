//! The jobs that record a run, from its start or from one of its stops.

use serde::Serialize;

use super::step::{StopPlace, Wants};
use super::{Stop, Trace};
use crate::python::{Job, Series};

/// As an answer, this is what Ctrl+D types in a terminal: `input()` raises `EOFError`.
pub const END_OF_INPUT: &str = "\u{4}";

/// A run to record.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename = "record")]
pub struct Recording {
    pub source: String,
    pub seed: u64,
    /// They take the place of the program's own deal.
    pub hands: Option<[Vec<u8>; 2]>,
    /// With these, the program runs unseen, and they are recorded as at Python's prompt. The trace
    /// fails only if the last call does.
    pub calls: Option<Vec<String>>,
    /// What `input()` gets, in order. When they run out, the run waits for another.
    pub answers: Vec<String>,
    /// What is typed at the prompt after the program has ended.
    pub lines: Vec<String>,
}

#[derive(Serialize)]
struct Continuation<'a> {
    #[serde(flatten)]
    recording: &'a Recording,
    known: Option<&'a StopPlace>,
    cut_after: Option<u32>,
    /// A full recording does not end the job.
    runs_on: bool,
    readings: Vec<u64>,
    rows: Vec<(u32, Vec<String>)>,
}

impl Recording {
    pub fn of(source: &str, seed: u64) -> Self {
        let (answers, lines) = Default::default();
        Self { source: source.into(), seed, hands: None, calls: None, answers, lines }
    }

    /// It ends when the recording is full, so that the first lines can be shown at once.
    pub fn series(self) -> Series<Trace> {
        Series::new(async move |python| Trace::read(&*python.run(Job::new(&self)).await))
    }

    /// Drops what was typed at this stop and after it.
    pub fn go_back_to(&mut self, stop: &Stop) {
        self.answers.truncate(stop.place.answers);
        self.lines.truncate(stop.place.lines);
    }

    /// Records what follows a stop of `trace`, for [`Trace::go_on_with`]. If the program does not
    /// repeat itself up to the stop, the result is a whole new run. With `cuts_program`
    /// the program is stopped there, and the prompt follows.
    pub fn series_from(&self, trace: &Trace, stop: &Stop, cuts_program: bool) -> Series<Trace> {
        let place = &stop.place;
        let is_full = place.wants == Wants::Time;
        let earlier = trace.stops.iter().take(stop.number + 1);
        let rows = trace.at(stop.step).lists.into_iter().map(|list| (list.id, list.names));
        let mut job = Continuation {
            recording: self,
            known: Some(place),
            cut_after: if cuts_program { Some(place.lines_run) } else { place.cut_after },
            runs_on: is_full,
            readings: earlier.flat_map(|stop| stop.readings.clone()).collect(),
            rows: rows.collect(),
        };
        let from_stop = Job::new(&job);
        (job.known, job.readings) = (None, Vec::new());
        let (from_start, number) = (Job::new(&job), stop.number);
        Series::new(async move |python| {
            let rest = Trace::read(&*python.run(from_stop).await);
            if rest.differs {
                Trace { differs: true, ..Trace::read(&*python.run(from_start).await) }
            } else {
                Trace { follows: Some(number), ..rest }
            }
        })
    }
}
