//! The deals of a test, which are always the same, with the smallest first.

use std::sync::LazyLock;

use crate::cards::Chance;
use crate::checker::mistakes::{Hands, Playthrough, PrintMode, RIGHT, TurnBudget};

/// No deal takes longer under the rules.
pub const MAX_TURNS: u32 = 100;
/// The size of the exercise's hands.
pub const USUAL_SIZE: usize = 6;

const COUNT: usize = 1000;
const EXAMPLES: [[[u8; USUAL_SIZE]; 2]; 2] =
    [[[6, 1, 5, 3, 1, 3], [2, 6, 5, 2, 4, 4]], [[2, 4, 2, 5, 5, 6], [1, 6, 3, 1, 3, 4]]];

pub fn deal_count() -> usize {
    COUNT
}

pub fn deals() -> &'static [Hands] {
    static DEALS: LazyLock<Vec<Hands>> = LazyLock::new(make_deals);
    &DEALS
}

fn make_deals() -> Vec<Hands> {
    let mut deals = Vec::with_capacity(COUNT);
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
        let mut game = Playthrough::new(&RIGHT, PrintMode::AT_END, &deal);
        if let Ok(Some(_)) = game.next_print(&mut TurnBudget::new(MAX_TURNS)) {
            return deal;
        }
    }
}

fn cut(mut deck: Vec<u8>) -> Hands {
    let second = deck.split_off(deck.len() / 2);
    [deck, second]
}
