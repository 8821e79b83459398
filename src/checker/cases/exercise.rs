//! A teacher's exercise as students get it: without its solution, and without the code that made its cases.

use serde::{Deserialize, Serialize};

/// These stand in [`Case::expected`] beside the names of variables and parameters.
pub const RESULT: &str = "(result)";
pub const LINES: &str = "(lines)";
pub const NUMBERS: &str = "(numbers)";

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub title: String,
    /// In CommonMark.
    pub statement: String,
    pub given: String,
    /// The whole text that a student starts from, with the given lines.
    pub starter: String,
    pub forbidden: Vec<String>,
    pub form: CaseForm,
    /// The names of the functions or tests. A script is one part.
    pub parts: Vec<String>,
    /// In the order in which they run.
    pub cases: Vec<Case>,
    pub mistakes: Vec<ExerciseMistake>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum CaseForm {
    Calls,
    Script,
    Tests { text: String },
}

/// All its values are Python's literals.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    pub part: usize,
    pub text: String,
    /// The arguments, or the variables and the answers to `input()`, each with its name.
    pub inputs: Vec<(String, String)>,
    pub expected: Vec<(String, String)>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExerciseMistake {
    pub sentence: String,
    /// A hash of its results on every case.
    pub fingerprint: u64,
}

impl Exercise {
    pub fn has_tests(&self) -> bool {
        matches!(self.form, CaseForm::Tests { .. })
    }

    /// The functions that a file of tests has beside its tests. Students are not tested on them.
    pub fn helpers(&self) -> Vec<&str> {
        let CaseForm::Tests { text } = &self.form else { return Vec::new() };
        text.lines().filter_map(|line| line.strip_prefix("def ")?.split('(').next()).collect()
    }

    /// Of the cases that fail, the one with the lowest rank is shown.
    pub(super) fn rank(&self, case: usize) -> (usize, usize) {
        let own = &self.cases[case];
        (if self.has_tests() { own.part } else { own.text.chars().count() }, case)
    }
}
