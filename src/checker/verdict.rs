//! What any judge says about a program.

use std::hash::{BuildHasher, Hash};

use fnv::FnvBuildHasher;
use strum::{IntoStaticStr, VariantArray};

use super::explanation;
use super::mistakes::Hands;
use crate::i18n::{Phrase, t};
use crate::python::Failure;
use crate::python::trace::Recording;

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub kind: VerdictKind,
    /// From 0 to 100, for a gradebook.
    pub score: u8,
    pub title: Phrase,
    pub details: Vec<Phrase>,
    /// What a row of the class report adds to the title.
    pub reason: Option<Phrase>,
    pub mistake: Option<KnownMistake>,
    /// The student's line that is at fault.
    pub line: Option<u32>,
    /// How many deals were played, if the play was right on all of them.
    pub deals: Option<usize>,
    /// How many cases an exercise has, and the text of the one that is shown.
    pub cases: Option<usize>,
    pub case: Option<String>,
    pub parts: Vec<Part>,
    /// `Wrong`, `Error` and `Endless` have it, here or in a part, unless Python cannot read the text.
    pub evidence: Option<Evidence>,
    /// The student's text, changed so that it can be tested.
    pub testable_source: Option<String>,
    /// The same for programs that have the same results on every case. See [`fingerprint`].
    pub fingerprint: Option<u64>,
}

/// The values of `data-result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum VerdictKind {
    Correct,
    Unprinted,
    Incomplete,
    Wrong,
    Error,
    Endless,
    Forbidden,
    Untestable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KnownMistake {
    /// The value of `data-mistake`.
    pub name: String,
    pub title: Phrase,
}

/// A piece of a task that passes or fails by itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// The value of `data-check`.
    pub name: String,
    pub title: Phrase,
    pub state: PartState,
    /// The verdict's own evidence is a case of this part.
    pub is_shown: bool,
    /// The state in words.
    pub remark: Phrase,
    pub details: Vec<Phrase>,
    pub mistake: Option<KnownMistake>,
    pub evidence: Option<Evidence>,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PartState {
    Passed,
    Failed,
    /// It is not written yet.
    Missing,
    /// It needs a part that has not passed.
    Blocked,
}

/// A run that fails in the way that the verdict says.
#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    /// What Step through runs.
    pub recording: Recording,
    /// The same run as a program for the student's own Python.
    pub program: String,
    /// One sentence on what was run.
    pub caption: Option<Phrase>,
    /// The value of `data-hands`.
    pub deal: Option<Hands>,
    pub comparison: Comparison,
}

/// What was expected, beside what was found.
#[derive(Clone, Debug, PartialEq)]
pub enum Comparison {
    None,
    Hands(Vec<Column>),
    Calls(Vec<CallRow>),
    Values(Vec<ValueRow>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ValueRow {
    pub label: Phrase,
    pub role: RowRole,
    /// As Python writes it. A variable that does not exist has none.
    pub literal: Option<String>,
    /// The literal is a list of printed lines.
    pub is_output: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowRole {
    Input,
    Expected,
    /// It differs from what was expected.
    Found,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub heading: Phrase,
    /// Each item as Python writes it, since a wrong hand can hold more than cards.
    pub hands: [Vec<String>; 2],
    pub is_wrong: [bool; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct CallRow {
    pub code: String,
    /// What came and what was expected. A statement that only prepares the next has neither.
    pub values: Option<[Phrase; 2]>,
    pub is_wrong: bool,
}

impl Verdict {
    pub fn new(kind: VerdictKind, title: Phrase, details: Vec<Phrase>) -> Self {
        Self {
            kind,
            score: if kind == VerdictKind::Correct { 100 } else { 0 },
            title,
            details,
            reason: None,
            mistake: None,
            line: None,
            deals: None,
            cases: None,
            case: None,
            parts: Vec::new(),
            evidence: None,
            testable_source: None,
            fingerprint: None,
        }
    }

    /// For a program that raises, or that Python cannot read. The evidence is its text unchanged.
    pub(super) fn of_failure(failure: &Failure, source: &str) -> Self {
        let (title, details) = (explanation::title(failure), explanation::details(failure, source));
        // Python in a browser can give up where the student's own would not.
        let Failure::Error(error) = failure else {
            return Self::new(VerdictKind::Untestable, title, details);
        };
        let evidence = Evidence {
            recording: Recording::of(source, 0),
            program: source.into(),
            caption: None,
            deal: None,
            comparison: Comparison::None,
        };
        Self {
            reason: Some(Phrase::text(&error.text)),
            line: error.line,
            fingerprint: Some(fingerprint((&error.kind, &error.text))),
            evidence: (!error.is_syntax).then_some(evidence),
            ..Self::new(VerdictKind::Error, title, details)
        }
    }

    /// For a verdict whose parts are all its cases.
    pub(super) fn with_fingerprint_of_parts(self) -> Self {
        let results = self.parts.iter().map(|part| {
            let rows = match part.evidence.as_ref().map(|evidence| &evidence.comparison) {
                Some(Comparison::Calls(rows)) if part.mistake.is_none() => &rows[..],
                _ => &[],
            };
            let wrong = rows.iter().filter(|row| row.is_wrong).map(|row| &row.values);
            let mistake = part.mistake.as_ref().map(|mistake| &mistake.name);
            (part.state as u8, mistake, wrong.collect::<Vec<_>>())
        });
        let own = fingerprint((self.kind as u8, results.collect::<Vec<_>>()));
        Self {
            fingerprint: if self.parts.is_empty() { self.fingerprint } else { Some(own) },
            ..self
        }
    }

    pub fn part(&self, name: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.name == name)
    }

    pub fn failed_parts(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.state == PartState::Failed)
    }

    /// The part of the case that is shown, or else the first that has failed.
    pub fn first_failed_part(&self) -> Option<&Part> {
        self.failed_parts().find(|part| part.is_shown).or(self.failed_parts().next())
    }

    pub fn deal(&self) -> Option<&Hands> {
        self.evidence.as_ref()?.deal.as_ref()
    }
}

/// A hash of a program's results, for [`Verdict::fingerprint`]. Only the same build can compare two of them.
pub fn fingerprint(results: impl Hash) -> u64 {
    FnvBuildHasher::default().hash_one(results)
}

impl VerdictKind {
    /// Whether it is worth searching for a small change that makes the program correct.
    pub fn can_be_mended(self) -> bool {
        matches!(self, Self::Wrong | Self::Error | Self::Endless | Self::Unprinted)
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Correct => t!(Correct),
            Self::Unprinted => t!(StatusUnprinted),
            Self::Incomplete => t!(StatusIncomplete),
            Self::Wrong => t!(StatusWrong),
            Self::Error => t!(StatusError),
            Self::Endless => t!(StatusEndless),
            Self::Forbidden => t!(StatusForbidden),
            Self::Untestable => t!(StatusUntestable),
        }
    }
}
