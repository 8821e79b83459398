//! A run that has ended without printing the right result.

use super::deals::right_result;
use super::finding::Found;
use super::run::{Outcome, Run, items_of};
use crate::checker::mistakes::{Goal, Hands};

pub struct Miss {
    pub run: Run,
    pub deal: Hands,
    pub outcome: Outcome,
    pub printed: Option<Found>,
    /// Some two lists hold the right result, if only by chance.
    pub is_held: bool,
    /// The program has played one game only, and from this deal.
    pub is_single: bool,
}

impl Miss {
    /// Whether the cards of each right hand are printed one after the other, whatever stands between them.
    pub fn prints_numbers_of_result(&self, goal: Goal) -> bool {
        let words = self.outcome.printed.split(|letter: char| !letter.is_ascii_digit());
        let numbers: Vec<u8> = words.filter_map(|word| word.parse().ok()).collect();
        let is_printed = |hand: &Vec<u8>| {
            hand.is_empty() || numbers.windows(hand.len()).any(|some| some == hand)
        };
        right_result(goal, &self.deal).is_some_and(|right| right.hands.iter().all(is_printed))
    }

    /// Whether each player is said to have the other's cards.
    pub fn prints_exchanged_hands(&self, goal: Goal) -> bool {
        let right = right_result(goal, &self.deal).map(|right| items_of(&right.hands));
        self.printed
            .as_ref()
            .zip(right)
            .is_some_and(|(printed, [first, second])| printed.hands == [second, first])
    }
}
