//! Checks what a student's program of War has printed, under the classroom rules.
//!
//! 1. `text` tidies what was pasted.
//! 2. `scan` finds the lists of numbers in it, and Python's traceback.
//! 3. `reading` takes those lists as pairs of hands, in each plausible way.
//! 4. `compare` compares each reading with what the right program prints for the same deal, and then
//!    with what each known mistake prints. `mistakes` imitates those programs.
//! 5. `foreign` names the cause if the text is something else, such as the program itself.
//! 6. `analysis` has the types of the result.

mod analysis;
mod compare;
mod foreign;
mod reading;
mod scan;
#[cfg(test)]
mod tests;
pub mod text;

pub use analysis::{Analysis, Checked, Conclusion, Doubt, Fault, WrongHand};
pub use scan::NOT_A_NUMBER;
pub use text::is_binary;

use self::compare::Comparer;
#[cfg(test)]
pub use super::mistakes::mistake_names;
pub use super::mistakes::{GameState, Goal, Pace};

/// Of a longer text only the start is checked.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;

/// Judges a program's output, in time linear in its length and a bounded number of turns. Without
/// a task, either one may have been solved.
pub fn check_as(pasted: &str, task: Option<Goal>) -> Analysis {
    let is_cut = pasted.len() > MAX_BYTES;
    let text = text::tidy(if is_cut { text::whole_lines(pasted, MAX_BYTES) } else { pasted });
    let scan = scan::scan(&text);
    let hands = reading::possible_hands(&scan.lists);
    let is_interrupted = scan.traceback.is_some_and(|traceback| traceback.is_interrupt());
    let mut comparer = Comparer::new(scan.traceback, task);
    let verdict = match reading::readings(&hands, &scan, is_cut) {
        Ok(readings) => comparer.verdict(&readings, &hands),
        Err(Doubt::TooFew { .. }) if is_interrupted => Conclusion::Unreadable(Doubt::Interrupted),
        Err(Doubt::TooFew { .. }) if scan.traceback.is_some() => {
            Conclusion::Unreadable(Doubt::Crashed)
        }
        Err(doubt) => Conclusion::Unreadable(doubt),
    };
    Analysis {
        verdict: foreign::cause(&text, &scan, &hands, &verdict)
            .map_or(verdict, Conclusion::Unreadable),
        error: scan.traceback.map(|traceback| traceback.error.into()),
        is_interrupted,
        closing_line: hands.last().and_then(|hand| text::first_words_after(&text, hand.line)),
        is_cut,
        out_of_turns: comparer.ran_out_of_turns(),
    }
}

#[cfg(test)]
pub fn check(pasted: &str) -> Analysis {
    check_as(pasted, None)
}
