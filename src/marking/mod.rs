//! Marking a class: from a course site's zip to the files that go back to it. It needs no screen.
//!
//! `unpack` turns the picked files into uploads, and `owners` says whose each one is. A [`Class`]
//! holds the students with their verdicts and marks. `worksheet`, `feedback` and `csv` write the
//! files that the teacher returns.

mod class;
mod csv;
pub mod feedback;
mod feedback_zip;
pub mod marks;
mod names;
mod owners;
mod same_as;
mod student;
#[cfg(test)]
pub mod tests;
mod unpack;
pub mod worksheet;

pub use class::Class;
pub use feedback_zip::feedback_zip;
pub use names::Hider;
pub use student::{Student, StudentFile};
pub use unpack::Contents;
