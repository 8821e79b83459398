//! What a test says about a student's classes.

use strum::{IntoStaticStr, VariantArray};

use super::design::Design;
use super::game::Foul;
use super::outline::Outline;
use super::program::Run;
use super::{Check, Expected, Value};
use crate::python::Failure;

pub struct Results {
    pub states: Vec<(Check, CheckState)>,
    pub skipped: Vec<Skipped>,
    pub outline: Outline,
    /// The text that the checks have run on.
    pub text: String,
}

/// A top-level statement that has not come to its end.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
pub struct Skipped {
    pub line: u32,
    pub failure: Failure,
    /// The program has asked for input by then, so the empty answer may be the cause.
    pub follows_input: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheckState {
    Passed,
    Failed(FailedCalls),
    /// With the class or method that is not written.
    Missing(String),
    Differs(Design),
    /// With a check that it needs, and that has not passed.
    Blocked(Check),
    /// Python has stopped, or has run out of time or memory.
    Stopped(Failure),
    /// A call went wrong once, and not again in a fresh Python.
    Unrepeatable,
}

/// The few calls that show a check's failure.
#[derive(Clone, Debug, PartialEq)]
pub struct FailedCalls {
    pub rows: Vec<Row>,
    pub seed: u64,
    pub mistake: Option<ClassMistake>,
    /// Of an error, or of the method that the mistake is in.
    pub line: Option<u32>,
    /// The seed does not decide the program's chance in plain Python.
    pub uses_system_chance: bool,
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
    SuitsReversed,
    CmpIgnored,
    AceUnequal,
    AcesInBetween,
    RankMissing,
    SharedCards,
    BiasedShuffle,
    CardsOverwritten,
    HandStartsFull,
    RemovesWhileLooping,
    ColourIgnored,
    WrongPlayers,
    WrongDeal,
    UnshuffledDeck,
    WrongTurn,
    WrongDiscard,
    EndsEarly,
    CardsGoRound,
}

impl Results {
    pub fn failures(&self) -> impl Iterator<Item = &FailedCalls> {
        self.states.iter().filter_map(|(_, state)| match state {
            CheckState::Failed(calls) => Some(calls),
            _ => None,
        })
    }
}

impl Skipped {
    pub fn is_error(&self) -> bool {
        matches!(self.failure, Failure::Error(_))
    }
}

impl FailedCalls {
    pub fn new(rows: Vec<Row>, mistake: Option<ClassMistake>) -> Self {
        let line = rows.iter().find_map(|row| row.got.failure()?.line());
        Self { rows, seed: 0, mistake, line, uses_system_chance: false }
    }

    pub fn of_run(run: &Run, mistake: Option<ClassMistake>) -> Self {
        let calls = Self::new(run.rows.clone(), None);
        Self { seed: run.seed, mistake: mistake.or_else(|| calls.foul()?.mistake()), ..calls }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.rows.iter().find_map(|row| row.got.failure())
    }

    pub fn foul(&self) -> Option<Foul> {
        self.rows.iter().find_map(|row| match (&row.expected, &row.got) {
            (Expected::Game(expected), Value::Game(game)) => expected.foul_in(game),
            _ => None,
        })
    }
}

impl Row {
    pub fn is_wrong(&self) -> bool {
        !self.expected.accepts(&self.got)
    }
}
