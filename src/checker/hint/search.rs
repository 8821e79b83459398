//! Asks Python for changed programs that pass a few cases. `harness/hint/` is the other side.

use serde::{Deserialize, Serialize};

use crate::python::{Job, Python};
use crate::setup::MAX_PROGRAM_BYTES;

/// In about the microseconds that the work takes in a browser. It is counted, so every machine finds the same.
const MAX_WORK: u32 = 9_000_000;
const MAX_FOUND: usize = 60;

pub struct Search<'a> {
    pub source: &'a str,
    /// Of the error, if there is one.
    pub line: Option<u32>,
    pub python: &'a Python,
}

#[derive(Deserialize)]
pub struct Candidate {
    pub source: String,
    #[serde(default)]
    pub is_partial: bool,
    /// Of a program of War, on each of the sieve's deals.
    pub printed: Option<Vec<String>>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename = "hint")]
struct Request<'a, S> {
    source: &'a str,
    line: Option<u32>,
    sieve: S,
    max_changes: u8,
    max_work: u32,
    max_found: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    Working,
    Found(Candidate),
}

impl Search<'_> {
    /// The sieve says which cases a changed program has to pass. The likeliest changes come first.
    pub async fn sift(&self, sieve: impl Serialize, max_changes: u8) -> Vec<Candidate> {
        let Self { source, line, .. } = *self;
        let request =
            Request { source, line, sieve, max_changes, max_work: MAX_WORK, max_found: MAX_FOUND };
        let reply = self.python.run(Job::new(&request)).await;
        self.python.show_progress(1, 2);
        let found = reply
            .values()
            .filter_map(|line| if let Line::Found(one) = line { Some(one) } else { None });
        found.filter(|one| one.source.len() <= MAX_PROGRAM_BYTES).take(MAX_FOUND).collect()
    }

    /// For a program that Python cannot read: the changes after which it can.
    pub async fn readable(&self) -> Vec<Candidate> {
        self.sift((), 1).await
    }
}
