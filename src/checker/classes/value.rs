//! What a call on a student's classes has given.

use serde::Deserialize;

use super::game::Game;
use crate::cards::Card;
use crate::python::Failure;

/// A suit and a rank, which in a student's card need not be those of a real one.
pub type Numbers = (u8, u8);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Value {
    None(()),
    Truth(bool),
    Number(i32),
    Text(String),
    Card(Numbers),
    List(Vec<Value>),
    Other(String),
    /// How often each order of cards has come, in calls that were repeated.
    Tally(Vec<(Vec<Option<Numbers>>, u32)>),
    Game(Game),
    Raised(Failure),
}

pub fn numbers(card: Card) -> Numbers {
    (card.suit.number(), card.rank.number())
}

impl Value {
    pub fn of_cards(cards: &[Card]) -> Self {
        Self::List(cards.iter().map(|&card| Self::Card(numbers(card))).collect())
    }

    /// The slides return 1 and 0, and a method that returns nothing is as false to an `if`.
    pub fn truth(&self) -> Option<bool> {
        match self {
            Self::Truth(truth) => Some(*truth),
            Self::Number(1) => Some(true),
            Self::Number(0) | Self::None(()) => Some(false),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn items(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// Gives nothing unless this is a list of cards alone.
    pub fn cards(&self) -> Option<Vec<Numbers>> {
        let Self::List(items) = self else { return None };
        items
            .iter()
            .map(|item| if let Self::Card(card) = item { Some(*card) } else { None })
            .collect()
    }

    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Raised(failure) => Some(failure),
            Self::Game(game) => game.failure.as_ref(),
            _ => None,
        }
    }
}
