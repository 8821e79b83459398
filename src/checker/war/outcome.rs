//! What Python reports about one deal. `harness/play.py` writes it.

use serde::Deserialize;

use crate::checker::output::text;
use crate::python::{Failure, PythonError};

// The harness keeps to smaller bounds, but a program can write a reply of its own.
const MAX_PRINTED_BYTES: usize = 130_000;
const MAX_LISTS: usize = 200;
const MAX_ITEMS: usize = 120;
const MAX_TEXT_BYTES: usize = 250;

#[derive(Default, Deserialize)]
pub struct Outcome {
    #[serde(default)]
    pub has_dealt: bool,
    pub failure: Option<Failure>,
    /// The line of the last `input()`, if the program makes use of its answer.
    pub question_line: Option<u32>,
    #[serde(default)]
    pub printed: String,
    #[serde(default)]
    pub lists: Vec<HeldList>,
}

/// A list, deque or tuple at the end of the program, or at a function's first or last return.
#[derive(Deserialize)]
pub struct HeldList {
    /// It tells apart lists of one name, and is empty at the top level.
    pub scope: String,
    pub name: String,
    pub items: Vec<String>,
}

impl Outcome {
    pub fn tidied(mut self) -> Self {
        cut(&mut self.printed, MAX_PRINTED_BYTES);
        self.printed = text::tidy(&self.printed);
        self.lists.truncate(MAX_LISTS);
        for list in &mut self.lists {
            list.items.truncate(MAX_ITEMS);
            for text in list.items.iter_mut().chain([&mut list.scope, &mut list.name]) {
                cut(text, MAX_TEXT_BYTES);
            }
        }
        self
    }

    /// Whether the program has failed for want of a real answer to its `input()`.
    pub fn needs_input(&self) -> bool {
        self.question_line.is_some()
            && match &self.failure {
                Some(Failure::Error(error)) => is_about_empty_text(error, self.has_dealt),
                // It asks again and again, or plays again until it is told to stop.
                Some(Failure::Limit { .. }) => true,
                Some(Failure::Crash) | None => false,
            }
    }
}

fn is_about_empty_text(error: &PythonError, has_dealt: bool) -> bool {
    const SIGNS: [&str; 4] = ["''", "got 0", "string index", "EOF"];
    // Before the deal, an empty answer may also have left the program without cards.
    SIGNS.iter().any(|sign| error.text.contains(sign))
        || (!has_dealt && ["IndexError", "ValueError"].contains(&error.kind.as_str()))
}

pub fn cut(text: &mut String, bytes: usize) {
    let end = (0..=bytes.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    text.truncate(end.unwrap_or(0));
}
