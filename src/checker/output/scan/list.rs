//! One list of numbers, as a program has printed it.

use itertools::Itertools;

use super::shape::Shape;

/// Stands for something in a printed list that is not a number.
pub const NOT_A_NUMBER: i32 = i32::MIN;

/// A list in brackets, or a run of bare numbers. It may or may not be a hand.
#[derive(Clone, Debug, Default)]
pub struct PrintedList<'a> {
    pub line: u32,
    /// The text before it on its line, back to the previous list.
    pub label: &'a str,
    pub shape: Shape,
    pub cards: Vec<i32>,
    /// For each list within the list, the number of cards up to its end.
    pub inner_ends: Vec<usize>,
    pub in_brackets: bool,
    /// The text starts with these bare numbers, so there may have been more before them.
    pub is_open_at_start: bool,
    /// The text stops with these bare numbers, so there may have been more after them.
    pub is_open_at_end: bool,
}

impl<'a> PrintedList<'a> {
    pub fn bare(line: u32, label: &'a str, cards: Vec<i32>) -> Self {
        Self { line, label, shape: Shape::of(label), cards, ..Self::default() }
    }

    pub fn holds(&self, cards: &[u8]) -> bool {
        self.cards.iter().copied().eq(cards.iter().map(|&card| i32::from(card)))
    }

    /// Whether it is these cards, or what a cut at the end of the text has left of them.
    pub fn may_be_start_of(&self, cards: &[u8]) -> bool {
        if !self.is_open_at_end {
            return self.holds(cards);
        }
        // The cut can fall between the digits of a number.
        cards.iter().join(" ").starts_with(&self.cards.iter().join(" "))
    }

    /// Whether it is all won pairs, each with the higher card first, as a round's new list is.
    pub fn looks_like_winnings(&self) -> bool {
        self.cards.chunks(2).all(|pair| matches!(pair, [high, low] if high > low))
    }

    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    pub fn is_labelled(&self) -> bool {
        self.shape != Shape::UNLABELLED
    }

    pub fn is_nested(&self) -> bool {
        !self.inner_ends.is_empty()
    }

    /// Anything in brackets does, but a bare number or two may as well be a count or a score.
    pub fn looks_like_hand(&self, fewest_bare_numbers: usize) -> bool {
        self.in_brackets || self.cards.len() >= fewest_bare_numbers
    }
}
