//! What Python is asked about a program and an exercise, and what it answers. `harness/exercise/` is the other side.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Exercise;
use crate::checker::fingerprint;
use crate::python::{Failure, Job, Limit, Python};

/// A case that runs for longer is endless.
pub const MANY_LINES: u32 = 20_000_000;
/// Enough for nearly every case, so that only a suspect gets the whole budget.
pub const FEW_LINES: u32 = 100_000;
pub const SEED: u64 = 42;

pub struct Answer<'a> {
    pub exercise: &'a Exercise,
    pub source: &'a str,
    pub seed: u64,
    /// The teacher's own solution may use the names that are forbidden.
    pub forbids: bool,
    pub python: &'a Python,
}

#[derive(Default, Serialize)]
pub struct Request {
    /// The cases to run, in this order. If it is empty, all run.
    pub chosen: Vec<usize>,
    /// The budget of each case.
    pub lines: u32,
    /// After a case has reached a limit, its part goes on with the shorter cases.
    pub seeks_shorter: bool,
    /// The chosen case runs after the earlier cases that make it fail.
    pub finds_cause: bool,
    pub wants_evidence: bool,
}

/// Why no case has been run.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    Unreadable(Failure),
    Forbidden {
        name: String,
        line: u32,
    },
    /// With the text that has them again.
    GivenLinesAreGone(String),
    #[serde(skip)]
    PythonStopped(Failure),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    Working,
    Results(Results),
    #[serde(untagged)]
    Refusal(Refusal),
}

#[derive(Debug, Deserialize)]
pub struct Results {
    /// By the number of the part, as text: the name that is wanted, and a similar one that the program has.
    missing: BTreeMap<String, (String, Option<String>)>,
    pub skipped: Vec<SkippedStatement>,
    /// The program's own functions and classes in whose place the tests use the teacher's.
    pub replaced: Vec<String>,
    pub misses: Vec<Miss>,
    pub evidence: Option<CaseProgram>,
}

#[derive(Debug, Deserialize)]
pub struct SkippedStatement {
    pub line: u32,
    pub failure: Failure,
}

/// A case that the program has not passed. All after `lacks_input` comes only with evidence.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Miss {
    pub case: usize,
    /// The same for two programs that fail on this case in the same way.
    key: u32,
    pub failure: Option<Failure>,
    pub lacks_input: bool,
    /// A literal for each of the case's expected values, or nothing for a variable that does not exist.
    pub found: Vec<Option<String>>,
    pub differs: Vec<bool>,
    pub printed: String,
    pub assertion: Option<Assertion>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Assertion {
    /// The statement of the test, and Python's message.
    pub code: String,
    pub text: String,
    /// In the text of the tests.
    pub line: Option<u32>,
    pub values: Option<[String; 2]>,
    /// Which of the values does not come from the student's code, if that is certain.
    pub expected: Option<usize>,
}

/// The chosen cases as a program for plain Python, and as a run to record.
#[derive(Debug, Deserialize)]
pub struct CaseProgram {
    pub program: String,
    pub source: String,
    pub calls: Option<Vec<String>>,
    pub answers: Vec<String>,
    /// The cases that have run before the last.
    pub earlier: Vec<usize>,
}

impl Answer<'_> {
    pub async fn ask(&self, request: Request) -> Result<Results, Refusal> {
        #[derive(Serialize)]
        #[serde(tag = "kind", rename = "exercise")]
        struct Whole<'a> {
            exercise: &'a Exercise,
            source: &'a str,
            seed: u64,
            forbids: bool,
            #[serde(flatten)]
            request: Request,
        }
        let Self { exercise, source, seed, forbids, .. } = *self;
        let reply =
            self.python.run(Job::new(&Whole { exercise, source, seed, forbids, request })).await;
        // A program can write a reply of its own.
        let is_known = |case: &usize| *case < exercise.cases.len();
        let is_sound = |results: &Results| {
            let earlier = results.evidence.iter().flat_map(|evidence| &evidence.earlier);
            results.misses.iter().map(|miss| &miss.case).chain(earlier).all(is_known)
        };
        match reply.values().find(|line| !matches!(line, Line::Working)) {
            Some(Line::Results(results)) if is_sound(&results) => Ok(results),
            Some(Line::Refusal(refusal)) => Err(refusal),
            _ => Err(Refusal::PythonStopped(reply.failure())),
        }
    }
}

impl Results {
    pub fn missing(&self, part: usize) -> Option<&(String, Option<String>)> {
        self.missing.get(&part.to_string())
    }

    pub fn are_all_right(&self) -> bool {
        self.misses.is_empty() && self.missing.is_empty()
    }

    pub fn fingerprint(&self) -> u64 {
        let misses = self.misses.iter().map(|miss| (miss.case, miss.key)).collect_vec();
        fingerprint((misses, self.missing.keys().collect_vec()))
    }
}

impl Miss {
    pub fn limit(&self) -> Option<Limit> {
        if let Some(Failure::Limit { limit, .. }) = self.failure { Some(limit) } else { None }
    }
}
