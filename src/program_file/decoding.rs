//! Reads bytes as Python does: by a byte-order mark, by a `# coding:` line, or else as UTF-8.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};

use super::refuse_binary;
use crate::i18n::{Phrase, excerpt, t};

pub fn decode(bytes: &[u8]) -> Result<String, Phrase> {
    let (encoding, name, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, length)) => (encoding, Some(encoding.name().into()), &bytes[length..]),
        None => {
            let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
            match declaration(&start).map(|place| &start[place]) {
                Some(name) => (named(name)?, Some(name.to_owned()), bytes),
                None => (UTF_8, None, bytes),
            }
        }
    };
    let (text, has_errors) = encoding.decode_without_bom_handling(bytes);
    refuse_binary(&text)?;
    let line_of = |sign| {
        let before = &text[..text.find(sign).unwrap_or(0)];
        before.replace("\r\n", "\n").split(['\n', '\r']).count()
    };
    match name {
        _ if text.contains('\0') => Err(t!(FileHasZeros, line = line_of('\0'))),
        None if has_errors => Err(t!(FileIsNotUtf8, line = line_of('\u{fffd}'))),
        Some(name) if has_errors => {
            Err(t!(FileIsNotAsDeclared, encoding = name, line = line_of('\u{fffd}')))
        }
        _ => Ok(text.into_owned()),
    }
}

/// Where the name of the encoding stands, by the rule of PEP 263.
fn declaration(text: &str) -> Option<Range<usize>> {
    let mut start = 0;
    for line in text.split_inclusive('\n').take(2) {
        if !line.trim_start().starts_with('#') && !line.trim().is_empty() {
            break;
        }
        for (place, word) in line.match_indices("coding") {
            let Some(rest) = line[place + word.len()..].strip_prefix([':', '=']) else { continue };
            let name = rest.trim_start_matches([' ', '\t']);
            let after =
                name.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_.".contains(c));
            if after.len() < name.len() {
                return Some(start + line.len() - name.len()..start + line.len() - after.len());
            }
        }
        start += line.len();
    }
    None
}

/// Python also spells the usual names with `_` or a further `-`, as in `utf_8` and `latin-1`.
fn named(name: &str) -> Result<&'static Encoding, Phrase> {
    let label = name.to_ascii_lowercase().replace('_', "-");
    // The web reads "ascii" as Windows-1252, which would make up letters for bytes that do not fit.
    if label.starts_with("utf-8-") || label.ends_with("ascii") {
        return Ok(UTF_8);
    }
    let find = |label: &str| Encoding::for_label(label.as_bytes());
    let found = find(&label).or_else(|| find(&label.replace('-', "")));
    found
        .filter(|one| one.is_ascii_compatible())
        .ok_or(t!(UnknownEncoding, encoding = excerpt(name)))
}

/// For a text that is saved as UTF-8, whatever the file that it came from was.
pub fn declaring_utf8(mut text: String) -> String {
    if let Some(place) = declaration(&text).filter(|place| named(&text[place.clone()]) != Ok(UTF_8))
    {
        text.replace_range(place, "utf-8");
    }
    text
}
