//! Reads hands without square brackets, as `print(*peter)` or `", ".join(...)` gives them.

use super::list::{NOT_A_NUMBER, PrintedList};

/// Adds each run of numbers in the text of a line.
///
/// An empty hand prints as nothing, so an empty list is added wherever a label promises one.
pub fn read<'a>(text: &'a str, line: u32, lists: &mut Vec<PrintedList<'a>>) {
    // A program that prints the result of `append` or `shuffle` has `None` in place of a hand.
    if let Some(label) = text.strip_suffix("None") {
        lists.push(PrintedList::bare(line, label, vec![NOT_A_NUMBER]));
        return;
    }
    let known = lists.len();
    let mut label_start = 0;
    let mut at = 0;
    while let Some(c) = text[at..].chars().next() {
        let next = at + c.len_utf8();
        if c.is_ascii_digit()
            && !ends_inside_word(&text[..at])
            && let Some(run) = NumberRun::at_start_of(&text[at..])
        {
            lists.push(PrintedList::bare(line, &text[label_start..at], run.cards));
            at += run.length;
            label_start = at;
            continue;
        }
        if c == ':' && !starts_with_hand(&text[next..]) {
            // Peter's hand is empty in `Peter: Pavel: 3 4`.
            lists.push(PrintedList::bare(line, &text[label_start..next], Vec::new()));
            label_start = next;
        } else if matches!(c, '|' | '/') && lists.len() == known {
            // The first hand is empty in `| 3 4`, and the bar is the label of the second.
            lists.push(PrintedList::bare(line, &text[label_start..at], Vec::new()));
            label_start = at;
        }
        at = next;
    }
    let rest = PrintedList::bare(line, &text[label_start..], Vec::new());
    let is_empty_tuple = rest.label.trim() == "()";
    if rest.is_labelled() || is_empty_tuple {
        lists.push(rest);
    }
}

/// The digits of `P1`, `#2` and `0.08` are not cards.
fn ends_inside_word(before: &str) -> bool {
    before.ends_with(|c: char| c.is_alphanumeric() || "#._".contains(c))
}

/// The numbers may be those of a tuple or a set.
fn starts_with_hand(text: &str) -> bool {
    NumberRun::at_start_of(text.trim_start_matches([' ', '(', '{'])).is_some()
}

/// Numbers with only spaces, commas or semicolons between them.
struct NumberRun {
    cards: Vec<i32>,
    /// The bytes up to the end of the last number.
    length: usize,
}

impl NumberRun {
    fn at_start_of(text: &str) -> Option<Self> {
        let mut run = Self { cards: Vec::new(), length: 0 };
        let mut rest = text;
        loop {
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let digits = &rest[..rest.len() - after.len()];
            if digits.is_empty() || makes_ordinal(after, run.cards.is_empty()) {
                return (!run.cards.is_empty()).then_some(run);
            }
            run.cards.push(digits.parse().unwrap_or(NOT_A_NUMBER));
            run.length = text.len() - after.len();
            rest = after.trim_start_matches([' ', ',', ';']);
        }
    }
}

/// Whether the text after a number makes it part of a label, as in `3:`, `3. turn`, `3rd` or `3)`.
/// The last number of a sentence or of a tuple is still a card.
fn makes_ordinal(after: &str, is_first_number: bool) -> bool {
    match after.chars().next() {
        Some(':') => true,
        Some('.') => after != ".",
        Some(')') => is_first_number,
        Some(c) => c.is_alphabetic(),
        None => false,
    }
}
