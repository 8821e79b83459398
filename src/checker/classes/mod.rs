//! Tests a student's `Card`, `Deck`, `Hand` and game of Old Maid.
//!
//! `program` first asks Python for the `outline`. For each `check`, `test` then has a few `scenario`s
//! of calls made in the student's own names, and compares each `value` that comes back with what the
//! engine gives. `card_checks`, `pile_checks` and `game` have the calls, and name the mistakes.
//! `design` tells a class that is built in another way from one that has a mistake.

mod card_checks;
mod card_names;
mod check;
mod design;
mod evidence;
mod game;
mod hint;
mod outline;
mod pile_checks;
mod program;
mod results;
mod scenario;
mod test;
#[cfg(test)]
mod tests;
mod value;
mod words;

pub use self::hint::Mender;

use self::check::Check;
use self::scenario::Expected;
use self::value::Value;
use super::Verdict;
use crate::python::Python;
use crate::setup::Keyword;

pub async fn test(source: &str, python: &Python) -> Verdict {
    match test::examine(source, Check::ALL, python).await {
        Ok(results) => words::verdict(&results, source),
        Err(failure) => Verdict::of_failure(&failure, source),
    }
}
