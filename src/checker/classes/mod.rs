//! Tests a student's `Card`, `Deck`, `Hand` and game of Old Maid.
//!
//! `test` first asks Python for the program's `outline`. For each `check` it then writes a few
//! `scenario`s of calls in the student's own names, and compares each `value` that comes back with
//! what the engine gives. `card_checks` and `pile_checks` have the calls, and name the mistakes.

mod card_checks;
mod check;
mod outline;
mod pile_checks;
mod results;
mod scenario;
mod test;
#[cfg(test)]
mod tests;
mod value;
mod words;

use self::check::Check;
use self::scenario::Expected;
use self::test::ClassTest;
use self::value::Value;
use super::Verdict;
use crate::python::Python;

pub async fn test(source: &str, python: &Python) -> Verdict {
    let mut test = ClassTest::new(source);
    loop {
        match test.take(&*python.run(test.job()).await) {
            Some(Ok(results)) => return words::verdict(&results, source),
            Some(Err(failure)) => return Verdict::of_failure(&failure, source),
            None => {
                let (done, all) = test.progress();
                python.show_progress(done, all);
            }
        }
    }
}
