//! Picks out the lists that may be hands, from among counts, scores and the printed deck.

use itertools::Itertools;

use super::names::{SeatNames, words};
use crate::checker::output::scan::{NOT_A_NUMBER, PrintedList, ShapeSet};

/// A program may print the deck as it is made, as it is doubled and as it is shuffled.
const MAX_PRINTED_DECKS: usize = 3;

pub fn possible_hands<'a>(lists: &[PrintedList<'a>]) -> Vec<PrintedList<'a>> {
    let finder = HandFinder::new(lists);
    let indices = (0..lists.len()).filter(|&index| finder.may_be_hand(index));
    let mut hands = indices.map(|index| lists[index].clone()).collect_vec();
    hands.drain(..count_printed_decks(&hands));
    if hands.first().is_some_and(|first| first.inner_ends.len() == 2) {
        hands = hands.into_iter().flat_map(split_both_hands).collect();
    }
    hands
}

/// Decides which short runs of bare numbers are hands, from the lists that clearly are.
struct HandFinder<'a> {
    lists: &'a [PrintedList<'a>],
    fewest_bare_numbers: usize,
    /// The labels that are followed by a clear hand of bare numbers somewhere in the text.
    bare_hand_shapes: ShapeSet,
    names: SeatNames,
}

impl<'a> HandFinder<'a> {
    fn new(lists: &'a [PrintedList<'a>]) -> Self {
        // Where hands are printed in brackets, two bare numbers are the cards of a turn.
        let uses_brackets = lists.iter().filter(|list| list.in_brackets).count() >= 2;
        let fewest_bare_numbers = if uses_brackets { 3 } else { 2 };
        let clear_hands = || lists.iter().filter(|list| list.looks_like_hand(fewest_bare_numbers));
        let bare_hands = clear_hands().filter(|hand| !hand.in_brackets);
        let names = clear_hands().next_tuple().map(|(first, second)| SeatNames::of(first, second));
        Self {
            lists,
            fewest_bare_numbers,
            bare_hand_shapes: bare_hands.map(|hand| hand.shape).collect(),
            names: names.unwrap_or_default(),
        }
    }

    fn may_be_hand(&self, index: usize) -> bool {
        let list = &self.lists[index];
        list.looks_like_hand(self.fewest_bare_numbers)
            || self.is_lost_hand(list)
            || self.bare_hand_shapes.contains(list.shape)
            || self.is_beside_partner(index)
    }

    /// `None` under a player's name is a hand that the program has lost.
    fn is_lost_hand(&self, list: &PrintedList) -> bool {
        list.cards == [NOT_A_NUMBER] && self.names.seat_of(list).is_some()
    }

    /// A label such as `Pavel at the end:` is printed only once, perhaps with one card or none. It
    /// is a hand if Peter's stands beside it, under a label of as many words.
    fn is_beside_partner(&self, index: usize) -> bool {
        let list = &self.lists[index];
        let is_partner = |other: &PrintedList, other_seat: usize| {
            !other.in_brackets
                && other.looks_like_hand(self.fewest_bare_numbers)
                && words(list.label).count() == words(other.label).count()
                && self.names.seat_of(list) == Some(1 - other_seat)
                && self.names.seat_of(other) == Some(other_seat)
        };
        self.lists.get(index + 1).is_some_and(|next| is_partner(next, 1))
            || self.lists[..index].last().is_some_and(|previous| is_partner(previous, 0))
    }
}

/// How many of the first lists are the whole deck, which some programs print before they deal.
fn count_printed_decks(lists: &[PrintedList]) -> usize {
    let deal_follows = |&count: &usize| match lists.get(count..) {
        Some([first, second, ..]) => {
            lists[..count].iter().all(|deck| is_dealt_into(deck, first, second))
        }
        _ => false,
    };
    (1..=MAX_PRINTED_DECKS).find(deal_follows).unwrap_or(0)
}

fn is_dealt_into(deck: &PrintedList, first: &PrintedList, second: &PrintedList) -> bool {
    let sum = |list: &PrintedList| list.cards.iter().map(|&card| i64::from(card)).sum::<i64>();
    let are_halves = !first.is_empty()
        && !second.is_empty()
        && first.cards.len().abs_diff(second.cards.len()) <= 1;
    are_halves
        && deck.cards.len() == first.cards.len() + second.cards.len()
        && sum(deck) == sum(first) + sum(second)
}

/// A program that keeps both hands in one list prints `[[1, 2], [3, 4]]`.
fn split_both_hands(both: PrintedList) -> Vec<PrintedList> {
    let [first_end, _] = both.inner_ends[..] else { return vec![both] };
    let hand =
        |cards: &[i32]| PrintedList { cards: cards.to_vec(), inner_ends: Vec::new(), ..both };
    vec![hand(&both.cards[..first_end]), hand(&both.cards[first_end..])]
}
