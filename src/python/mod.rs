//! The conversation with the Python that runs a student's program.
//!
//! The page sends a [`Job`] to the code in `harness/`, and gets a [`Reply`]. Python only reports
//! what happened. The student's program runs beside the harness, so a reply is untrusted text.

mod failure;
mod series;
#[cfg(test)]
pub mod testing;
pub mod trace;

pub use failure::{Failure, Limit, PythonError};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use series::{Modules, Next, Python, Series};
use strum::{IntoStaticStr, VariantArray};

/// A JSON object, whose `kind` names the module of the harness that does it.
#[derive(Clone, Debug, PartialEq)]
pub struct Job(pub String);

/// No two jobs of a page have the same, so a reply finds its owner by it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct JobId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    /// What the harness has sent until the job ended, as one JSON value to a line.
    pub lines: String,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    Finished,
    /// Nothing was sent for five seconds, so the sandbox was closed.
    OutOfTime,
    OutOfMemory,
    /// Python itself has died, or the harness has raised.
    Crashed,
}

impl Job {
    pub fn new(request: &impl Serialize) -> Self {
        Self(serde_json::to_string(request).expect("a job is plain data"))
    }
}

impl Reply {
    /// The values that were sent, up to the first that is not a `T`.
    pub fn values<T: DeserializeOwned>(&self) -> impl Iterator<Item = T> {
        self.lines.lines().map_while(|line| serde_json::from_str(line).ok())
    }

    /// Why a job has stopped short, when the harness could not say so itself.
    pub fn failure(&self) -> Failure {
        match self.ending {
            Ending::OutOfTime => Failure::Limit { limit: Limit::Time, line: None },
            Ending::OutOfMemory => Failure::Limit { limit: Limit::Memory, line: None },
            Ending::Finished | Ending::Crashed => Failure::Crash,
        }
    }
}
