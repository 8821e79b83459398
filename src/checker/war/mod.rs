//! Tests a program of War by having Python play it on many deals.
//!
//! `test` sends the `deals` to Python in batches, and gets an `outcome` for each. `places` follows
//! where the right result is, among the program's lists and what it has `printed`. Once a deal has
//! gone wrong, `suspects` compares the program with the `prediction` of each known mistake.

mod deals;
mod outcome;
mod places;
mod prediction;
mod printed;
mod suspects;
mod test;
#[cfg(test)]
mod tests;
mod verdict;

pub use deals::deal_count;
pub use test::{TEST_SEED, Test};
pub use verdict::{Case, Cause, Obstacle, Verdict, VerdictKind};
