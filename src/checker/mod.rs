//! Decides whether a student's work is right.
//!
//! A [`Judge`] asks Python to run the program, and ends in a [`Verdict`]. The rest of the page
//! knows only these two. `output` is apart: it checks pasted output, and needs no Python.

pub mod cases;
mod classes;
pub mod explanation;
pub mod hint;
pub mod mistakes;
pub mod output;
mod verdict;
mod war;

pub use verdict::{
    CallRow, Column, Comparison, Evidence, KnownMistake, Part, PartState, RowRole, ValueRow,
    Verdict, VerdictKind, fingerprint,
};
pub use war::{DEAL_COUNT, OTHER_TASK};

use std::rc::Rc;

use self::cases::Exercise;
use self::mistakes::Goal;
use crate::python::Python;

#[derive(Clone, Debug, PartialEq)]
pub enum Judge {
    War(Goal),
    Classes,
    Cases(Rc<Exercise>),
}

impl Judge {
    pub async fn test(&self, source: &str, python: &Python) -> Verdict {
        match self {
            Self::War(goal) => war::test(source, *goal, python).await,
            Self::Cases(exercise) => cases::test(source, exercise, python).await,
            Self::Classes => classes::test(source, python).await.with_fingerprint_of_parts(),
        }
    }
}
