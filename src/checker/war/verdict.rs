//! What a test says about a program.

use strum::{IntoStaticStr, VariantArray};

use crate::checker::classes::{Check, Report};
use crate::checker::mistakes::Hands;
use crate::python::Failure;
use crate::setup::Keyword;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Correct {
        /// A line with words that is printed after the last hands, such as who wins.
        closing_words: Option<String>,
    },
    /// The play is right. `found` is what the first deal without its result has printed last.
    Unprinted(Case),
    /// It is `wrong`, `error` or `endless`, by the case's failure.
    Faulty {
        case: Case,
        cause: Option<Cause>,
    },
    /// Python cannot read the program, or it stops before any deal has gone in.
    Broken(Failure),
    Untestable(Obstacle),
    Classes(Report),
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
    Untestable,
}

/// One deal, as the rules play it and as the program does.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub deal: Hands,
    pub expected: Hands,
    pub found: Option<Found>,
    pub failure: Option<Failure>,
    /// The line of an `input()` whose empty answer the program has used.
    pub question_line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// Each item as Python writes it, since a wrong hand can hold more than cards.
    pub hands: [Vec<String>; 2],
    /// The variables that hold them. Printed hands have none.
    pub names: Option<[String; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// By its name in the table of mistakes.
    Mistake(&'static str),
    OtherTask,
    FixedSix,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// There is no `peter` and `pavel` to put a deal into.
    NoHands,
    /// An error on this line comes from the empty `input()`.
    NeedsInput { line: Option<u32> },
}

impl Verdict {
    pub fn kind(&self) -> VerdictKind {
        match (self, self.failure()) {
            (Self::Correct { .. }, _) => VerdictKind::Correct,
            (Self::Unprinted(_), _) => VerdictKind::Unprinted,
            (Self::Untestable(_), _) => VerdictKind::Untestable,
            (Self::Classes(report), _) if report.passed() == Check::ALL.len() => {
                VerdictKind::Correct
            }
            (Self::Classes(report), _) if report.failures().count() == 0 => VerdictKind::Incomplete,
            (_, None) => VerdictKind::Wrong,
            (_, Some(Failure::Limit { .. })) => VerdictKind::Endless,
            (_, Some(Failure::Error(_) | Failure::Crash)) => VerdictKind::Error,
        }
    }

    /// From 0 to 100, for a gradebook.
    pub fn score(&self) -> u8 {
        match self {
            Self::Correct { .. } => 100,
            Self::Unprinted(_) => 80,
            Self::Classes(report) => {
                (100.0 * report.passed() as f32 / Check::ALL.len() as f32).round() as u8
            }
            Self::Faulty { .. } | Self::Broken(_) | Self::Untestable(_) => 0,
        }
    }

    /// The value of `data-mistake`. The mistakes in classes belong to their checks.
    pub fn mistake(&self) -> Option<&'static str> {
        let Self::Faulty { cause, .. } = self else { return None };
        Some(match (*cause)? {
            Cause::Mistake(name) => name,
            Cause::OtherTask => "other-task",
            Cause::FixedSix => "fixed-six",
        })
    }

    pub fn case(&self) -> Option<&Case> {
        match self {
            Self::Unprinted(case) | Self::Faulty { case, .. } => Some(case),
            _ => None,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Broken(failure) => Some(failure),
            _ => self.case()?.failure.as_ref(),
        }
    }

    /// The line at fault. Where a limit has struck says nothing about the cause.
    pub fn line(&self) -> Option<u32> {
        match (self, self.failure()) {
            (Self::Untestable(Obstacle::NeedsInput { line }), _) => *line,
            (Self::Classes(report), _) => report.failures().find_map(|(_, evidence)| evidence.line),
            (_, Some(Failure::Error(error))) => error.line,
            _ => None,
        }
    }
}
