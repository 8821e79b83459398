//! Turns what was pasted into plain text.

use std::iter::Peekable;
use std::str::Chars;

use crate::plain_text::plain_char;

const ESCAPE: char = '\u{1b}';

/// Gives plain characters without a terminal's colours, in the lines that a text field would show.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' if chars.peek() == Some(&'\n') => {}
            '\r' | '\n' => tidied.push('\n'),
            ESCAPE => skip_terminal_code(&mut chars),
            _ => tidied.extend(plain_char(c)),
        }
    }
    tidied
}

/// Skips what follows the escape character in a code such as `[1;32m`.
fn skip_terminal_code(chars: &mut Peekable<Chars>) {
    while chars.next_if(|c| "[;?".contains(*c) || c.is_ascii_digit()).is_some() {}
    chars.next_if(char::is_ascii_alphabetic);
}

/// The lines that end within the first `bytes`.
pub fn whole_lines(text: &str, bytes: usize) -> &str {
    let end = text.as_bytes()[..bytes].iter().rposition(|&byte| byte == b'\n' || byte == b'\r');
    &text[..end.unwrap_or(0)]
}

/// The number of the first line after this one that has a letter.
pub fn first_words_after(text: &str, line: u32) -> Option<u32> {
    let mut later = (1..).zip(text.lines()).skip(line as usize);
    later.find(|(_, text)| text.contains(char::is_alphabetic)).map(|(number, _)| number)
}

/// Whether this is a picture, a `.docx` or the like, read as if it were text. Zeros do not count,
/// since UTF-16 without its mark is full of them.
pub fn is_binary(text: &str) -> bool {
    const CHARS_LOOKED_AT: usize = 4096;
    /// Compressed data has a control character in every ten, and a terminal's text hardly any.
    const CHARS_PER_CONTROL: usize = 25;
    let start = || text.chars().take(CHARS_LOOKED_AT).filter(|&c| c != '\0');
    let controls = start().filter(|&c| c < ' ' && !"\t\n\r\u{1b}".contains(c)).count();
    let is_document = ["%PDF-", "{\\rtf", "PK\u{3}\u{4}"].iter().any(|mark| text.starts_with(mark));
    is_document || (controls > 2 && controls * CHARS_PER_CONTROL > start().count())
}
