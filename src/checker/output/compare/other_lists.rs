//! Knows right programs that print lists other than pairs of hands. Read as pairs, they look wrong.

use super::printed_game::{PrintedGame, are_both_empty, card_count, shows};
use crate::checker::mistakes::{Hands, PrintMode, Silence, right_states};
use crate::checker::output::reading::PrintedPair;
use crate::checker::output::scan::PrintedList;

/// Two lists could be the result of a program that stops too early.
const FEWEST_LISTS: usize = 3;

/// Whether one of those programs prints these lists after this deal.
pub fn are_from_right_program(deal: &Hands, printed: &[PrintedList]) -> bool {
    follows(printed, new_lists_and_hands(deal))
        || follows(printed, winners_new_lists(deal))
        || follows(printed, winners_hands(deal))
}

/// Whether the output stops with the first lists of a program that does not print both hands: the
/// new lists after one turn, or the winner's list after each of two.
pub fn are_first_winnings(game: &PrintedGame, printed: &[PrintedList]) -> bool {
    let starts = |silence| {
        let mut states = right_states(&game.deal, PrintMode { silence, ..PrintMode::GROWING });
        states.next().is_some_and(|state| shows(game.pairs[0], &state.hands))
    };
    let are_next = |expected: &mut dyn Iterator<Item = Vec<u8>>| {
        printed.iter().zip(expected).take(2).filter(|(list, cards)| list.holds(cards)).count() == 2
    };
    game.pairs.len() == 1
        && (starts(Silence::Never)
            || starts(Silence::AfterTie)
            || are_next(&mut winners_new_lists(&game.deal))
            || are_next(&mut winners_hands(&game.deal)))
}

/// This program pops from the hands and appends to new lists. It prints the hands as they run out,
/// and then the new lists.
pub fn are_hands_running_out(pairs: &[PrintedPair]) -> bool {
    let loses_tops = |before: &PrintedPair, after: &PrintedPair| {
        before.iter().zip(after).all(|(a, b)| a.cards.get(1..) == Some(&b.cards))
    };
    let popped = 1 + pairs.windows(2).take_while(|two| loses_tops(&two[0], &two[1])).count();
    match &pairs[popped..] {
        // One card each, and then none, is also what a program that does nothing prints.
        [] => card_count(&pairs[0]) > 2,
        [result] => {
            are_both_empty(&pairs[popped - 1])
                && result.iter().all(PrintedList::looks_like_winnings)
        }
        _ => false,
    }
}

/// After each round, this program prints the two new lists and then the two whole hands.
fn new_lists_and_hands(deal: &Hands) -> impl Iterator<Item = Vec<u8>> {
    right_states(deal, PrintMode::GROWING)
        .filter(|state| !state.is_mid_round)
        .zip(right_states(deal, PrintMode::EACH_ROUND))
        .flat_map(|(new, whole)| new.hands.into_iter().chain(whole.hands))
}

/// After each turn that has a winner, this program prints only the winner's new list.
fn winners_new_lists(deal: &Hands) -> impl Iterator<Item = Vec<u8>> {
    let mut sizes_before = [0, 0];
    right_states(deal, PrintMode::GROWING).filter_map(move |state| {
        let grown = grown_list(&state.hands, sizes_before);
        sizes_before = if state.is_mid_round { sizes(&state.hands) } else { [0, 0] };
        grown
    })
}

/// After each turn that has a winner, this program prints only the winner's hand.
fn winners_hands(deal: &Hands) -> impl Iterator<Item = Vec<u8>> {
    let mut sizes_before = sizes(deal);
    right_states(deal, PrintMode::EACH_TURN).filter_map(move |state| {
        let grown = grown_list(&state.hands, sizes_before);
        sizes_before = sizes(&state.hands);
        grown
    })
}

fn grown_list(hands: &Hands, sizes_before: [usize; 2]) -> Option<Vec<u8>> {
    let winner = (0..2).find(|&seat| hands[seat].len() > sizes_before[seat])?;
    Some(hands[winner].clone())
}

fn sizes(hands: &Hands) -> [usize; 2] {
    hands.each_ref().map(Vec::len)
}

/// Whether the printed lists are the expected ones, perhaps with the result once more at the end.
fn follows(printed: &[PrintedList], expected: impl Iterator<Item = Vec<u8>>) -> bool {
    let count = printed.iter().zip(expected).take_while(|(list, cards)| list.holds(cards)).count();
    let (right, rest) = printed.split_at(count);
    let is_result =
        |list: &PrintedList| list.is_empty() || right.iter().any(|seen| seen.cards == list.cards);
    right.len() >= FEWEST_LISTS && rest.len() <= 2 && rest.iter().all(is_result)
}
