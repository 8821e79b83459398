//! Reads two hands of War as people type or paste them. All of the text is understood, or it is refused.
//!
//! ```text
//! line  = entry { [ divider ] entry }         divider = "/" | "|" | "vs" | "against"
//! entry = { label } hand                      label   = words ":" | names "=" | a player's name
//! hand  = "[" cards "]" | "(" cards ")" | "deque(" hand ")" | "[" hand "," hand "]" | cards
//! ```
//!
//! `lexer` drops comments and prompts, `parser` follows this grammar, `layout` gathers a hand that
//! stands under its name, and `seats` decides from the labels whose hand is whose.

mod layout;
mod lexer;
mod parser;
mod seats;
#[cfg(test)]
mod tests;

pub use self::lexer::HIGH_ACE;
use self::lexer::TypedCard;
use self::seats::Players;
use crate::games::war::{Hands, MAX_CARDS};
use crate::i18n::{Phrase, excerpt, t};

/// Far more than two labelled hands of the largest size take.
const MAX_TEXT_BYTES: usize = 8192;

#[derive(Debug, PartialEq)]
pub struct TypedHands {
    pub hands: Hands,
    /// Some card was written as a jack, queen, king or ace.
    pub has_letters: bool,
}

/// One hand in the text.
#[derive(Default)]
struct HandEntry {
    label: String,
    cards: Vec<TypedCard>,
    is_bracketed: bool,
}

pub fn parse(text: &str, names: &[String; 2]) -> Result<TypedHands, Phrase> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(t!(HandsTooLong));
    }
    let players = Players::new(names);
    let lines = lexer::lines(text)?;
    let entries = layout::entries(&lines, &players)?;
    let entries: [HandEntry; 2] =
        entries.try_into().map_err(|all: Vec<_>| t!(TwoHands, n = all.len()))?;
    if entries[0].cards.len() + entries[1].cards.len() > MAX_CARDS {
        return Err(t!(TooManyCards, n = MAX_CARDS));
    }
    let mut hands =
        entries.each_ref().map(|entry| entry.cards.iter().map(|card| card.value).collect());
    if players.are_swapped(&entries[0].label, &entries[1].label)? {
        hands.reverse();
    }
    let has_letters = entries.iter().flat_map(|entry| &entry.cards).any(|card| card.is_letter);
    Ok(TypedHands { hands, has_letters })
}

fn not_a_card(word: &str) -> Phrase {
    t!(NotACard, word = excerpt(word))
}
