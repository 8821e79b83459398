//! A recorded run of a program, which can be looked at after any of its lines.

mod moment;
mod replay;
mod step;
#[cfg(test)]
mod tests;

pub use moment::{
    Call, CardNumbers, Condition, Cursor, Item, List, Moment, Pile, Place, Receiver, Variable,
};
use serde::Serialize;
use step::Part;

use super::{Failure, Job, Limit, Reply, Series};

const MAX_STEPS: usize = 100_000;
const MAX_LOOP_PASSES: usize = 100;
// The harness keeps well within these. They bound the memory, and the time of a jump.
const MAX_BYTES: usize = 48_000_000;
const MAX_PART_BYTES: usize = 8_000_000;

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
}

impl Recording {
    pub fn of(source: &str, seed: u64) -> Self {
        Self { source: source.into(), seed, hands: None, calls: None, answers: Vec::new() }
    }

    pub fn series(self) -> Series<Trace> {
        Series::new(async move |python| Trace::read(&*python.run(Job::new(&self)).await))
    }
}

/// It keeps the parts of the reply as text, which is smaller than any moment, and reads one for each look.
#[derive(Debug, Default, PartialEq)]
pub struct Trace {
    /// Each with the number of steps before it.
    parts: Vec<(usize, Box<str>)>,
    printed: String,
    /// The length of `printed` after each step but step 0.
    printed_lengths: Vec<usize>,
    /// How many calls are running after each of those steps.
    depths: Vec<usize>,
    loop_passes: Vec<u32>,
    failure: Option<Failure>,
    asked_for_input: bool,
    slept: bool,
    changed_source: Option<String>,
    hands_line: Option<u32>,
}

impl Trace {
    /// Of a reply that is cut or damaged, it keeps the steps before that.
    pub fn read(reply: &Reply) -> Self {
        let mut trace = Self { failure: Some(reply.failure()), ..Self::default() };
        let mut bytes = 0;
        for line in reply.lines.lines() {
            bytes += line.len();
            if bytes > MAX_BYTES || line.len() > MAX_PART_BYTES {
                trace.failure = Some(Failure::Limit { limit: Limit::Memory, line: None });
                break;
            }
            let Ok(part) = serde_json::from_str::<Part>(line) else { break };
            if trace.printed_lengths.len() + part.steps.len() > MAX_STEPS {
                trace.failure = Some(Failure::Limit { limit: Limit::Lines, line: None });
                break;
            }
            trace.add(&part, line);
            if part.is_last {
                trace.failure = part.failure;
                (trace.changed_source, trace.hands_line) = (part.changed_source, part.hands_line);
                break;
            }
        }
        if trace.loop_passes.len() > MAX_LOOP_PASSES {
            trace.loop_passes = Vec::new();
        }
        trace
    }

    fn add(&mut self, part: &Part, line: &str) {
        if !part.steps.is_empty() {
            self.parts.push((self.printed_lengths.len(), line.into()));
        }
        let mut depth = part.start.calls.len();
        for step in &part.steps {
            depth = depth.saturating_sub(step.returns) + step.calls.len();
            self.depths.push(depth);
            self.printed += &step.printed;
            self.printed_lengths.push(self.printed.len());
            if step.starts_pass {
                self.loop_passes.push(self.steps());
            }
        }
        self.asked_for_input |= part.asked_for_input;
        self.slept |= part.slept;
    }

    /// The number of recorded lines, which is also the last step.
    pub fn steps(&self) -> u32 {
        self.printed_lengths.len() as u32
    }

    /// The state after that many lines. A step past the end is the last.
    pub fn at(&self, step: u32) -> Moment<'_> {
        let mut moment = Moment::default();
        let Some(index) = (step.min(self.steps()) as usize).checked_sub(1) else { return moment };
        let (first, line) =
            &self.parts[self.parts.partition_point(|(first, _)| *first <= index) - 1];
        let part: Part = serde_json::from_str(line).unwrap_or_default();
        replay::apply(&mut moment, part.start, false);
        for (number, step) in (*first..=index).zip(part.steps) {
            replay::apply(&mut moment, step, number == index);
        }
        moment.printed = &self.printed[..self.printed_lengths[index]];
        moment.printed_before =
            index.checked_sub(1).map_or(0, |before| self.printed_lengths[before]);
        moment
    }

    /// The next step that is in no deeper call than this one, or else the last.
    pub fn step_over(&self, step: u32) -> u32 {
        let (before, after) = self.depths.split_at(step.min(self.steps()) as usize);
        let depth = before.last().copied().unwrap_or(0);
        let skipped = after.iter().position(|&later| later <= depth);
        skipped.map_or(self.steps(), |skipped| step + 1 + skipped as u32)
    }

    /// Why the program has not reached its end. After an error, the last step is the line that raised.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// The steps at which a pass of an outermost loop begins, or none if they are too many to mark.
    pub fn loop_passes(&self) -> &[u32] {
        &self.loop_passes
    }

    pub fn asked_for_input(&self) -> bool {
        self.asked_for_input
    }

    pub fn slept(&self) -> bool {
        self.slept
    }

    /// The text that has run, if given hands were written on its dealing lines.
    pub fn changed_source(&self) -> Option<&str> {
        self.changed_source.as_deref()
    }

    /// The line after which given hands were put into a program without dealing lines.
    pub fn hands_line(&self) -> Option<u32> {
        self.hands_line
    }
}
