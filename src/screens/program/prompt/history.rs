//! The lines that were entered, which the arrow keys bring back.

#[derive(Default)]
pub struct History {
    lines: Vec<String>,
    /// The line that is in the field, and what was there before the first was brought back.
    recalled: Option<(usize, String)>,
}

impl History {
    pub fn add(&mut self, line: &str) {
        self.recalled = None;
        if !line.trim().is_empty() && self.lines.last().is_none_or(|last| last != line) {
            self.lines.push(line.into());
        }
    }

    /// The new text of a field that has `text`.
    pub fn recall(&mut self, earlier: bool, text: String) -> String {
        let (index, draft) = self.recalled.take().unwrap_or((self.lines.len(), text));
        let index = if earlier { index.saturating_sub(1) } else { index + 1 };
        let Some(line) = self.lines.get(index) else { return draft };
        self.recalled = Some((index, draft));
        line.clone()
    }
}
