//! A card's two numbers, as indexes into the name lists of its class.

use itertools::Itertools;

use super::call::{DeckCall, renaming_cards};
use super::piles::face;
use super::session::Session;
use crate::cards::{Card, Rank, Suit};
use crate::i18n::{printed_rank, printed_suit};
use crate::listings::{CLASS_NAMES, literal};
use crate::ui::card::Face;
use crate::ui::patch::{Patch, item, list, patch, text};

pub fn view(session: &Session) -> Patch {
    let language = session.language;
    let cards = latest_cards(session);
    let names = |field: &str, names: Vec<String>, number: fn(Card) -> u8| {
        let numbers: Vec<_> = cards.iter().map(|&(_, card)| usize::from(number(card))).collect();
        let cells = names.into_iter().enumerate().map(|(index, name)| {
            item("indexed-name")
                .flag("aria-current", numbers.contains(&index))
                .part("small", text(index.to_string()))
                .part("code", text(name))
        });
        let indexed =
            numbers.iter().dedup().map(|number| format!("{field}List[{number}]")).join("  ");
        patch().part("p", text(CLASS_NAMES.translate(&indexed, language))).part("ol", list(cells))
    };
    let suits = Suit::ALL.map(|suit| {
        let renamed = session.objects.suit_names[suit as usize].clone();
        renamed.unwrap_or_else(|| language.say(printed_suit(suit)))
    });
    let ranks = Rank::all().map(|rank| language.say(printed_rank(rank)));
    let figures = cards.iter().map(|(label, card)| {
        item("labelled-card")
            .part("div", list([face(session, *card, Face::picture)]))
            .part("code", text(label.as_str()))
    });
    item("card-numbers")
        .part(".labelled-cards", list(figures))
        .part(".suit-names", names("suit", suits.into(), |card| card.suit.number()))
        .part(
            ".rank-names",
            names("rank", ["narf".into()].into_iter().chain(ranks).collect(), |card| {
                card.rank.number()
            }),
        )
}

/// The cards of the latest call that had single cards, or else the lecture's example.
fn latest_cards(session: &Session) -> Vec<(String, Card)> {
    let made = |card: Card| (literal::card(card), card);
    let cards = session.entries.iter().rev().find_map(|entry| match *entry.call.as_ref()? {
        DeckCall::MakeCard(card) => Some(vec![made(card)]),
        DeckCall::Compare(first, second) => Some(vec![made(first), made(second)]),
        DeckCall::RenameSuit(suit, _) => {
            let [first, second] = renaming_cards(suit);
            Some(vec![("card1".into(), first), ("card2".into(), second)])
        }
        _ => None,
    });
    cards.unwrap_or_else(|| vec![made(Card::new(Suit::Diamonds, Rank::JACK))])
}
