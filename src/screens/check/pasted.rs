//! The text in the field, and the verdict on it.

use crate::checker::output::{self, Analysis, Goal, MAX_BYTES};

/// A browser takes seconds to lay out 2 MB in a text field, so a paste is shown this far only.
pub const SHOWN_LINES: usize = 2000;
const SHOWN_BYTES: usize = 200_000;

/// So much is kept after the checked part of a long text, and shown after the start of a marked line.
const MARGIN_BYTES: usize = 1000;

#[derive(Default)]
pub struct PastedOutput {
    /// What the field shows.
    pub text: String,
    /// The rest of a long paste. While there is one, the field can only be cleared or pasted over.
    pub unshown: String,
    /// Of that very text: an edit takes it away.
    pub report: Option<Analysis>,
}

impl PastedOutput {
    pub fn edit(&mut self, text: String) {
        if text != self.text {
            *self = Self { text, ..Self::default() };
        }
    }

    pub fn check(&mut self, task: Option<Goal>) {
        self.report = Some(output::check_as(&self.whole_text(), task));
    }

    pub fn whole_text(&self) -> String {
        self.text.clone() + &self.unshown
    }

    /// Takes a paste or a file, and of all that an endless loop prints a little more than is checked.
    pub fn checked(text: &str, task: Option<Goal>) -> Self {
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        text.truncate(boundary(&text, MAX_BYTES + MARGIN_BYTES));
        let report = output::check_as(&text, task);
        let start_of = |line| text.split_inclusive('\n').take(line).map(str::len).sum::<usize>();
        let marked = report.line().map_or(0, |line| start_of(line as usize - 1) + MARGIN_BYTES);
        let shown = boundary(&text, start_of(SHOWN_LINES).min(SHOWN_BYTES).max(marked));
        Self { unshown: text.split_off(shown), text, report: Some(report) }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

/// The first place from `at` on where the text can be cut.
fn boundary(text: &str, at: usize) -> usize {
    (at..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len())
}
