//! Finds a small change that mends a student's program, and proves it.
//!
//! Python tries many changes on a few cases (`search`, and `harness/hint/`). A change counts only once
//! the task's own judge has tested the changed program. `places` then says where it is.

mod places;
pub(super) mod search;

pub use places::{DiffLine, Place, Slip};

use self::search::{Candidate, Search};
use super::{Judge, PartState, Verdict, VerdictKind, cases, classes, war};
use crate::i18n::{Phrase, t};
use crate::python::Python;

/// The judge takes far longer than the search does for one change.
const MAX_PROOFS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Found(Change),
    /// With what is certain all the same.
    None(Vec<Phrase>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub mended: String,
    pub places: Vec<Place>,
    pub diff: Vec<DiffLine>,
    /// It mends only the part that has failed first.
    pub is_partial: bool,
    /// What passes after it, such as "all 365 cases".
    passing: Phrase,
}

impl Judge {
    pub async fn hint(&self, source: &str, verdict: &Verdict, python: &Python) -> Hint {
        let can_be_mended = verdict.kind.can_be_mended();
        if can_be_mended && let Some(change) = self.change(source, verdict, python).await {
            return Hint::Found(change);
        }
        let line = verdict.line.map(|line| match verdict.kind {
            VerdictKind::Error => t!(ErrorIsOnLine, line = line),
            _ => t!(VerdictIsAboutLine, line = line),
        });
        let pattern = match self {
            Self::War(goal) if can_be_mended => war::pattern(source, *goal, verdict, python).await,
            Self::Cases(exercise) if can_be_mended => {
                cases::pattern(source, exercise, python).await
            }
            _ => None,
        };
        Hint::None(line.into_iter().chain(pattern).collect())
    }

    async fn change(&self, source: &str, verdict: &Verdict, python: &Python) -> Option<Change> {
        let search = Search::new(source, verdict.line, python);
        let mut prover = Prover { judge: self, source, verdict, python, proofs: 0, best: None };
        let is_unreadable = verdict.kind == VerdictKind::Error
            && verdict.evidence.is_none()
            && verdict.parts.is_empty();
        match self {
            _ if is_unreadable => prover.prove(search.readable().await).await,
            Self::War(goal) => prover.prove(war::candidates(&search, *goal, verdict).await).await,
            Self::Cases(exercise) => {
                prover.prove(cases::candidates(&search, exercise, verdict).await).await
            }
            Self::Classes => {
                let mut mender = classes::Mender::new(search, verdict).await?;
                while prover.best.is_none()
                    && let Some(candidates) = mender.next().await
                {
                    prover.prove(candidates).await;
                }
            }
        }
        prover.best
    }
}

/// Has the judge test changed programs, and keeps the best that it accepts.
struct Prover<'a> {
    judge: &'a Judge,
    source: &'a str,
    verdict: &'a Verdict,
    python: &'a Python,
    proofs: usize,
    best: Option<Change>,
}

impl Prover<'_> {
    async fn prove(&mut self, mut candidates: Vec<Candidate>) {
        candidates.sort_by_key(|candidate| candidate.is_partial);
        for Candidate { source: mended, is_partial, .. } in candidates {
            if self.proofs == MAX_PROOFS || (is_partial && self.best.is_some()) {
                return;
            }
            self.proofs += 1;
            let after = self.judge.test(&mended, self.python).await;
            if after.kind == VerdictKind::Correct {
                self.best = Some(Change::new(self.source, mended, all_of(&after), false));
                return;
            }
            if let Some(part) = mended_part(self.verdict, &after).filter(|_| self.best.is_none()) {
                self.best = Some(Change::new(self.source, mended, part, true));
                // No change can make a part pass that is not written.
                if after.parts.iter().all(|part| part.state != PartState::Failed) {
                    return;
                }
            }
        }
    }
}

/// The title of the part that has failed first, if it passes now and no other is worse.
fn mended_part(before: &Verdict, after: &Verdict) -> Option<Phrase> {
    let failed = before.first_failed_part()?;
    let passes = |name: &str| after.part(name).is_some_and(|part| part.state == PartState::Passed);
    let mut passed = before.parts.iter().filter(|part| part.state == PartState::Passed);
    (passes(&failed.name) && passed.all(|part| passes(&part.name))).then(|| failed.title.clone())
}

fn all_of(verdict: &Verdict) -> Phrase {
    match (verdict.deals, verdict.cases) {
        (Some(n), _) => t!(AllTheDeals, n = n),
        (_, Some(n)) => t!(AllTheCases, n = n),
        _ => t!(AllTheChecks),
    }
}

impl Change {
    pub fn new(source: &str, mut mended: String, passing: Phrase, is_partial: bool) -> Self {
        // The search ends every text with a line break.
        if !source.ends_with('\n') && mended.ends_with('\n') {
            mended.pop();
        }
        let (places, diff) = places::compare(source, &mended);
        Self { mended, places, diff, is_partial, passing }
    }

    /// The student's lines that the change touches.
    pub fn lines(&self) -> Vec<u32> {
        let mut lines: Vec<u32> =
            self.places.iter().flat_map(|place| place.lines.clone()).collect();
        lines.dedup();
        lines
    }

    /// Such as "line 3" or "lines 3, 5".
    pub fn place(&self) -> Phrase {
        let lines: Vec<String> = self.lines().iter().map(u32::to_string).collect();
        match &lines[..] {
            [line] => t!(OneLineNumber, line = line),
            _ => t!(SeveralLineNumbers, lines = lines.join(", ")),
        }
    }

    /// What has been proved, in words that do not give the change away.
    pub fn claim(&self) -> Phrase {
        let (lines, passing) = (self.place(), self.passing.clone());
        if self.is_partial {
            t!(ChangeMendsPart, lines = lines, part = passing)
        } else if self.places.iter().any(|place| place.slip == Slip::MissingLine) {
            t!(SmallChangeIsEnough, lines = lines, passing = passing)
        } else {
            t!(ChangingIsEnough, lines = lines, passing = passing)
        }
    }
}
