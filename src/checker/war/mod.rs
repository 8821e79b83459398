//! Tests a program of War by having Python play it on many deals.
//!
//! 1. `test` decides how the program gets its cards: the test's own `deals` go on its dealing
//!    lines, or it deals by itself and `own_deal` finds out what it has dealt.
//! 2. `trial` compares each result with the rules'. It reads what is `printed`, and the `held` lists.
//! 3. A deal that goes wrong is run once more, as the text that the student is given. `suspects`
//!    then compares the program with the `prediction` of each known mistake, and `results` gives its fingerprint.
//! 4. `words` turns the `finding` into a verdict.

mod deals;
mod finding;
mod held;
mod hint;
mod miss;
mod own_deal;
mod prediction;
mod printed;
mod results;
mod run;
mod suspects;
mod test;
#[cfg(test)]
mod tests;
mod trial;
mod words;

pub use deals::DEAL_COUNT;
pub use hint::{candidates, pattern};
pub use words::OTHER_TASK;

use self::run::Program;
use super::Verdict;
use super::mistakes::Goal;
use crate::python::Python;

pub async fn test(source: &str, goal: Goal, python: &Python) -> Verdict {
    let finding = test::examine(&Program { source, goal, python }).await;
    words::verdict(finding, source, goal)
}
