//! What Python is asked about a program of War, and what it answers. `harness/war/` is the other side.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::finding::Obstacle;
use crate::checker::mistakes::{Goal, Hands};
use crate::checker::output::text;
use crate::python::{Failure, Job, Limit, Python};

/// Enough for any usual program. A run that has to show that it is endless gets far more.
pub const FEW_PASSES: u32 = 40_000;
pub const MANY_PASSES: u32 = 3_000_000;
/// All runs of a job together may make this many passes of their loops.
const MAX_JOB_PASSES: u32 = 12_000_000;

// The harness keeps to smaller bounds, but a program can write a reply of its own.
const MAX_PRINTED_BYTES: usize = 50_000;
const MAX_LISTS: usize = 200;
const MAX_LOOKS: usize = 100;
pub const MAX_ITEMS: usize = 120;
const MAX_TEXT_BYTES: usize = 250;

pub struct Program<'a> {
    pub source: &'a str,
    pub goal: Goal,
    pub python: &'a Python,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Run {
    pub seed: u64,
    /// They go on the dealing lines. Without them the program deals by itself.
    pub hands: Option<Hands>,
}

#[derive(Default, Serialize)]
pub struct Request {
    pub runs: Vec<Run>,
    pub max_passes: u32,
    /// Otherwise the first error ends the job, as the first limit always does.
    pub expects_errors: bool,
    pub wants_lists: bool,
    /// The lines before which the program's lists are looked at; all lines if it is empty.
    pub looks: Option<Vec<u32>>,
    /// This run is made first, from the very text that a student would be given.
    pub evidence: Option<EvidenceRequest>,
    pub mend: Option<Mend>,
}

#[derive(Serialize)]
pub struct EvidenceRequest {
    #[serde(flatten)]
    pub run: Run,
    pub max_passes: u32,
}

/// Asks for the text with the given dealing lines. The play starts at `line`, with its hands under `names`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Mend {
    pub line: Option<u32>,
    pub names: Vec<String>,
}

#[derive(Default)]
pub struct Answer {
    pub unreadable: Option<Failure>,
    pub dealing_lines: Option<DealingLines>,
    pub mended: Option<String>,
    pub evidence: Option<RunAsText>,
    /// Of the first few runs, or of all.
    pub outcomes: Vec<Outcome>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    Unreadable(Failure),
    DealingLines(Option<DealingLines>),
    Mended(Option<String>),
    Evidence(RunAsText),
    Outcomes(Vec<Outcome>),
}

#[derive(Clone, Copy, Deserialize)]
pub struct DealingLines {
    pub line: u32,
    /// They assign to `peter` and `pavel`.
    pub are_named: bool,
}

#[derive(Deserialize)]
pub struct RunAsText {
    pub text: String,
    /// The same with a call that sets the seed.
    pub seeded_text: String,
    pub outcome: Outcome,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Outcome {
    pub failure: Option<Failure>,
    pub printed: String,
    pub passes: u32,
    /// The line of the first `input()` whose answer the program makes use of.
    pub question_line: Option<u32>,
    /// It has used chance that no seed decides.
    pub used_system_chance: bool,
    /// What the program's own dealing lines have given.
    pub dealt: Option<[Vec<Item>; 2]>,
    pub lists: Option<Vec<HeldList>>,
    pub looks: Vec<Look>,
}

/// A list, deque or tuple that the program holds.
#[derive(Deserialize)]
pub struct HeldList {
    /// It tells apart lists of one name, and is empty at the top level.
    pub scope: String,
    pub name: String,
    /// It is the same for two names of one list.
    pub identity: Option<u64>,
    pub items: Vec<Item>,
}

/// The lists that the program holds just before it runs a line.
#[derive(Deserialize)]
pub struct Look {
    pub line: u32,
    pub is_in_loop: bool,
    pub lists: Vec<HeldList>,
}

#[derive(Clone, Debug, Hash, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Item {
    Card(i32),
    /// As Python writes it.
    Other(String),
}

