//! What `harness/record/` sends.

use serde::{Deserialize, Serialize};

use super::faces::NameTables;
use crate::python::Failure;

/// One line of the reply: a few steps, and all that is needed to show them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Part {
    /// Makes the state before the first of the steps from nothing.
    pub start: Step,
    pub steps: Vec<Step>,
    /// Where the run stands after these steps.
    pub stop: Option<SentStop>,
    pub slept: bool,
    pub names: Option<NameTables>,
    pub changed_source: Option<String>,
    pub is_last: bool,
    /// The job has ended at its last stop, though the program could go on.
    pub is_suspended: bool,
    /// The job was to go on from a stop, but has not arrived there in the same state.
    pub differs: bool,
    pub hands_line: Option<u32>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct SentStop {
    pub place: StopPlace,
    /// What the program has read from the clock since the stop before.
    pub readings: Vec<u64>,
    /// The error that has ended the program here.
    pub failure: Option<Failure>,
}

/// All that a later job needs to find a stop again.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct StopPlace {
    pub wants: Wants,
    /// How many answers, and how many lines of the prompt, have been used.
    pub answers: usize,
    pub lines: usize,
    pub lines_run: u32,
    /// The program did not end, and was stopped after so many lines to give way to the prompt.
    pub cut_after: Option<u32>,
    /// The steps and the bytes that are left for the recording.
    pub room: (u32, u32),
    pub checksum: u32,
}

/// What a run needs in order to go on.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wants {
    /// An answer to `input()`.
    Answer,
    /// A line at the prompt.
    Line,
    /// The next line of a block at the prompt.
    MoreLines,
    /// Only time, since the recording is full.
    Time,
}

/// A collection or an object: its reference, its text, its identity, a card's two numbers, and its fields.
pub type Described = (String, String, u64, Option<(u8, u8)>, Vec<(String, String)>);

/// The row, its length, its items, their places one step earlier, the identity of its list, and
/// the list's type unless that is `list`. Items and places have tabs between them.
pub type Row = (u32, usize, String, String, u64, String);

/// The row, the index, whether it is of a `zip`, and the variable.
type RowCursor = (u32, usize, bool, Option<String>);

/// What one line has changed.
///
/// A place is `row:index`, the name of a variable, `?` for a card that was somewhere in the same row,
/// or empty for a new one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Step {
    /// It is 0 for a step on no line of the program, such as one at the prompt.
    pub line: u32,
    /// How many lines have run unrecorded before this step.
    pub skipped: u32,
    /// An item, a variable or a `self` may be a reference to one of these, such as `#12`.
    pub described: Vec<Described>,
    /// How many lists and how many variables are left out, if that has changed.
    pub hidden: Option<(usize, usize)>,
    pub prompt: Option<String>,
    pub failure: Option<Failure>,
    /// All the rows with their names, if those have changed.
    pub names: Option<Vec<(u32, Vec<String>)>>,
    /// With `names`, the rows that are piles, each with its class, its `name` and its list's attribute.
    pub piles: Vec<(u32, String, String, String)>,
    pub rows: Vec<Row>,
    /// A name, its text unless it is gone, and the place that its value came from.
    pub variables: Vec<(String, Option<String>, String)>,
    /// All the cursors, if any has changed.
    pub cursors: Option<Vec<RowCursor>>,
    /// How many functions have ended, before those of `calls` began.
    pub returns: usize,
    /// The function, its class, the class of `self`, and what `self` is, with tabs between them.
    pub calls: Vec<String>,
    /// The variables of the innermost call if that is a method, with tabs between them, if they have changed.
    pub locals: Option<String>,
    pub condition: Option<String>,
    pub is_true: bool,
    pub starts_pass: bool,
    pub printed: String,
}
