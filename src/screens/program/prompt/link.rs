//! What was typed during a run, as the link keys `input` and `prompt`.

use crate::python::trace::Recording;
use crate::setup::{LinkReader, MAX_LINK_BYTES, Query};

/// For the language, the theme and the other keys that the page adds to a link.
const OTHER_BYTES: usize = 200;

#[derive(Clone, Default)]
pub struct Typed {
    pub(super) answers: Vec<String>,
    pub(super) lines: Vec<String>,
    /// An empty `prompt` asks for the cursor to be put there.
    pub(super) wants_focus: bool,
}

impl Typed {
    pub fn read(link: &mut LinkReader) -> Self {
        let mut read =
            |key| link.read(key, |text| Ok(Vec::from_iter(text.lines().map(String::from))));
        let (answers, lines) = (read("input").unwrap_or_default(), read("prompt"));
        let wants_focus = lines.as_ref().is_some_and(Vec::is_empty);
        Self { answers, lines: lines.unwrap_or_default(), wants_focus }
    }

    pub(super) fn of(recording: &Recording) -> Self {
        let Recording { answers, lines, .. } = recording.clone();
        Self { answers, lines, wants_focus: false }
    }

    pub(super) fn is_in(&self, recording: &Recording) -> bool {
        (&self.answers, &self.lines) == (&recording.answers, &recording.lines)
    }

    /// A link that is too long opens nothing, so it rather goes without what was typed.
    pub(super) fn add_to(&self, link: Query) -> Query {
        let whole = link
            .clone()
            .with_some("input", joined(&self.answers))
            .with_some("prompt", joined(&self.lines));
        if whole.to_string().len() + OTHER_BYTES <= MAX_LINK_BYTES { whole } else { link }
    }
}

/// Only an empty last line needs a line break after it.
fn joined(lines: &[String]) -> Option<String> {
    Some(lines.join("\n") + if lines.last()?.is_empty() { "\n" } else { "" })
}
