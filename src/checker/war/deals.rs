//! The deals of a test, which are always the same with the smallest first, and their right results.

use std::sync::LazyLock;

use crate::cards::Chance;
use crate::checker::mistakes::{Goal, Hands};
use crate::games::war::{Event, Rules, War};
use crate::games::{Game, Outcome};

/// No deal takes longer under the rules.
pub const MAX_TURNS: u32 = 100;
/// The size of the exercise's hands.
pub const USUAL_SIZE: usize = 6;

pub const DEAL_COUNT: usize = 1000;
const EXAMPLES: [[[u8; USUAL_SIZE]; 2]; 2] =
    [[[6, 1, 5, 3, 1, 3], [2, 6, 5, 2, 4, 4]], [[2, 4, 2, 5, 5, 6], [1, 6, 3, 1, 3, 4]]];

/// How the rules end a deal.
pub struct RightResult {
    pub hands: Hands,
    pub turns: u32,
    pub has_tie: bool,
}

/// Gives nothing for a game that never ends.
pub fn right_result(goal: Goal, deal: &Hands) -> Option<RightResult> {
    let mut war = War::from_hands([&deal[0], &deal[1]], Rules::CLASSROOM, 0).ok()?;
    let mut has_tie = false;
    while war.outcome().is_none()
        && !(goal == Goal::Round && war.steps() > 0 && war.between_rounds())
    {
        war.step_with(|event| has_tie |= matches!(event, Event::Discarded(_)));
    }
    let has_result = !matches!(war.outcome(), Some(Outcome::Endless { .. } | Outcome::Unfinished));
    has_result.then(|| RightResult { hands: war.values(), turns: war.steps(), has_tie })
}

pub fn deals() -> &'static [Hands] {
    static DEALS: LazyLock<Vec<Hands>> = LazyLock::new(make_deals);
    &DEALS
}

fn make_deals() -> Vec<Hands> {
    let mut deals = Vec::with_capacity(DEAL_COUNT);
    for size in 1..=3 {
        for number in 0..9_u32.pow(size) {
            let card = |place| (number / 3_u32.pow(place) % 3) as u8 + 1;
            deals.push(cut((0..2 * size).rev().map(card).collect()));
        }
    }
    let mut chance = Chance::new(0);
    for size in 4..=26 {
        let count = match size {
            4 => 10,
            5 => 11,
            USUAL_SIZE => {
                deals.extend(EXAMPLES.map(|deal| deal.map(Vec::from)));
                100 - EXAMPLES.len()
            }
            _ => 3,
        };
        for number in 0..count {
            // Cards that are compared as text go wrong between 9 and 10.
            let lowest = if number % 3 == 2 && size < 10 { 10 - size / 2 } else { 1 };
            deals.push(short_deal(size, lowest, &mut chance));
        }
    }
    deals
}

/// Shuffles pairs of equal cards until their game is short enough.
fn short_deal(size: usize, lowest: usize, chance: &mut Chance) -> Hands {
    let mut deck: Vec<u8> = (0..2 * size).map(|index| (lowest + index / 2 % 13) as u8).collect();
    loop {
        chance.shuffle(&mut deck);
        let deal = cut(deck.clone());
        if right_result(Goal::Game, &deal).is_some_and(|right| right.turns <= MAX_TURNS) {
            return deal;
        }
    }
}

fn cut(mut deck: Vec<u8>) -> Hands {
    let second = deck.split_off(deck.len() / 2);
    [deck, second]
}
