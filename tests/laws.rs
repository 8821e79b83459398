//! Laws that every game obeys.

mod support;

use std::fmt::Debug;

use kibitz::cards::Card;
use kibitz::games::Game;
use kibitz::games::old_maid::{Event, OldMaid};
use kibitz::games::war::{Pack, War};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use support::*;

fn all_cards<G: Game<Card: Ord>>(game: &G) -> Vec<G::Card> {
    let mut cards = [game.hands().concat(), game.out_of_play().to_vec()].concat();
    cards.sort();
    cards
}

fn obeys_the_laws<G: Game<Card: Ord + Debug, Event: PartialEq + Debug>>(new: impl Fn() -> G) {
    let (mut by_steps, mut replay) = (new(), new());
    let cards = all_cards(&by_steps);
    let mut boundaries = Vec::new();
    while by_steps.outcome().is_none() {
        let before = by_steps.steps();
        assert_eq!(by_steps.step(), replay.step(), "a seed replays the same");
        assert_eq!(by_steps.steps(), before + 1);
        assert_eq!(all_cards(&by_steps), cards, "cards are conserved");
        if by_steps.between_rounds() {
            boundaries.push((by_steps.steps(), by_steps.hands()));
        }
    }

    let mut by_rounds = new();
    for (round, boundary) in (1..).zip(boundaries) {
        by_rounds.play_round();
        assert_eq!((by_rounds.round(), (by_rounds.steps(), by_rounds.hands())), (round, boundary));
    }
    let mut at_once = new();
    at_once.play_to_end();

    let end = |game: &G| (game.steps(), game.outcome(), game.hands());
    for mut game in [by_rounds, at_once] {
        assert_eq!(end(&game), end(&by_steps), "rounds and steps reach the same end");
        assert_eq!(game.step(), []);
        game.play_round();
        assert_eq!(end(&game), end(&by_steps), "a finished game stays as it is");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn dealt_war(ranks in 2..8u8, copies in 1..5u8, rules in select(all_rules()), seed: u64) {
        obeys_the_laws(|| War::deal(Pack::new(ranks, copies).unwrap(), rules, seed));
    }

    #[test]
    fn war_from_any_hands(
        first in vec(select(vec![0, 1, 2, 255]), 0..9),
        second in vec(select(vec![0, 1, 2, 255]), 0..9),
        rules in select(all_rules()),
    ) {
        obeys_the_laws(|| war(&first, &second, rules));
    }

    #[test]
    fn old_maid(players in 2..=8usize, maid in select(Card::all().collect::<Vec<_>>()), seed: u64) {
        obeys_the_laws(|| OldMaid::deal(players, maid, seed).unwrap());
        let mut game = OldMaid::deal(players, maid, seed).unwrap();
        while game.outcome().is_none() {
            let before = game.hands();
            for event in game.step() {
                if let Event::Picked { seat, from, card } = event {
                    prop_assert!(!before[seat].is_empty(), "a player who is out stays out");
                    prop_assert_eq!(before[from].last(), Some(&card));
                }
            }
        }
        prop_assert_eq!(game.hands().concat(), [maid.partner()]);
    }
}
