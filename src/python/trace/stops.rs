//! The places at which a run stands until something is typed, and going on from one of them.

use super::step::{StopPlace, Wants};
use super::{MAX_BYTES, MAX_STEPS, Trace};
use crate::python::{Failure, Limit};

#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    /// Its index among the stops of its trace.
    pub(super) number: usize,
    pub step: u32,
    pub place: StopPlace,
    pub(super) readings: Vec<u64>,
    /// The error that has ended the program here.
    pub(super) failure: Option<Failure>,
}

impl Trace {
    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// The stop from which the run goes on when something is typed at this step.
    pub fn stop_for_typing(&self, step: u32) -> Option<&Stop> {
        let was_stopped = matches!(self.failure, Some(Failure::Limit { .. } | Failure::Crash));
        // A line at the prompt that did not end gives way to the next one.
        let last_prompt = self.stops.iter().rfind(|stop| stop.place.wants == Wants::Line);
        let here = self.stops.iter().rfind(|stop| stop.step == step);
        let is_typed_at = |stop: &&Stop| step == self.steps() || stop.place.wants != Wants::Time;
        last_prompt.filter(|_| was_stopped && step == self.steps()).or(here.filter(is_typed_at))
    }

    /// Where the recording was full, if the program has not yet been given time to run on.
    pub fn unfinished(&self) -> Option<&Stop> {
        self.stops.last().filter(|stop| self.is_suspended && stop.place.wants == Wants::Time)
    }

    /// The run ends at a question.
    pub fn is_waiting(&self) -> bool {
        let is_asking = self.stops.last().is_some_and(|stop| stop.place.wants == Wants::Answer);
        is_asking && self.failure.is_none()
    }

    /// The error that has ended the program at this step, or the limit that has ended the run.
    pub fn failure_at(&self, step: u32) -> Option<&Failure> {
        let at_end = self.failure.as_ref().filter(|_| step == self.steps() && !self.is_suspended);
        at_end.or_else(|| self.stops.iter().rfind(|stop| stop.step == step)?.failure.as_ref())
    }

    /// This is a new run, because the program did something else when it ran again.
    pub fn differs(&self) -> bool {
        self.differs
    }

    /// Drops all that follows a stop.
    pub fn go_back_to(&mut self, stop: &Stop) {
        let steps = stop.step as usize;
        self.stops.truncate(stop.number + 1);
        self.parts.retain(|(first, _)| *first < steps);
        self.printed_lengths.truncate(steps);
        self.printed.truncate(self.printed_lengths.last().copied().unwrap_or(0));
        self.depths.truncate(steps);
        self.loop_passes.retain(|&step| step <= stop.step);
        (self.failure, self.is_suspended) = (stop.failure.clone(), false);
    }

    /// Takes the result of [`super::Recording::series_from`].
    pub fn go_on_with(&mut self, rest: Self) {
        let Some(stop) = rest.follows.and_then(|number| self.stops.get(number)).cloned() else {
            return *self = rest;
        };
        self.go_back_to(&stop);
        let (steps, printed, stops) = (stop.step, self.printed.len(), self.stops.len());
        let bytes: usize = self.parts.iter().chain(&rest.parts).map(|(_, line)| line.len()).sum();
        if bytes > MAX_BYTES || (steps + rest.steps()) as usize > MAX_STEPS {
            return self.failure = Some(Failure::Limit { limit: Limit::Memory, line: None });
        }
        let parts = rest.parts.into_iter().map(|(first, line)| (first + steps as usize, line));
        self.parts.extend(parts);
        self.printed += &rest.printed;
        self.printed_lengths.extend(rest.printed_lengths.iter().map(|length| length + printed));
        self.depths.extend(rest.depths);
        self.loop_passes.extend(rest.loop_passes.iter().map(|step| step + steps));
        let moved =
            |stop: Stop| Stop { number: stop.number + stops, step: stop.step + steps, ..stop };
        self.stops.extend(rest.stops.into_iter().map(moved));
        (self.failure, self.is_suspended) = (rest.failure, rest.is_suspended);
        self.slept |= rest.slept;
        self.hands_line = self.hands_line.or(rest.hands_line);
    }
}
