//! Tells from its label whose hand a list is.

use crate::checker::output::scan::PrintedList;

// These bounds keep the work on one label small, however long the label is.
const MAX_WORDS: usize = 12;
const MAX_WORD_BYTES: usize = 40;

/// Fewer consonants than this would match words that have nothing to do with the name.
const SHORTEST_STEM: usize = 3;

/// The players of the exercise, by seat.
pub const USUAL_NAMES: [&str; 2] = ["peter", "pavel"];

/// The words by which the labels of the first two hands differ, such as `peter` and `pavel`.
#[derive(Default)]
pub struct SeatNames([Vec<String>; 2]);

impl SeatNames {
    /// There are no names unless each label has a word of its own.
    pub fn of(first: &PrintedList, second: &PrintedList) -> Self {
        let mut names =
            [own_words(first.label, second.label), own_words(second.label, first.label)];
        if is_pavel_then_peter(first, second) {
            names.reverse();
        }
        if names.iter().any(Vec::is_empty) { Self::default() } else { Self(names) }
    }

    /// The seat that the list's label names, if it names just one.
    pub fn seat_of(&self, list: &PrintedList) -> Option<usize> {
        match self.0.each_ref().map(|names| names.iter().any(|name| mentions(list, name))) {
            [true, false] => Some(0),
            [false, true] => Some(1),
            _ => None,
        }
    }
}

/// The seat of Peter or of Pavel, if the label names just one of them.
fn usual_seat(list: &PrintedList) -> Option<usize> {
    let [is_peter, is_pavel] = USUAL_NAMES.map(|name| mentions(list, name));
    (is_peter != is_pavel).then_some(usize::from(is_pavel))
}

pub fn is_pavel_then_peter(upper: &PrintedList, lower: &PrintedList) -> bool {
    usual_seat(upper) == Some(1) && usual_seat(lower) == Some(0)
}

/// The seats of two labels that first differ in a 1 and a 2, as `Player 2` and `Player 1` do.
pub fn numbered_seats(upper: &PrintedList, lower: &PrintedList) -> Option<[usize; 2]> {
    let (one, other) = words(upper.label).zip(words(lower.label)).find(|(a, b)| a != b)?;
    let differ_in = |first, second| {
        one.strip_suffix(first).is_some_and(|stem| other.strip_suffix(second) == Some(stem))
    };
    differ_in('1', '2').then_some([0, 1]).or(differ_in('2', '1').then_some([1, 0]))
}

pub fn words(label: &str) -> impl Iterator<Item = &str> {
    label
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| (1..=MAX_WORD_BYTES).contains(&word.len()))
        .take(MAX_WORDS)
}

/// The words of `label` that are neither numbers nor in `other`.
fn own_words(label: &str, other: &str) -> Vec<String> {
    words(label)
        .filter(|word| word.parse::<u32>().is_err() && words(other).all(|other| other != *word))
        .map(String::from)
        .collect()
}

pub fn mentions(list: &PrintedList, name: &str) -> bool {
    words(list.label).any(|word| word.eq_ignore_ascii_case(name) || is_inflection(word, name))
}

/// Slovene inflects names: `Petrove` has the consonants of `Peter`, and then an ending.
fn is_inflection(word: &str, name: &str) -> bool {
    if word.len() <= name.len() {
        return false;
    }
    let stem = consonants(name);
    stem.len() >= SHORTEST_STEM && consonants(word).starts_with(&stem)
}

fn consonants(word: &str) -> String {
    word.to_ascii_lowercase().replace(['a', 'e', 'i', 'o', 'u'], "")
}
