//! Runs listings in a real `python3`, for the tests of the screens that show them.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Listing, Programs};
use crate::testing::python;

pub const LANGUAGES: [&str; 3] = ["en", "sl", "tr"];
/// Names that would break a program if they were put into it carelessly.
pub const AWKWARD_NAMES: [&str; 11] = [
    "Çağrı",
    "class",
    r#"a"b'c"#,
    r"back\n\",
    "{x} %s",
    "seed(42)",
    "print",
    "deck",
    "Pavel at the end:",
    "Card: 1",
    "a # @seed",
];

pub fn programs() -> Programs {
    let files = std::fs::read_dir("src/listings").unwrap().map(|file| file.unwrap().path());
    let name = |path: &std::path::Path| path.file_stem().unwrap().to_str().unwrap().to_string();
    let programs = files.filter(|path| path.extension().is_some_and(|ending| ending == "py"));
    let files = std::fs::read_dir("src/tasks/gallery").unwrap().map(|file| file.unwrap().path());
    let samples = files.filter(|path| path.extension().is_some_and(|ending| ending == "exercise"));
    let named = programs
        .map(|path| (name(&path), path))
        .chain(samples.map(|path| (format!("gallery-{}", name(&path)), path)));
    named.map(|(name, path)| (name, std::fs::read_to_string(path).unwrap())).collect()
}

/// A program as its file has it, with no data filled in.
pub fn as_written(name: &'static str) -> String {
    Listing::new(name, &programs()).text()
}

/// What each job's `program` prints; with a `transcript`, what its doctest reports, and then its `piles`.
pub fn run(jobs: &[Value]) -> Vec<String> {
    let arguments = ["-X", "utf8", "src/listings/testing/run_listings.py"];
    let printed: Vec<String> =
        serde_json::from_str(&python(&arguments, &json!(jobs).to_string())).unwrap();
    assert_eq!(printed.len(), jobs.len());
    printed
}

#[derive(Deserialize)]
pub struct ListingTrace {
    /// In the order in which the lines have finished.
    pub events: Vec<TracedLine>,
    pub printed: String,
}

#[derive(Deserialize)]
pub struct TracedLine {
    /// Counted from 0.
    pub line: usize,
    /// Those of its function and of the caller, after the line.
    pub variables: BTreeMap<String, String>,
    /// How many characters have been printed by then.
    pub printed: usize,
}

/// Traces the last of each job's `sources`, of which the first is the listing. It reports the
/// `variables`, and does not look into the functions that are `skipped`.
pub fn trace(jobs: &[Value]) -> Vec<ListingTrace> {
    let arguments = ["-X", "utf8", "src/listings/testing/trace_listings.py"];
    let traces: Vec<ListingTrace> =
        serde_json::from_str(&python(&arguments, &json!(jobs).to_string())).unwrap();
    assert_eq!(traces.len(), jobs.len());
    traces
}

impl Listing {
    /// The lit lines that Python runs, which blank ones are not.
    pub fn lit_lines(&self) -> BTreeSet<usize> {
        let is_lit =
            |&place: &usize| self.lines[place].is_lit && !self.lines[place].code.trim().is_empty();
        (0..self.lines.len()).filter(is_lit).collect()
    }
}

/// The lines up to the one by which all of `wanted` have run.
#[track_caller]
pub fn take_until_all_ran<'a>(
    events: &mut &'a [TracedLine],
    mut wanted: BTreeSet<usize>,
) -> &'a [TracedLine] {
    let last = events.iter().position(|event| {
        wanted.remove(&event.line);
        wanted.is_empty()
    });
    let Some(last) = last else { panic!("the lines {wanted:?} are lit, but do not run") };
    events.split_off(..=last).unwrap()
}
