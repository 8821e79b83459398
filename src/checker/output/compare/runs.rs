//! Notices the output of several runs, pasted one under the other.

use itertools::Itertools;

use super::printed_game::{as_hands, card_count, has_empty_hand, same_cards, same_labels, shows};
use crate::checker::mistakes::{Pace, PrintMode, right_states};
use crate::checker::output::reading::{PrintedPair, first_line};
use crate::checker::output::scan::Traceback;

/// Each pair that is tried as a deal costs a replay, and a second run starts long before this.
const MAX_TRIED_DEALS: usize = 8;

/// The line on which a second run starts. `wrong_line` is the first that one run cannot explain.
pub fn second_run(
    pairs: &[PrintedPair],
    wrong_line: u32,
    traceback: Option<Traceback>,
) -> Option<u32> {
    let first = &pairs[0];
    let mut tries = 0..MAX_TRIED_DEALS;
    let start = (1..pairs.len()).find(|&index| {
        let (previous, pair) = (&pairs[index - 1], &pairs[index]);
        // A program that does not print its deal may start with two cards fewer, after a tie.
        let is_full = !has_empty_hand(pair) && card_count(pair) + 2 >= card_count(first);
        if !is_full || same_cards(pair, previous) || pair.iter().all(|hand| hand.line < wrong_line)
        {
            return false;
        }
        let lines_between = previous[0].line..first_line(pair);
        let follows_error = traceback.is_some_and(|error| lines_between.contains(&error.line));
        let repeats_deal = first_line(pair) == wrong_line && same_cards(pair, first);
        let has_deals_labels =
            same_sizes(pair, first) && same_labels(pair, first) && !same_labels(pair, previous);
        let mut is_played_on = || tries.next().is_some() && starts_game(&pairs[index..]);
        let follows_end = if has_empty_hand(previous) {
            same_deck(pair, first) || is_played_on()
        } else {
            // Cards that have left the game do not come back within one run.
            card_count(pair) > card_count(previous) && same_deck(pair, first) && is_played_on()
        };
        follows_error || repeats_deal || has_deals_labels || follows_end
    });
    start.or_else(|| second_single_round(pairs)).map(|index| first_line(&pairs[index]))
}

/// The required task without labels gives only two pairs a run. A program that prints its random
/// deal and then overwrites it with constants gives one pair before them.
fn second_single_round(pairs: &[PrintedPair]) -> Option<usize> {
    let is_round = |run: &[PrintedPair]| {
        same_sizes(&run[0], &pairs[0]) && is_played_right(run, PrintMode::EACH_ROUND)
    };
    let is_dealt = pairs[0][0].cards.len() == pairs[0][1].cards.len();
    [2, 1]
        .into_iter()
        .find(|&start| is_dealt && pairs.len() > start && pairs[start..].chunks(2).all(is_round))
}

fn starts_game(pairs: &[PrintedPair]) -> bool {
    let mut modes =
        PrintMode::ALL.into_iter().filter(|mode| matches!(mode.pace, Pace::Turns | Pace::Rounds));
    modes.any(|mode| is_played_right(pairs, mode))
}

/// Whether the second pair follows from the first.
fn is_played_right(pairs: &[PrintedPair], mode: PrintMode) -> bool {
    let [deal, next, ..] = pairs else { return false };
    let expected = as_hands(deal).and_then(|deal| right_states(&deal, mode).next());
    expected.is_some_and(|state| shows(next, &state.hands))
}

fn same_sizes(pair: &PrintedPair, other: &PrintedPair) -> bool {
    pair.iter().zip(other).all(|(a, b)| a.cards.len() == b.cards.len())
}

fn same_deck(pair: &PrintedPair, other: &PrintedPair) -> bool {
    let deck = |pair: &PrintedPair| pair.iter().flat_map(|hand| hand.cards.clone()).sorted();
    same_sizes(pair, other) && deck(pair).eq(deck(other))
}