impl Program<'_> {
    /// Fails if Python has stopped before it could answer, so that nothing is known of the run.
    pub async fn ask(&self, request: Request) -> Result<Answer, Obstacle> {
        #[derive(Serialize)]
        struct Whole<'a> {
            kind: &'a str,
            source: &'a str,
            max_total_passes: u32,
            #[serde(flatten)]
            request: &'a Request,
        }
        let max_total_passes = MAX_JOB_PASSES;
        let whole = Whole { kind: "war", source: self.source, max_total_passes, request: &request };
        let reply = self.python.run(Job::new(&whole)).await;
        let mut answer = Answer::default();
        for line in reply.values() {
            match line {
                Line::Unreadable(failure) => answer.unreadable = Some(failure),
                Line::DealingLines(lines) => answer.dealing_lines = lines,
                Line::Mended(text) => answer.mended = text,
                Line::Evidence(run) => {
                    answer.evidence = Some(RunAsText { outcome: run.outcome.bounded(), ..run });
                }
                Line::Outcomes(some) => {
                    answer.outcomes.extend(some.into_iter().map(Outcome::bounded))
                }
            }
        }
        answer.outcomes.truncate(request.runs.len());
        let lacks_runs = answer.outcomes.is_empty() && !request.runs.is_empty();
        let lacks_evidence = answer.evidence.is_none() && request.evidence.is_some();
        if answer.unreadable.is_some()
            || !(lacks_evidence || lacks_runs && request.evidence.is_none())
        {
            return Ok(answer);
        }
        Err(match reply.failure() {
            Failure::Limit { limit: Limit::Time, .. } => Obstacle::TooSlow,
            failure => Obstacle::PythonStopped(failure),
        })
    }
}

impl Outcome {
    fn bounded(mut self) -> Self {
        cut(&mut self.printed, MAX_PRINTED_BYTES);
        self.printed = text::tidy(&self.printed);
        self.looks.truncate(MAX_LOOKS);
        for lists in self.lists.iter_mut().chain(self.looks.iter_mut().map(|look| &mut look.lists))
        {
            lists.truncate(MAX_LISTS);
            lists.iter_mut().for_each(HeldList::bound);
        }
        self
    }

    pub fn held_lists(&self) -> &[HeldList] {
        self.lists.as_deref().unwrap_or_default()
    }

    pub fn has_reached_limit(&self) -> bool {
        matches!(self.failure, Some(Failure::Limit { .. }))
    }
}

impl HeldList {
    fn bound(&mut self) {
        self.items.truncate(MAX_ITEMS);
        for item in &mut self.items {
            if let Item::Other(text) = item {
                cut(text, MAX_TEXT_BYTES);
                // `(6, 2)` and `[6, 2]` are the same mistake.
                *text = text.replace('(', "[").replace(')', "]");
            }
        }
        cut(&mut self.scope, MAX_TEXT_BYTES);
        cut(&mut self.name, MAX_TEXT_BYTES);
    }
}

impl Item {
    pub fn card(&self) -> Option<u8> {
        if let Self::Card(number) = self { u8::try_from(*number).ok() } else { None }
    }

    /// Whether it may be a card in a form that the judge cannot read, such as `'six'` or `K`.
    pub fn is_foreign(&self) -> bool {
        matches!(self, Self::Other(text) if text != "None" && text.contains(char::is_alphabetic))
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Card(number) => number.fmt(f),
            Self::Other(text) => text.fmt(f),
        }
    }
}

/// Both seats' lists, which in a wrong program may hold more than cards.
pub type ItemHands = [Vec<Item>; 2];

pub fn items_of(hands: &Hands) -> ItemHands {
    hands.each_ref().map(|hand| hand.iter().map(|&card| Item::Card(card.into())).collect())
}

/// Gives nothing unless every item is a card.
pub fn cards_of([first, second]: [&[Item]; 2]) -> Option<Hands> {
    let cards = |items: &[Item]| items.iter().map(Item::card).collect::<Option<_>>();
    Some([cards(first)?, cards(second)?])
}

pub fn cut(text: &mut String, bytes: usize) {
    let end = (0..=bytes.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    text.truncate(end.unwrap_or(0));
}
