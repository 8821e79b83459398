//! Asks Python for changed programs that pass a few cases. `harness/hint/` is the other side.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::python::{Job, Python};
use crate::setup::MAX_PROGRAM_BYTES;

/// In about the microseconds that the work takes in a browser. It is counted, so every machine finds the same.
const MAX_WORK: u32 = 9_000_000;
const MAX_FOUND: usize = 60;
/// For a search that is judged as it goes, and can end early.
const FOUND_AT_A_TIME: usize = 15;

pub struct Search<'a> {
    pub source: &'a str,
    /// Of the error, if there is one.
    line: Option<u32>,
    pub python: &'a Python,
    /// How far the search has come. It has nothing once it is over.
    progress: Option<Progress>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Progress {
    tried: u32,
    work: u32,
}

/// `R` is what the changed program has given on the sieve's cases, where only Rust can judge that.
#[derive(Deserialize)]
pub struct Candidate<R = ()> {
    pub source: String,
    #[serde(default)]
    pub is_partial: bool,
    pub results: Option<R>,
}

impl<R> Candidate<R> {
    pub fn without_results(self) -> Candidate {
        Candidate { source: self.source, is_partial: self.is_partial, results: None }
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename = "hint")]
struct Request<'a, S> {
    source: &'a str,
    line: Option<u32>,
    sieve: S,
    /// What earlier jobs have done. Only a search for a single change can go on from there.
    start: Progress,
    max_changes: u8,
    max_work: u32,
    max_found: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line<R> {
    Working,
    Found(Candidate<R>),
    /// It has found as many as it was asked for, and could go on.
    Paused(Progress),
}

impl<'a> Search<'a> {
    pub fn new(source: &'a str, line: Option<u32>, python: &'a Python) -> Self {
        Self { source, line, python, progress: Some(Progress::default()) }
    }

    /// The sieve says which cases a changed program has to pass. The likeliest changes come first.
    pub async fn sift<R: DeserializeOwned>(
        &self,
        sieve: impl Serialize,
        max_changes: u8,
    ) -> Vec<Candidate<R>> {
        self.ask(sieve, Progress::default(), max_changes, MAX_FOUND).await.0
    }

    /// The next few single changes, or nothing once the search is over.
    pub async fn sift_some<R: DeserializeOwned>(
        &mut self,
        sieve: impl Serialize,
    ) -> Option<Vec<Candidate<R>>> {
        let start = self.progress?;
        let (found, end) = self.ask(sieve, start, 1, FOUND_AT_A_TIME).await;
        self.progress = end.filter(|end| start.work < end.work && end.work < MAX_WORK);
        Some(found)
    }

    /// For a program that Python cannot read: the changes after which it can.
    pub async fn readable(&self) -> Vec<Candidate> {
        self.sift((), 1).await
    }

    async fn ask<R: DeserializeOwned>(
        &self,
        sieve: impl Serialize,
        start: Progress,
        max_changes: u8,
        max_found: usize,
    ) -> (Vec<Candidate<R>>, Option<Progress>) {
        let Self { source, line, .. } = *self;
        let request =
            Request { source, line, sieve, start, max_changes, max_work: MAX_WORK, max_found };
        let (mut found, mut end) = (Vec::new(), None);
        for line in self.python.run(Job::new(&request)).await.values() {
            match line {
                Line::Found(one) if one.source.len() <= MAX_PROGRAM_BYTES => found.push(one),
                Line::Paused(progress) => end = Some(progress),
                _ => {}
            }
        }
        found.truncate(MAX_FOUND);
        (found, end)
    }
}
