//! Knows what is left of a right output when its start or its end was not copied.

use itertools::Itertools;

use super::printed_game::{PrintedGame, card_count, has_empty_hand};
use crate::checker::output::reading::{PrintedPair, first_line, readings};
use crate::checker::output::scan::{PrintedList, Scan};

/// A program prints at most this many lists a turn, so a whole pair starts within them.
const MAX_LISTS_OF_TURN: usize = 4;
/// So many hands show well enough that an output starts later than it seems to.
const HANDS_AFTER_CUT: usize = 40;

/// Whether the test holds for a game that starts a few lists later, and for its hands.
pub fn holds_after_cut(
    hands: &[PrintedList],
    mut test: impl FnMut(&PrintedGame, &[PrintedList]) -> bool,
) -> bool {
    possible_offsets(hands).into_iter().any(|offset| {
        let later = &hands[offset..hands.len().min(offset + HANDS_AFTER_CUT)];
        let readings = readings(later, &Scan::default(), false).unwrap_or_default();
        readings.iter().filter_map(PrintedGame::new).any(|game| test(&game, later))
    })
}

/// Whether the first hand has lost its label, or has only the end of a later one, as in `ter:`.
pub fn starts_inside_label(hands: &[PrintedList]) -> bool {
    let [first, second, ..] = hands else { return false };
    let label = first.label.trim();
    let has_letters = |label: &str| label.contains(char::is_alphabetic);
    let is_whole_of_label = |other: &PrintedList| {
        let start = other.label.trim().strip_suffix(label);
        start.is_some_and(|start| start.ends_with(char::is_alphabetic))
    };
    let is_cut = if has_letters(label) {
        hands.iter().take(HANDS_AFTER_CUT).any(is_whole_of_label)
    } else {
        has_letters(second.label)
    };
    first.line == 1 && second.line > 1 && is_cut
}

/// The numbers of lists at the start that may be the rest of a turn whose beginning is missing.
fn possible_offsets(hands: &[PrintedList]) -> Vec<usize> {
    // A deal that is printed under labels of its own is whole.
    let has_label_of_loop = hands[2..].iter().any(|hand| hand.shape == hands[1].shape);
    let has_other_labels = |offset: usize| {
        let shapes = |start: usize| hands[start..].iter().take(2).map(|hand| hand.shape);
        has_label_of_loop && !shapes(0).eq(shapes(offset))
    };
    let possible = (1..MAX_LISTS_OF_TURN.min(hands.len()))
        .filter(|&offset| offset == 1 || hands[0].is_open_at_start || has_other_labels(offset));
    possible.collect()
}

/// Whether the deal is missing from a program that prints other lists than the hands.
pub fn lacks_deal(pairs: &[PrintedPair], hands: &[PrintedList]) -> bool {
    are_growing_lists(pairs) || are_new_lists_then_hands(pairs) || are_winners_lists(hands)
}

/// This program prints a round's new lists after each turn. They grow by a won pair at most, or
/// start again with the next round.
fn are_growing_lists(pairs: &[PrintedPair]) -> bool {
    let follows = |(before, after): (&PrintedPair, &PrintedPair)| {
        let has_grown = before.iter().zip(after).all(|(a, b)| b.cards.starts_with(&a.cards));
        (has_grown && card_count(after) <= card_count(before) + 2) || starts_round(before, after)
    };
    pairs.iter().flatten().all(PrintedList::looks_like_winnings)
        && pairs.iter().tuple_windows().all(follows)
}

fn starts_round(before: &PrintedPair, after: &PrintedPair) -> bool {
    card_count(after) <= 2 && has_empty_hand(after) && card_count(before) > 0
}

/// This program prints the new lists after each round, and then the hands, which end with them.
pub fn are_new_lists_then_hands(pairs: &[PrintedPair]) -> bool {
    let is_round = |round: &[PrintedPair]| {
        let (new_lists, hands) = (&round[0], &round[round.len() - 1]);
        let ends_hand = |(new, hand): (&PrintedList, &PrintedList)| {
            new.looks_like_winnings() && hand.cards.ends_with(&new.cards)
        };
        new_lists.iter().zip(hands).all(ends_hand)
    };
    pairs.chunks(2).all(is_round)
}

/// This program prints only the winner's list after each turn: the rest of an earlier list, and
/// then a won pair. It may end with both lists again.
fn are_winners_lists(hands: &[PrintedList]) -> bool {
    /// The list that one goes on from is among this many before it.
    const LOOK_BACK: usize = 64;
    let is_deal_and_result = (hands.len() == 4 || hands[2].cards.len() <= 2)
        && hands[0].cards.len() == hands[1].cards.len()
        && !hands[..2].iter().all(PrintedList::looks_like_winnings);
    if is_deal_and_result {
        return false;
    }
    // The first list may be the second hand of the deal.
    let mut without_earlier_list = 0;
    (1..hands.len()).all(|index| {
        let cards = &hands[index].cards;
        let earlier = &hands[index.saturating_sub(LOOK_BACK)..index];
        let is_result = index + 2 >= hands.len();
        if is_result && (cards.is_empty() || earlier.iter().any(|list| list.cards == *cards)) {
            return true;
        }
        let [kept @ .., high, low] = &cards[..] else { return false };
        without_earlier_list += usize::from(!earlier.iter().any(|list| list.cards.ends_with(kept)));
        high > low && without_earlier_list <= 1
    })
}

/// Whether the last pair is the one before it again, up to where the text stops.
pub fn ends_in_cut_repeat(pairs: &[PrintedPair], wrong_line: u32) -> bool {
    let [.., before, last] = pairs else { return false };
    let starts_like = |(cut, whole): (&PrintedList, &PrintedList)| {
        cut.cards == whole.cards || (cut.is_open_at_end && whole.cards.starts_with(&cut.cards))
    };
    first_line(last) <= wrong_line
        && last.iter().any(|hand| hand.is_open_at_end)
        && last.iter().zip(before).all(starts_like)
}
