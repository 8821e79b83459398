//! A right output that is cut at any byte is never wrong, unless a known mistake prints the same.

use itertools::Itertools;

use super::{SOLUTIONS, recorded_right_outputs, short_outputs};
use crate::checker::output::{Conclusion, check};

const OUTPUTS: usize = 2;

/// The shortest cut of these outputs that is called wrong without a known mistake.
fn blamed_cut<'a>(outputs: impl Iterator<Item = &'a str>) -> Option<String> {
    let cuts =
        outputs.flat_map(|text| text.char_indices().flat_map(|(at, _)| [&text[..at], &text[at..]]));
    let is_blamed = |cut: &&str| matches!(check(cut).verdict, Conclusion::Wrong(fault) if fault.mistakes.is_empty());
    cuts.filter(is_blamed).min_by_key(|cut| cut.len()).map(|cut| format!("{cut:?}"))
}

#[test]
fn no_cut_of_a_recorded_output_is_wrong() {
    assert_eq!(blamed_cut(recorded_right_outputs().iter().map(String::as_str)), None);
}

#[test]
fn no_cut_of_a_real_solution_is_wrong() {
    let right = SOLUTIONS.iter().filter(|solution| solution["mistake"].is_null());
    let mut blamed = right.filter_map(|solution| {
        Some(format!("{}: {}", solution["name"], blamed_cut(short_outputs(solution, OUTPUTS))?))
    });
    let blamed = blamed.join("\n");
    assert!(blamed.is_empty(), "{blamed}");
}
