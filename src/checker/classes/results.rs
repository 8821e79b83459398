//! What a test says about a student's classes.

use strum::{IntoStaticStr, VariantArray};

use super::{Check, Expected, Value};
use crate::python::Failure;
use crate::setup::Keyword;

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// In the order of the checks.
    pub states: Vec<CheckState>,
    pub skipped: Vec<Skipped>,
}

/// A top-level statement that has not come to its end.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
pub struct Skipped {
    pub line: u32,
    pub failure: Failure,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CheckState {
    Passed,
    Failed(FailedCalls),
    /// With the class or method that is not written.
    Missing(String),
    /// With a check that it needs, and that has not passed.
    Blocked(Check),
}

/// The few calls that show a check's failure.
#[derive(Clone, Debug, PartialEq)]
pub struct FailedCalls {
    pub rows: Vec<Row>,
    pub seed: u64,
    pub mistake: Option<ClassMistake>,
    /// Of an error, or of the method that the mistake is in.
    pub line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub code: String,
    pub got: Value,
    pub expected: Expected,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ClassMistake {
    NoFiller,
    CmpIgnored,
    AceUnequal,
    RankMissing,
    SharedCards,
    BiasedShuffle,
    CardsOverwritten,
    HandStartsFull,
    RemovesWhileLooping,
    ColourIgnored,
}

impl Results {
    pub fn checks(&self) -> impl Iterator<Item = (Check, &CheckState)> {
        Check::ALL.iter().copied().zip(&self.states)
    }

    pub fn passed(&self) -> usize {
        self.states.iter().filter(|state| **state == CheckState::Passed).count()
    }

    pub fn failures(&self) -> impl Iterator<Item = (Check, &FailedCalls)> {
        self.checks().filter_map(|(check, state)| match state {
            CheckState::Failed(evidence) => Some((check, evidence)),
            _ => None,
        })
    }
}

impl Row {
    pub fn is_wrong(&self) -> bool {
        !self.expected.accepts(&self.got)
    }
}
