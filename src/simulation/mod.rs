//! Plays many games and counts how they end.
//!
//! An [`Experiment`] is divided into numbered units. A `simulator` can play them in any order and in
//! any portions, and the [`Tally`]s always add up to the same. `sample` and `census` make the deals.
//! War without chance is played by the SIMD `kernel`, and all else by the games' own engines.
//!
//! The `scheduler` shares the units out among workers, each of which plays a `portion` at a time.

pub mod census;
mod deal_buffer;
mod encoding;
mod experiment;
mod kernel;
pub mod portion;
mod sample;
pub mod scheduler;
mod simulator;
pub mod statistics;
mod tally;
#[cfg(test)]
mod tests;

pub use experiment::{Experiment, ExperimentError, MAX_GAMES, Scope, Subject};
pub use scheduler::Progress;
pub use tally::{Record, RecordedDeal, Tally};
