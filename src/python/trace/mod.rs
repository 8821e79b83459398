//! A recorded run of a program, which can be looked at after any of its lines.

mod faces;
mod moment;
mod recording;
mod replay;
mod step;
mod stops;
#[cfg(test)]
mod tests;

use faces::Faces;
pub use moment::{
    Call, Condition, Cursor, Details, Item, List, Moment, Pile, Place, Receiver, Variable,
};
pub use recording::{END_OF_INPUT, Recording};
pub use step::Wants;
use step::{Part, SentStop};
pub use stops::Stop;

use super::{Failure, Limit, Reply};

const MAX_LOOP_PASSES: usize = 100;
// The harness keeps well within these. They bound the memory, and the time of a jump.
const MAX_STEPS: usize = 200_000;
const MAX_BYTES: usize = 48_000_000;
const MAX_PART_BYTES: usize = 8_000_000;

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
    stops: Vec<Stop>,
    /// The recording is full, and the program has not run on yet.
    is_suspended: bool,
    /// For the rest of a run: the number of the stop that it follows.
    follows: Option<usize>,
    differs: bool,
    faces: Faces,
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
            let Ok(mut part) = serde_json::from_str::<Part>(line) else { break };
            if trace.printed_lengths.len() + part.steps.len() > MAX_STEPS {
                trace.failure = Some(Failure::Limit { limit: Limit::Lines, line: None });
                break;
            }
            trace.add(&mut part, line);
            if part.is_last {
                trace.end(part);
                break;
            }
        }
        trace
    }

    fn end(&mut self, last: Part) {
        let stop = self.stops.last();
        let is_full = stop.is_some_and(|stop| stop.place.wants == Wants::Time);
        self.failure = match last.failure {
            // The line that was running at the limit is not that of the last step.
            Some(Failure::Limit { limit: Limit::Lines, .. }) if is_full || !last.is_suspended => {
                Some(Failure::Limit { limit: Limit::Lines, line: None })
            }
            failure if !last.is_suspended => failure.or_else(|| stop?.failure.clone()),
            _ => None,
        };
        self.is_suspended = last.is_suspended && is_full;
        (self.differs, self.hands_line) = (last.differs, last.hands_line);
    }

    fn add(&mut self, part: &mut Part, line: &str) {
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
        if let Some(SentStop { place, readings, failure }) = part.stop.take() {
            let (number, step) = (self.stops.len(), self.steps());
            self.stops.push(Stop { number, step, place, readings, failure });
        }
        if let Some(names) = &part.names {
            (self.faces, self.changed_source) = (Faces::new(names), part.changed_source.take());
        }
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
        let mut values = replay::Values::new(&self.faces);
        replay::apply(&mut moment, &mut values, part.start, false);
        for (number, step) in (*first..=index).zip(part.steps) {
            replay::apply(&mut moment, &mut values, step, number == index);
        }
        moment.printed = self.printed_at(step);
        moment.printed_before = self.printed_at(index as u32).len();
        moment
    }

    pub fn printed_at(&self, step: u32) -> &str {
        let lengths = &self.printed_lengths[..step.min(self.steps()) as usize];
        &self.printed[..lengths.last().copied().unwrap_or(0)]
    }

    /// The next step that is in no deeper call than this one, or else the last.
    pub fn step_over(&self, step: u32) -> u32 {
        let (before, after) = self.depths.split_at(step.min(self.steps()) as usize);
        let depth = before.last().copied().unwrap_or(0);
        let skipped = after.iter().position(|&later| later <= depth);
        skipped.map_or(self.steps(), |skipped| step + 1 + skipped as u32)
    }

    /// Why the run has not reached its end, which may be that the recording is full. After an error, the last step is the line that raised.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// The steps at which a pass of an outermost loop begins, or none if they are too many to mark.
    pub fn loop_passes(&self) -> &[u32] {
        if self.loop_passes.len() > MAX_LOOP_PASSES { &[] } else { &self.loop_passes }
    }

    /// The program's names for suits and ranks show which cards its objects are.
    pub fn has_faces(&self) -> bool {
        self.faces.are_known()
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
