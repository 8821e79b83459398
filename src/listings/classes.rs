//! What `Card`, `Deck` and `Hand` print: as lines of their program, and as the printed text.

use itertools::Itertools;

use super::Listing;
use super::literal::{concatenation, string};
use crate::cards::{Rank, Suit};
use crate::i18n::{Language, Phrase, printed_rank, printed_suit, t};

/// Puts the language's words into the classes.
pub fn fill_in_words(listing: &mut Listing, language: Language) {
    let names =
        |names: Vec<Phrase>| names.iter().map(|name| string(&language.say(name))).join(", ");
    let suits = names(Suit::ALL.map(printed_suit).into());
    let ranks = names(Rank::all().map(printed_rank).collect());
    listing.fill("Card.suitList", &format!("suitList = [{suits}]"));
    listing.fill("Card.rankList", &format!("rankList = [\"narf\", {ranks}]"));

    let name = "{self.name}";
    let card = language.say(t!(
        PrintedCard,
        rank = "{self.rankList[self.rank]}",
        suit = "{self.suitList[self.suit]}"
    ));
    let empty = language.say(t!(PrintedHandEmpty, name = name));
    let heading = language.say(t!(PrintedHand, name = name)) + "\n";
    let pair =
        language.say(t!(PrintedMatch, name = name, card = "{str(card)}", partner = "{str(match)}"));
    listing.fill("print-card", &format!("return {}", concatenation(&card)));
    listing.fill("print-empty-hand", &format!("return {}", concatenation(&empty)));
    listing.fill("print-hand", &format!("return {} + Deck.__str__(self)", concatenation(&heading)));
    listing.fill("print-match", &format!("print({})", concatenation(&pair)));
}

/// A deck as `print` gives it: each card one space further in.
pub fn printed_deck(cards: impl Iterator<Item = String>) -> String {
    cards.enumerate().map(|(place, card)| format!("{}{card}\n", " ".repeat(place))).collect()
}

pub fn printed_hand(name: &str, cards: impl Iterator<Item = String>, language: Language) -> String {
    let lines = printed_deck(cards);
    let heading = if lines.is_empty() {
        t!(PrintedHandEmpty, name = name)
    } else {
        t!(PrintedHand, name = name)
    };
    format!("{}\n{lines}", language.say(heading))
}

pub fn printed_match(name: &str, [card, partner]: [String; 2], language: Language) -> String {
    language.say(t!(PrintedMatch, name = name, card = card, partner = partner)) + "\n"
}
