//! Tests a program on the cases of a teacher's own exercise.
//!
//! All cases run in one program, with a small budget of lines at first. The shortest case that fails
//! is then run again in a fresh Python, which is the evidence. `words` makes the verdict of that,
//! `rows` lays a case out, and `remarks` says what a beginner cannot see in two values.

mod exercise;
mod hint;
mod pattern;
mod remarks;
mod rows;
mod run;
mod words;

pub use exercise::{Case, CaseForm, Exercise, ExerciseMistake};
pub(super) use hint::candidates;
pub(super) use pattern::pattern;
pub use rows::example;
pub use run::{Answer, Miss, Refusal, Results, SEED};

use self::run::{CaseProgram, FEW_LINES, MANY_LINES, Request};
use super::Verdict;
use crate::python::{Limit, Python};

/// A failing case that has been run again, after the earlier cases that its program names.
struct Proof {
    miss: Miss,
    program: CaseProgram,
}

pub async fn test(source: &str, exercise: &Exercise, python: &Python) -> Verdict {
    let answer = Answer { exercise, source, seed: SEED, forbids: true, python };
    let verdict = async {
        let results = answer.results().await?;
        python.show_progress(1, 2);
        let proof = match answer.first_miss(&results, None) {
            Some(miss) => answer.prove(miss).await?,
            None => None,
        };
        Ok(words::verdict(exercise, source, &results, proof))
    };
    verdict.await.unwrap_or_else(|refusal| words::refused(refusal, source))
}

impl Answer<'_> {
    /// The first case of each part that is said to reach a limit has had the whole budget.
    pub async fn results(&self) -> Result<Results, Refusal> {
        let mut results = self.first_look().await?;
        for part in 0..self.exercise.parts.len() {
            let first = self.first_miss(&results, Some(part));
            let Some(case) =
                first.filter(|miss| miss.limit() == Some(Limit::Lines)).map(|miss| miss.case)
            else {
                continue;
            };
            let Some(again) = self.alone(case).await?.filter(|miss| miss.limit().is_some()) else {
                // The program is only slow.
                return self.ask(Request { lines: MANY_LINES, ..Request::default() }).await;
            };
            results
                .misses
                .iter_mut()
                .filter(|miss| miss.case == case)
                .for_each(|miss| *miss = again.clone());
        }
        Ok(results)
    }

    /// With a small budget, so a case that reaches it may only be slow.
    pub async fn first_look(&self) -> Result<Results, Refusal> {
        self.ask(Request { lines: FEW_LINES, seeks_shorter: true, ..Request::default() }).await
    }

    /// Runs one case with nothing before it, and with the whole budget.
    pub async fn alone(&self, case: usize) -> Result<Option<Miss>, Refusal> {
        Ok(self
            .ask(Request { chosen: vec![case], lines: MANY_LINES, ..Request::default() })
            .await?
            .misses
            .pop())
    }

    /// The one that is shown, of a part or of all.
    pub fn first_miss<'a>(&self, results: &'a Results, part: Option<usize>) -> Option<&'a Miss> {
        let is_of_part =
            |miss: &&Miss| part.is_none_or(|part| self.exercise.cases[miss.case].part == part);
        results.misses.iter().filter(is_of_part).min_by_key(|miss| self.exercise.rank(miss.case))
    }

    /// The same case with its values, as it comes out when it runs alone.
    pub async fn details(&self, miss: &Miss) -> Result<Option<Miss>, Refusal> {
        Ok(self.prove(miss).await?.map(|proof| proof.miss))
    }

    /// Gives nothing if the case does not fail again.
    async fn prove(&self, miss: &Miss) -> Result<Option<Proof>, Refusal> {
        // A limit has been reached once, which takes long enough.
        let lines = if miss.limit().is_some() { FEW_LINES } else { MANY_LINES };
        for finds_cause in [false, true] {
            let request = Request {
                chosen: vec![miss.case],
                lines,
                finds_cause,
                wants_evidence: true,
                ..Request::default()
            };
            let Results { misses, evidence, .. } = self.ask(request).await?;
            let again = misses.into_iter().find(|again| again.case == miss.case);
            if let Some((mut again, program)) = again.zip(evidence) {
                if again.limit().is_some() && miss.limit().is_some() {
                    again.failure = miss.failure.clone();
                }
                return Ok(Some(Proof { miss: again, program }));
            }
        }
        Ok(None)
    }
}
