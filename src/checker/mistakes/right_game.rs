//! Facts about a deal's game under the rules.

use std::iter;

use super::{GameState, Hands, Playthrough, PrintMode, RIGHT, TurnBudget};

/// What the right program prints, up to the engine's limit of turns.
pub fn right_states(deal: &Hands, mode: PrintMode) -> impl Iterator<Item = GameState> + use<> {
    let mut play = Playthrough::new(&RIGHT, mode, deal);
    let mut budget = TurnBudget::new(u32::MAX);
    iter::from_fn(move || play.next_print(&mut budget).ok()?)
}

pub fn turns_of_first_round(deal: &Hands) -> u32 {
    deal[0].len().min(deal[1].len()) as u32
}

/// The turn of the first tie, if that comes no later than `last_turn`.
pub fn first_tie(deal: &Hands, last_turn: u32) -> Option<u32> {
    let mut states = right_states(deal, PrintMode::EACH_TURN).take(last_turn as usize);
    states.find(|state| state.had_tie).map(|state| state.turns)
}

pub fn never_ends(deal: &Hands, budget: &mut TurnBudget) -> bool {
    matches!(Playthrough::new(&RIGHT, PrintMode::AT_END, deal).next_print(budget), Ok(None))
}
