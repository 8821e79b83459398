//! Turns a file's bytes into a program, in the same way wherever the file has come from.

mod decoding;
mod notebook;
#[cfg(test)]
mod tests;
mod web_page;

pub use decoding::declaring_utf8;

use crate::checker::output::is_binary;
use crate::i18n::{Phrase, t};
use crate::plain_text::plain_source;
use crate::setup::MAX_PROGRAM_BYTES;
use crate::ui::files::{FileKind, MAX_FILE_BYTES, PickedFile};

/// The program of a file that was picked or dropped, or why it has none.
pub fn read_picked(file: &PickedFile) -> Result<String, Phrase> {
    read(&file.path, file.bytes.as_deref().ok_or(t!(UnreadableFile))?)
}

/// The same for a teacher's exercise, which has a limit of its own.
pub fn read_any_size(file: &PickedFile) -> Result<String, Phrase> {
    text_of(&file.path, file.bytes.as_deref().ok_or(t!(UnreadableFile))?)
}

pub fn read(path: &str, bytes: &[u8]) -> Result<String, Phrase> {
    let source = text_of(path, bytes)?;
    if source.len() <= MAX_PROGRAM_BYTES { Ok(source) } else { Err(t!(ProgramTooLong)) }
}

fn text_of(path: &str, bytes: &[u8]) -> Result<String, Phrase> {
    let kind = FileKind::of(path);
    if bytes.len() > MAX_FILE_BYTES {
        return Err(t!(FileTooLarge, n = MAX_FILE_BYTES >> 20));
    }
    let text = decoding::decode(bytes)?;
    let text = match notebook::code(&text) {
        Some(code) => code,
        None if kind == FileKind::Notebook => return Err(t!(NotebookIsDamaged)),
        None if kind == FileKind::WebPage => web_page::text(&text),
        None => text,
    };
    Ok(plain_source(&text))
}

/// Refuses a picture or a document, whose bytes would otherwise be blamed on their encoding.
fn refuse_binary(text: &str) -> Result<(), Phrase> {
    if is_binary(text) { Err(t!(NotAProgram)) } else { Ok(()) }
}
