//! What `harness/record/` sends.

use serde::Deserialize;

use crate::python::Failure;

/// One line of the reply: a few steps, and all that is needed to show them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Part {
    /// Makes the state before the first of the steps from nothing.
    pub start: Step,
    pub steps: Vec<Step>,
    pub asked_for_input: bool,
    pub slept: bool,
    pub is_last: bool,
    pub changed_source: Option<String>,
    pub hands_line: Option<u32>,
    pub failure: Option<Failure>,
}

/// The row, the index, whether it is of a `zip`, and the variable.
type RowCursor = (u32, usize, bool, Option<String>);

/// What one line has changed.
///
/// A place is `row:index`, the name of a variable, `?` for a card that was somewhere in the same row,
/// or empty for a new one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Step {
    /// It is 0 at the end of a call at the prompt.
    pub line: u32,
    pub prompt: Option<String>,
    pub failure: Option<Failure>,
    /// All the rows with their names, if those have changed.
    pub names: Option<Vec<(u32, Vec<String>)>>,
    /// With `names`, the rows that are piles, each with its class and its `name`.
    pub piles: Vec<(u32, String, String)>,
    /// A row, its length, its items and their places one step earlier. The last two have tabs between them.
    pub rows: Vec<(u32, usize, String, String)>,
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
