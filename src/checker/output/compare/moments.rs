//! Knows right games that are printed at odd moments: between the pops and the appends, or only
//! now and then.

use super::printed_game::{PrintedGame, shows};
use crate::checker::mistakes::{Hands, PrintMode, right_states};
use crate::checker::output::analysis::Doubt;
use crate::checker::output::reading::{PrintedPair, first_line};

/// The most turns that a program is taken to leave out at once.
const LONGEST_SILENCE: usize = 1000;
/// An output that is right for this many pairs is not searched further.
const PAIRS_LOOKED_AT: usize = 200;
/// A winner's card that was never printed is at most this much higher than the loser's.
const WIDEST_WIN: u8 = 13;

/// Says what is odd, if all the pairs come up in the right game in their order.
pub fn odd_moments(game: &PrintedGame, wrong_line: u32) -> Option<Doubt> {
    let pairs = &game.pairs[..game.pairs.len().min(PAIRS_LOOKED_AT)];
    let is_fault_among_them = pairs.last()?.iter().any(|hand| hand.line >= wrong_line);
    if !is_fault_among_them || game.has_only_empty_hands() {
        return None;
    }
    if let Some(mid_turn_line) = find_in_game(&game.deal, pairs, LONGEST_SILENCE) {
        return Some(mid_turn_line.map_or(Doubt::SkipsTurns(wrong_line), Doubt::MidTurn));
    }
    let starts_mid_turn =
        with_won_pair(&game.deal, pairs[0]).any(|hands| find_in_game(&hands, pairs, 1).is_some());
    starts_mid_turn.then(|| Doubt::MidTurn(first_line(&game.printed[0])))
}

/// Returns `None` unless the pairs come up, each within `max_turns` of the one before. Otherwise
/// gives the line of the first that is in the middle of a turn, if any is.
fn find_in_game(deal: &Hands, pairs: &[&PrintedPair], max_turns: usize) -> Option<Option<u32>> {
    let mut moments = right_states(deal, PrintMode::EACH_TURN)
        .scan(deal.clone(), |hands, after| {
            let popped = hands.each_ref().map(|hand| hand[1..].to_vec());
            *hands = after.hands;
            Some([(popped != *hands, popped), (false, hands.clone())])
        })
        .flatten();
    let mut mid_turn_line = None;
    for pair in pairs {
        let (is_mid_turn, _) =
            moments.by_ref().take(2 * max_turns).find(|(_, hands)| shows(pair, hands))?;
        mid_turn_line = mid_turn_line.or(is_mid_turn.then(|| first_line(pair)));
    }
    Some(mid_turn_line)
}

/// What the hands may be once the cards on the table are added, judging by the next printed pair.
fn with_won_pair<'a>(popped: &'a Hands, next: &'a PrintedPair) -> impl Iterator<Item = Hands> {
    (0..2).flat_map(move |seat| {
        let low = next[seat].cards.last().and_then(|&card| u8::try_from(card).ok());
        (1..=WIDEST_WIN).filter_map(move |gap| {
            let mut hands = popped.clone();
            hands[seat].extend([low?.checked_add(gap)?, low?]);
            Some(hands)
        })
    })
}
