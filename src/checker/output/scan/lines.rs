//! Walks a text line by line.

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    /// The line without the spaces at its end.
    pub text: &'a str,
    /// The line and all the text after it, for reading a list that a terminal has wrapped.
    pub onwards: &'a str,
}

pub struct LineReader<'a> {
    rest: &'a str,
    number: u32,
}

impl<'a> LineReader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0 }
    }

    /// The number of the line that was read last, counted from 1.
    pub fn number(&self) -> u32 {
        self.number
    }
}

impl<'a> Iterator for LineReader<'a> {
    type Item = TextLine<'a>;

    fn next(&mut self) -> Option<TextLine<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let onwards = self.rest;
        let (text, rest) = onwards.split_once('\n').unwrap_or((onwards, ""));
        self.rest = rest;
        self.number += 1;
        Some(TextLine { text: text.trim_end(), onwards })
    }
}
