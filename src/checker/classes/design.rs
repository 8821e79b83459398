//! Classes that may be sound, but are not built in the way that the task asks for.

use itertools::Itertools;

use super::card_names::names_king;
use super::game::Foul;
use super::outline::Outline;
use super::results::FailedCalls;
use super::{Check, Expected};
use crate::cards::{Card, Rank, Suit};

#[derive(Clone, Debug, PartialEq)]
pub enum Design {
    /// The call that the task makes, and the call that the student's method takes.
    Parameters {
        wanted: String,
        own: String,
    },
    /// The lowest and the highest rank of the student's deck.
    Ranks(u8, u8),
    Suits(u8, u8),
    CardsWithoutNumbers,
    /// On this line.
    AsksForInput(u32),
    UnnamedHands,
}

/// Each class with a method, and the arguments that the check gives it.
fn calls_of(check: Check) -> &'static [(&'static str, &'static str, &'static [&'static str])] {
    match check {
        Check::CardStr | Check::CardEq | Check::CardOrder => {
            &[("Card", "__init__", &["suit", "rank"])]
        }
        Check::Deck => &[("Deck", "__init__", &[]), ("Card", "__init__", &["suit", "rank"])],
        Check::Shuffle => &[("Deck", "shuffle", &[])],
        Check::RemoveCard => &[("Deck", "removeCard", &["card"])],
        Check::PopCard => &[("Deck", "popCard", &[]), ("Deck", "isEmpty", &[])],
        Check::Hand => &[("Hand", "__init__", &["name"]), ("Hand", "addCard", &["card"])],
        Check::Deal => &[("Deck", "deal", &["hands", "nCards"])],
        Check::RemoveMatches => {
            &[("OldMaidHand", "__init__", &["name"]), ("OldMaidHand", "removeMatches", &[])]
        }
        Check::Game => &[("OldMaidGame", "__init__", &[]), ("OldMaidGame", "play", &["names"])],
    }
}

/// A method that cannot take the arguments which the task gives it.
pub fn of_parameters(check: Check, outline: &Outline) -> Option<Design> {
    calls_of(check).iter().find_map(|&(class, method, arguments)| {
        let member = outline.written(class, method)?;
        let own = member.parameters.as_ref()?;
        let allowed = own.names.len().saturating_sub(own.optional)..=own.names.len();
        let name = if method == "__init__" { outline.class(class) } else { &member.name };
        (!allowed.contains(&arguments.len())).then(|| Design::Parameters {
            wanted: format!("{name}({})", arguments.join(", ")),
            own: format!("{name}({})", own.names.join(", ")),
        })
    })
}

/// The other design that explains these wrong calls, if there is one.
pub fn of_failure(check: Check, outline: &Outline, failed: &FailedCalls) -> Option<Design> {
    let has_other_cards = failed
        .rows
        .iter()
        .any(|row| matches!(row.expected, Expected::CardsInAnyOrder(_)) && row.is_wrong());
    match check {
        Check::CardStr => numbering(outline),
        Check::CardEq | Check::CardOrder => failed.failure().and(numbering(outline)),
        Check::Deck => numbering(outline).filter(|_| has_other_cards),
        Check::Game => (failed.foul() == Some(Foul::NoNames)).then_some(Design::UnnamedHands),
        _ => None,
    }
}

/// A deck with the ranks 0 to 12 is a mistake after all, if the student's own rank 13 prints as a king.
pub fn is_disproved(design: &Design, card_texts: &[String]) -> bool {
    matches!(design, Design::Ranks(0, _)) && card_texts.last().is_some_and(|text| names_king(text))
}

/// How the cards of a whole deck differ from the task's.
fn numbering(outline: &Outline) -> Option<Design> {
    let cards = outline.deck_arguments();
    if cards.len() != Card::all().count() {
        return None;
    }
    let Some(cards) = cards.iter().map(|&(suit, rank)| suit.zip(rank)).collect::<Option<Vec<_>>>()
    else {
        return Some(Design::CardsWithoutNumbers);
    };
    let suits = cards.iter().map(|card| card.0).minmax().into_option()?;
    let ranks = cards.iter().map(|card| card.1).minmax().into_option()?;
    let is_whole = cards.iter().all_unique()
        && usize::from(suits.1 - suits.0) + 1 == Suit::ALL.len()
        && usize::from(ranks.1 - ranks.0) + 1 == Rank::all().count();
    match (is_whole, suits.0, ranks.0) {
        (false, ..) | (_, 0, 1) => None,
        (_, _, 1) => Some(Design::Suits(suits.0, suits.1)),
        _ => Some(Design::Ranks(ranks.0, ranks.1)),
    }
}
