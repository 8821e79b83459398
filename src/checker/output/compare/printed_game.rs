//! A reading as a game: its deal, and the pairs that the play has to account for.

use itertools::Itertools;

use crate::checker::mistakes::{Hands, Pace};
use crate::checker::output::reading::{PrintedPair, Reading};
use crate::checker::output::scan::PrintedList;
use crate::games::war::MAX_CARDS;

pub struct PrintedGame<'a> {
    pub deal: Hands,
    /// All the pairs as they were printed, from the deal on.
    pub printed: &'a [PrintedPair<'a>],
    /// The pairs after the deal, without harmless repeats. There is at least one.
    pub pairs: Vec<&'a PrintedPair<'a>>,
}

impl<'a> PrintedGame<'a> {
    /// Returns `None` if the first pair cannot be a deal.
    pub fn new(reading: &'a Reading<'a>) -> Option<Self> {
        let deal = as_hands(reading.deal())?;
        Some(Self { deal, printed: &reading.pairs, pairs: after_the_deal(&reading.pairs) })
    }

    /// The same game with its repeats taken in other ways. A short output does not show whether
    /// they come from ties, or from a `print` at both ends of the loop.
    pub fn with_other_repeats(&self) -> impl Iterator<Item = Self> {
        let groups = self.printed.chunk_by(same_cards).collect_vec();
        let all = self.printed[1..].iter().collect_vec();
        let others = [Some(all), without_doubles(&groups, 1)].into_iter().flatten();
        let others = others.filter(|pairs| pairs.len() != self.pairs.len());
        others.map(|pairs| Self { deal: self.deal.clone(), printed: self.printed, pairs })
    }

    pub fn has_only_empty_hands(&self) -> bool {
        self.pairs.iter().all(|pair| are_both_empty(pair))
    }

    /// A program that prints its new lists after a first turn that ties shows two empty ones, and
    /// so does a program that does nothing.
    pub fn may_have_stopped_at_first_tie(&self) -> bool {
        self.deal[0].first() == self.deal[1].first() && self.has_only_empty_hands()
    }

    /// Whether all that follows the deal is one pair, perhaps printed several times.
    pub fn has_one_result(&self) -> bool {
        self.pairs.iter().all(|pair| same_cards(pair, self.pairs[0]))
    }

    /// Whether a right program could print like this at that pace.
    pub fn can_have_pace(&self, pace: Pace) -> bool {
        match pace {
            Pace::Turns | Pace::Rounds => true,
            Pace::End => has_empty_hand(self.pairs[0]) && self.has_one_result(),
            // One pair alone has not grown: it is the result of a program that stopped too early.
            Pace::Growing => self.pairs.len() > 1,
        }
    }
}

pub fn has_empty_hand(pair: &PrintedPair) -> bool {
    pair.iter().any(PrintedList::is_empty)
}

pub fn card_count(pair: &PrintedPair) -> usize {
    pair[0].cards.len() + pair[1].cards.len()
}

pub fn shows(pair: &PrintedPair, hands: &Hands) -> bool {
    pair[0].holds(&hands[0]) && pair[1].holds(&hands[1])
}

pub fn same_labels(pair: &PrintedPair, other: &PrintedPair) -> bool {
    pair[0].shape == other[0].shape && pair[1].shape == other[1].shape
}

/// Returns `None` unless both hands are flat lists of cards, and not too many.
pub fn as_hands(pair: &PrintedPair) -> Option<Hands> {
    (card_count(pair) <= MAX_CARDS).then_some([as_cards(&pair[0])?, as_cards(&pair[1])?])
}

pub fn are_both_empty(pair: &PrintedPair) -> bool {
    pair.iter().all(PrintedList::is_empty)
}

pub fn same_cards(pair: &PrintedPair, other: &PrintedPair) -> bool {
    pair[0].cards == other[0].cards && pair[1].cards == other[1].cards
}

fn as_cards(hand: &PrintedList) -> Option<Vec<u8>> {
    if hand.is_nested() {
        return None;
    }
    hand.cards.iter().map(|&card| u8::try_from(card).ok()).collect()
}

fn after_the_deal<'a>(pairs: &'a [PrintedPair<'a>]) -> Vec<&'a PrintedPair<'a>> {
    let groups = pairs.chunk_by(same_cards).collect_vec();
    if let Some(pairs) = without_doubles(&groups, 2) {
        return pairs;
    }
    // A program may print the deal before its loop, and again at the top of the loop.
    let prints_deal_twice = groups.len() > 1 && groups[0].len() == 2;
    pairs.iter().skip(if prints_deal_twice { 2 } else { 1 }).collect()
}

/// A program that prints at both the top and the bottom of its loop shows each state twice. Given
/// the groups of equal pairs of such a program, this returns those after the deal, once each.
fn without_doubles<'a>(
    groups: &[&'a [PrintedPair<'a>]],
    fewest_doubles: usize,
) -> Option<Vec<&'a PrintedPair<'a>>> {
    let [_deal, middle @ .., last] = groups else { return None };
    if middle.len() < fewest_doubles || middle.iter().any(|group| group.len() != 2) {
        return None;
    }
    // Further repeats of the last state stay, since the program may be stuck there.
    let last = if last.len() > 1 { &last[1..] } else { last };
    Some(middle.iter().map(|group| &group[0]).chain(last).collect())
}
