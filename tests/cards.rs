//! Cards, decks and hands.

mod support;

use std::collections::HashMap;

use kibitz::cards::{Aces, Card, Chance, Deck, Hand, Pile, Rank, Suit};
use kibitz::games::old_maid::{KING_OF_SPADES, OldMaid};
use support::cards;

fn hand(codes: &str) -> Hand {
    let mut hand = Hand::new("frank");
    cards(codes).into_iter().for_each(|card| hand.add(card));
    hand
}

#[test]
fn numbers_name_a_card() {
    assert_eq!(Card::new(Suit::new(0).unwrap(), Rank::new(3).unwrap()).to_string(), "3C");
    assert_eq!((Suit::new(4), Rank::new(0), Rank::new(14)), (None, None, None));
}

#[test]
fn codes_parse_as_they_print() {
    for card in Card::all() {
        assert_eq!(card.to_string().parse(), Ok(card));
    }
    assert_eq!(cards("10h")[0].rank.number(), 10);
    for code in ["", "1H", "10", "0H", "KSS", "Ş", "11C"] {
        assert!(code.parse::<Card>().is_err(), "{code}");
    }
}

#[test]
fn sorting_goes_by_suit_then_rank_with_aces_on_either_side() {
    let mut hand = hand("2D KC AC 10C 2C");
    hand.sort(Aces::Low);
    assert_eq!(hand.cards(), cards("AC 2C 10C KC 2D"));
    assert!(hand.cards().is_sorted());
    hand.sort(Aces::High);
    assert_eq!(hand.cards(), cards("2C 10C KC AC 2D"));
}

#[test]
fn a_deck_removes_a_card_once_and_pops_its_last() {
    let mut deck = Deck::new();
    assert!(deck.to_string().starts_with("AC 2C 3C"));
    assert!(deck.remove(KING_OF_SPADES));
    assert!(!deck.remove(KING_OF_SPADES));
    assert_eq!((deck.pop(), deck.cards().len()), (Some(cards("QS")[0]), 50));
}

#[test]
fn dealing_rotates_and_an_empty_deck_deals_nothing() {
    let (mut deck, mut hands) = (Deck::new(), [Hand::new("a"), Hand::new("b")]);
    assert_eq!(hands[0].to_string(), "a: empty");
    deck.deal(&mut [], 5);
    deck.deal(&mut hands, 3);
    assert_eq!(hands.each_ref().map(Hand::to_string), ["a: KS JS", "b: QS"]);
    for _ in 0..2 {
        deck.deal(&mut hands, 999);
        assert_eq!(hands.each_ref().map(|hand| hand.cards().len()), [27, 25]);
    }
    assert_eq!((deck.is_empty(), deck.pop()), (true, None));
}

#[test]
fn matching_misses_no_pair_and_keeps_the_order() {
    for (held, pairs, left) in [
        ("AC AS 2C 2S 3C 3S", "AC AS 2C 2S 3C 3S", ""),
        ("9D 4H AC 4C AH 4D", "4H 4D", "9D AC 4C AH"),
        ("AC AS AC", "AC AS", "AC"),
    ] {
        let mut hand = hand(held);
        assert_eq!(hand.remove_matches().concat(), cards(pairs));
        assert_eq!(hand.cards(), cards(left));
    }
}

#[test]
fn neither_shuffle_is_biased() {
    let shuffles: [fn(&mut Chance) -> Vec<Card>; 2] = [
        |chance| {
            let mut hand = hand("AC 2C 3C");
            hand.shuffle(chance);
            hand.cards().to_vec()
        },
        |chance| {
            let mut cards = cards("AC 2C 3C");
            chance.shuffle(&mut cards);
            cards
        },
    ];
    for shuffle in shuffles {
        let (mut chance, mut counts) = (Chance::new(1), HashMap::new());
        (0..30_000).for_each(|_| *counts.entry(shuffle(&mut chance)).or_insert(0) += 1);
        // Four standard deviations; swapping with any place gives 4,444 and 5,556.
        assert!(
            counts.len() == 6 && counts.values().all(|n| (4740..5260).contains(n)),
            "{counts:?}"
        );
    }
}

#[test]
fn old_maid_is_for_two_to_eight() {
    let dealt = [0, 1, 2, 8, 9].map(|players| OldMaid::deal(players, KING_OF_SPADES, 0).is_ok());
    assert_eq!(dealt, [false, false, true, true, false]);
}
