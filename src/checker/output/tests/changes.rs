//! Changing one card of a hand after the deal never leaves an output correct.

use super::{SOLUTIONS, recorded_right_outputs, short_outputs};
use crate::checker::output::{Conclusion, check, reading, scan};

const OUTPUTS: usize = 2;

/// These lists are no hands, and the verdict says that it has passed them over.
const ASIDES: [&str; 3] = ["Miza:", "Karte:", "Zmagovalčeve karte:"];

/// The cards of all the hands after the deal.
fn played_cards(text: &str) -> Vec<Vec<i32>> {
    let hands = reading::possible_hands(&scan::scan(text).lists);
    let hands = hands.into_iter().filter(|hand| !ASIDES.contains(&hand.label.trim()));
    hands.skip(2).map(|hand| hand.cards).collect()
}

fn assert_no_change_is_correct(text: &str) {
    let cards = played_cards(text);
    let mut changes = 0;
    for (at, digit) in text.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_digit()) {
        let other = (digit - b'0' + (at % 5) as u8) % 6 + 1;
        let changed = format!("{}{other}{}", &text[..at], &text[at + 1..]);
        // A digit of a label or of the deal is no played card.
        if played_cards(&changed) != cards {
            changes += 1;
            assert!(!matches!(check(&changed).verdict, Conclusion::Correct(_)), "{changed}");
        }
    }
    assert!(changes >= cards.concat().len(), "{text}");
}

#[test]
fn no_changed_card_of_a_recorded_output_is_correct() {
    recorded_right_outputs().iter().for_each(|text| assert_no_change_is_correct(text));
}

#[test]
fn no_changed_card_of_a_real_solution_is_correct() {
    let right = SOLUTIONS.iter().filter(|solution| solution["mistake"].is_null());
    right
        .flat_map(|solution| short_outputs(solution, OUTPUTS))
        .for_each(assert_no_change_is_correct);
}
