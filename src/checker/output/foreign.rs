//! Recognises texts that are not the output of this exercise, so that the message can say why.

use itertools::Itertools;

use super::analysis::{Conclusion, Doubt};
use super::scan::{PrintedList, Scan};

/// A text shows what it is within this many lines, and within this many words of each.
const LINES_LOOKED_AT: usize = 200;
const WORDS_LOOKED_AT: usize = 60;

/// One line alone may be quoted from a traceback.
const FEWEST_SOURCE_LINES: usize = 2;
const FEWEST_LINES_WITH_SUITS: usize = 3;

/// In English, Slovenian and Turkish, as the lesson on classes prints them.
const SUITS: [&str; 11] = [
    "clubs", "diamonds", "hearts", "spades", "križ", "karo", "srce", "pik", "sinek", "kupa", "maça",
];

/// The cause that takes the place of this verdict, if there is one.
pub fn cause(
    text: &str,
    scan: &Scan,
    hands: &[PrintedList],
    verdict: &Conclusion,
) -> Option<Doubt> {
    if is_program(&scan.source_lines, hands, verdict) {
        return Some(Doubt::Program);
    }
    match verdict {
        Conclusion::Correct(_) => return None,
        Conclusion::Wrong(fault) if !fault.mistakes.is_empty() => return None,
        _ => {}
    }
    let lines = || (1..).zip(text.lines()).take(LINES_LOOKED_AT);
    if lines().filter(|(_, line)| names_suit(line)).count() >= FEWEST_LINES_WITH_SUITS {
        return Some(Doubt::OldMaid);
    }
    lines().find(|(_, line)| has_face_card(line)).map(|(number, _)| Doubt::FaceCards(number))
}

/// A notebook has the output under its program, and that is judged if the program adds no lists.
fn is_program(source_lines: &[u32], hands: &[PrintedList], verdict: &Conclusion) -> bool {
    let Some(&last) = source_lines.last().filter(|_| source_lines.len() >= FEWEST_SOURCE_LINES)
    else {
        return false;
    };
    let in_source = hands.iter().filter(|hand| hand.line <= last).count();
    in_source == hands.len() || (in_source > 0 && !matches!(verdict, Conclusion::Correct(_)))
}

fn names_suit(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic()).take(WORDS_LOOKED_AT);
    words.any(|word| SUITS.contains(&word.to_lowercase().as_str()))
}

/// Finds `['K', 3]`, `['7♦', '9♠']` and `3 K 5`, but not the label in `Player A 3 5`.
fn has_face_card(line: &str) -> bool {
    let words = line.split([' ', ',', '[', ']', '(', ')']).filter(|word| !word.is_empty());
    words.take(WORDS_LOOKED_AT).tuple_windows().any(|(before, word)| {
        let follows_card = before.parse::<u8>().is_ok() || is_face_card(before);
        let is_quoted_face = |word: &str| word.starts_with(['\'', '"']) && is_face_card(word);
        is_quoted_face(before) || is_quoted_face(word) || (follows_card && is_face_card(word))
    })
}

fn is_face_card(word: &str) -> bool {
    let word = word.trim_matches(['\'', '"']);
    let is_face = |rank: &str| ["J", "Q", "K", "A"].contains(&rank);
    let rank = word.trim_matches(['♣', '♦', '♥', '♠', 'C', 'D', 'H', 'S']);
    let has_suit = rank.len() < word.len();
    is_face(rank) || (has_suit && rank.parse::<u8>().is_ok())
}
