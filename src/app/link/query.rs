//! The `key=value&key=value` syntax that fragments, query strings and saved settings share.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Commas and slashes stay, so that `hands=6,1/2,6` can be read and edited.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b',').remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b':');

pub fn pairs(text: &str) -> impl Iterator<Item = (String, String)> {
    text.trim_start_matches(['?', '#']).split('&').filter(|pair| !pair.is_empty()).map(|pair| {
        // Editors of course sites are apt to escape the ampersand once too often.
        let pair = pair.trim_start_matches("amp;");
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        (decode(key), decode(value))
    })
}

pub fn join<'a>(pairs: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let pair =
        |(key, value): (_, String)| format!("{key}={}", utf8_percent_encode(&value, ESCAPED));
    pairs.into_iter().map(pair).collect::<Vec<_>>().join("&")
}

fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// The parameters of a whole address, or of text that is nothing but parameters.
pub fn of_link(link: &str) -> String {
    let (before, fragment) = link.trim().split_once('#').unwrap_or((link.trim(), ""));
    let query = before.split_once('?').map_or(before, |(_, query)| query);
    format!("{query}&{fragment}")
}
