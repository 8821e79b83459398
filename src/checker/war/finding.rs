//! What a test of War has found, before it is put into words.

use super::run::{ItemHands, Run};
use crate::checker::mistakes::Hands;
use crate::python::Failure;

#[derive(Debug)]
pub enum Finding {
    Unreadable(Failure),
    Right {
        tried: Tried,
        /// A line with words that is printed after the last hands, such as who wins.
        closing_words: Option<String>,
    },
    /// The lists end right on every deal, but this one does not print them last.
    Unprinted {
        tried: Tried,
        case: Case,
        text: CaseText,
    },
    Faulty {
        case: Case,
        text: CaseText,
        cause: Option<Cause>,
        fingerprint: Option<u64>,
    },
    Untestable {
        obstacle: Obstacle,
        /// The student's text with the given dealing lines.
        mended: Option<String>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Tried {
    pub deals: usize,
    /// The program has dealt them itself.
    pub are_own: bool,
}

/// One run, as the rules play it and as the program does.
#[derive(Clone, Debug)]
pub struct Case {
    pub run: Run,
    /// A program can fail before it deals, or with a deal that the judge does not know.
    pub deal: Option<Hands>,
    pub found: Option<Found>,
    pub failure: Option<Failure>,
}

/// The program that was run for a case.
#[derive(Debug)]
pub struct CaseText {
    pub text: String,
    /// The same with a call that sets the seed.
    pub seeded: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub hands: ItemHands,
    pub source: FoundIn,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FoundIn {
    /// With the printed line of each hand.
    Output([String; 2]),
    Variables([String; 2]),
}

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub enum Cause {
    /// By its name in the table of mistakes.
    Mistake(&'static str),
    OtherTask,
    FixedSix,
}

/// Why the judge cannot know whether a program is right.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// Nothing looks like two dealt hands.
    NoDeal,
    /// The dealing lines, which start here, are never run.
    NeverDeals {
        line: u32,
    },
    CardsAreNotNumbers,
    /// More than one pair of lists could be the deal, or nothing shows that the only pair is.
    UnclearDeal,
    /// The program prints the same hands whatever it is dealt.
    IgnoresDeal,
    FewDeals {
        count: usize,
    },
    NoTies,
    NeedsInput {
        line: u32,
    },
    /// The result is neither printed nor held as numbers.
    UnreadableResult,
    /// A run has gone wrong, but the same run did not go wrong again.
    Unrepeatable,
    TooSlow,
    PythonStopped(Failure),
}

impl From<Obstacle> for Finding {
    fn from(obstacle: Obstacle) -> Self {
        Self::Untestable { obstacle, mended: None }
    }
}
