//! The corners of War that programs commonly get wrong.

mod support;

use kibitz::games::war::{Down, Event, Pack, PackError, Pickup, Rules, Short, War};
use kibitz::games::{Game, Outcome};
use support::*;

#[test]
fn hands_that_empty_together_draw() {
    for rules in all_rules() {
        assert_eq!(war(&[5], &[5], rules).play_to_end(), Outcome::Draw, "{rules:?}");
    }
}

#[test]
fn an_empty_hand_has_lost_at_the_deal() {
    assert_eq!(war(&[], &[1], Rules::CLASSROOM).outcome(), Some(Outcome::Win(1)));
    assert_eq!(war(&[1], &[], Rules::CLASSROOM).outcome(), Some(Outcome::Win(0)));
    assert_eq!(war(&[], &[], Rules::CLASSROOM).outcome(), Some(Outcome::Draw));
}

#[test]
fn suits_never_break_a_tie() {
    let events = war(&[7, 1], &[7, 2], Rules::CLASSROOM).step();
    let [Event::TurnedUp([a, b]), Event::Discarded(_)] = events[..] else { panic!("{events:?}") };
    assert_eq!((a.copy, b.copy), (0, 1));
}

#[test]
fn each_pickup_orders_the_cards_of_a_war() {
    for (pickup, taken) in [
        (Pickup::Winner, [5, 2, 9, 5, 7, 3]),
        (Pickup::Loser, [5, 7, 3, 5, 2, 9]),
        (Pickup::First, [5, 7, 3, 5, 2, 9]),
        (Pickup::Stack, [9, 3, 2, 7, 5, 5]),
        (Pickup::Sorted, [9, 7, 5, 5, 3, 2]),
    ] {
        let mut war = war(&[5, 7, 3], &[5, 2, 9], Rules { pickup, ..Rules::ORDINARY });
        war.step();
        assert_eq!(war.values(), [vec![], taken.to_vec()], "{pickup:?}");
    }
}

#[test]
fn a_tie_with_a_nearly_empty_hand() {
    for (short, outcome, left_on_table) in [
        (Short::Lose, Outcome::Win(1), 2),
        (Short::Draw, Outcome::Draw, 2),
        (Short::Last, Outcome::Win(1), 0),
    ] {
        let rules = Rules { short, down: Down::Three, ..Rules::ORDINARY };
        let mut war = war(&[6, 2], &[6, 3, 4, 5, 9], rules);
        assert_eq!((war.play_to_end(), war.steps()), (outcome, 1));
        assert_eq!(war.out_of_play().len(), left_on_table);
    }
}

#[test]
fn an_endless_game_stops_at_its_first_repeat() {
    let mut war = war(&[3, 1], &[2, 4], Rules { pickup: Pickup::First, ..Rules::CLASSROOM });
    assert_eq!((war.play_to_end(), war.steps()), (Outcome::Endless { period: 4 }, 4));
}

#[test]
fn packs_and_hands_keep_to_the_limit() {
    for text in ["2x1", "1x208", "208x1", "52x4", "standard"] {
        assert_eq!(text.parse::<Pack>().unwrap().to_string(), text);
    }
    for text in ["1x1", "0x9", "209x1", "300x1", "16x16"] {
        assert_eq!(text.parse::<Pack>(), Err(PackError::Size), "{text}");
    }
    for text in ["", "6", "x2", "6x2x2", "-6x2"] {
        assert_eq!(text.parse::<Pack>(), Err(PackError::Form), "{text}");
    }
    assert!(War::from_hands([&[1; 104], &[1; 104]], Rules::CLASSROOM, 0).is_ok());
    assert!(War::from_hands([&[1; 104], &[1; 105]], Rules::CLASSROOM, 0).is_err());
}
