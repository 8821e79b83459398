//! Tasks as a whole: their verdicts and their hints, in the machine's own Python.

mod answers;
mod hints;

pub use answers::Class;
