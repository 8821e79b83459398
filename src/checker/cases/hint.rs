//! What the search for a hint needs to know about an exercise.

use serde::Serialize;

use super::Exercise;
use crate::checker::Verdict;
use crate::checker::hint::search::{Candidate, Search};
use crate::setup::Keyword;

const MAX_CHANGES: u8 = 3;

#[derive(Serialize)]
#[serde(tag = "kind", rename = "cases")]
struct Sieve<'a> {
    exercise: &'a Exercise,
    /// Of each part.
    states: Vec<&'static str>,
    /// The case that the verdict shows.
    case: usize,
}

pub async fn candidates(
    search: &Search<'_>,
    exercise: &Exercise,
    verdict: &Verdict,
) -> Vec<Candidate> {
    let Some(case) =
        exercise.cases.iter().position(|case| Some(&case.text) == verdict.case.as_ref())
    else {
        return Vec::new();
    };
    let states = verdict.parts.iter().map(|part| part.state.keyword()).collect();
    search.sift(Sieve { exercise, states, case }, MAX_CHANGES).await
}
