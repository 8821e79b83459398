//! Makes text comparable and safe, however people have typed it or wherever they have copied it from.

mod literal;
mod prompt;
pub mod tokens;

pub use literal::{items_of_literal, text_of_literal};
pub use prompt::is_from_prompt;

/// The character that a word processor or a web page means; none if it is invisible.
pub fn plain_char(c: char) -> Option<char> {
    match c {
        '\0' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}' => None,
        '‘' | '’' | '“' | '”' => Some('"'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// In lower case, and without the accents of Slovenian, Turkish and their neighbours.
pub fn unaccented(text: &str) -> String {
    const ACCENTED: &str = "çčćğıöşšüžđáéíóúäâîû";
    const PLAIN: &str = "cccgiossuzdaeiouaaiu";
    let plain =
        |c| ACCENTED.chars().zip(PLAIN.chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    text.replace('İ', "i").to_lowercase().chars().map(plain).collect()
}

/// A program without the invisible characters that a web page, a PDF or Windows has put into it,
/// and without Python's prompts. Its lines keep their numbers. Curly quotes stay, since a string may hold them.
pub fn plain_source(text: &str) -> String {
    let plain = |c| match plain_char(c) {
        Some(' ') if !c.is_ascii() => Some(' '),
        plain => plain.and(Some(c)),
    };
    // Old editors end a file with Ctrl-Z.
    let text =
        text.trim_end().strip_suffix('\u{1a}').map_or(text, |rest| rest.trim_end_matches('\u{1a}'));
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    prompt::without_prompts(text.chars().filter_map(plain).collect())
}

/// For HTML or XML, also inside an attribute.
pub fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}
