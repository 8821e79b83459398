//! A few calls as at a prompt, each with what it should give.

use itertools::Itertools;
use serde::Serialize;

use super::game::ExpectedGame;
use super::results::Row;
use super::value::{Numbers, Value, numbers};
use crate::cards::{Aces, Card};

/// With so many shuffles, the usual biased shuffle has a chi-square of about 80.
pub const SHUFFLES: u32 = 6000;
/// A fair shuffle of three cards is above this once in 68,000 times.
const MAX_CHI_SQUARE: f64 = 30.0;
pub const ORDERS_OF_THREE: usize = 6;
/// For `EvenOrders` so many of the last calls are repeated, as `harness/classes/calls.py` knows.
pub const REPEATED_CALLS: usize = 3;

#[derive(Default)]
pub struct Scenario {
    calls: Vec<(String, Expected)>,
    pub seed: u64,
}

/// What Python is told of a scenario.
#[derive(PartialEq, Serialize)]
pub struct ScenarioRequest {
    calls: Vec<String>,
    seed: u64,
    /// The last calls are made this often, and the values of the very last are counted.
    repeats: u32,
    /// The places of the calls that give what was seen of a game, and not their own value.
    games: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    /// It only must not raise.
    Anything,
    Exactly(Value),
    /// The first is the lesson's way.
    Either([Value; 2]),
    Truth(bool),
    /// It is wrong for this one way to count aces.
    TruthIf(bool, Aces),
    AnyText,
    /// A name of this card, which this text is not.
    NameOf(Card, String),
    /// No other card has the same text.
    TextOtherThan(String),
    CardsInAnyOrder(Vec<Numbers>),
    /// A text that shows the cards which print like this.
    TextWithCards(Vec<String>),
    EvenOrders(Vec<Numbers>),
    Game(ExpectedGame),
}

impl Expected {
    pub fn number(number: usize) -> Self {
        Self::Exactly(Value::Number(number as i32))
    }

    pub fn in_any_order(cards: impl IntoIterator<Item = Card>) -> Self {
        Self::CardsInAnyOrder(cards.into_iter().map(numbers).sorted().collect())
    }

    pub fn accepts(&self, got: &Value) -> bool {
        match (self, got) {
            _ if got.failure().is_some() => false,
            (Self::Anything, _) | (Self::AnyText, Value::Text(_)) => true,
            (Self::Exactly(value), _) => value == got,
            (Self::Either(values), _) => values.contains(got),
            (Self::Truth(truth) | Self::TruthIf(truth, _), _) => got.truth() == Some(*truth),
            (Self::TextOtherThan(other) | Self::NameOf(_, other), Value::Text(text)) => {
                text != other
            }
            (Self::CardsInAnyOrder(cards), _) => {
                got.cards().is_some_and(|got| got.iter().sorted().eq(cards))
            }
            (Self::TextWithCards(cards), Value::Text(text)) => shows_cards(text, cards),
            (Self::EvenOrders(cards), Value::Tally(tally)) => {
                keeps_cards(cards, tally) && chi_square(tally) < MAX_CHI_SQUARE
            }
            (Self::Game(expected), Value::Game(game)) => expected.foul_in(game).is_none(),
            _ => false,
        }
    }
}

/// A pile may also write its cards in a way of its own, of which only the number can be checked.
fn shows_cards(text: &str, cards: &[String]) -> bool {
    let is_shown = |card: &String| text.contains(card.as_str());
    if cards.iter().any(is_shown) {
        return cards.iter().all(is_shown);
    }
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    !text.contains(" object at ") && words.count() >= cards.len()
}

pub fn keeps_cards(cards: &[Numbers], tally: &[(Vec<Option<Numbers>>, u32)]) -> bool {
    tally
        .iter()
        .all(|(order, _)| order.iter().copied().sorted().eq(cards.iter().copied().map(Some)))
}

fn chi_square<T>(tally: &[(T, u32)]) -> f64 {
    let counts = tally.iter().map(|(_, count)| f64::from(*count));
    let even = counts.clone().sum::<f64>() / ORDERS_OF_THREE as f64;
    counts.pad_using(ORDERS_OF_THREE, |_| 0.0).map(|count| (count - even).powi(2) / even).sum()
}

impl Scenario {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn of_rows(rows: &[Row], seed: u64) -> Self {
        Self {
            calls: rows.iter().map(|row| (row.code.clone(), row.expected.clone())).collect(),
            seed,
        }
    }

    pub fn joined(scenarios: &[Self]) -> Self {
        Self { calls: scenarios.iter().flat_map(|one| one.calls.clone()).collect(), seed: 0 }
    }

    pub fn run(self, code: String) -> Self {
        self.expect(code, Expected::Anything)
    }

    pub fn expect(mut self, code: String, expected: Expected) -> Self {
        self.calls.push((code, expected));
        self
    }

    pub fn request(&self) -> ScenarioRequest {
        let is_counted = matches!(self.calls.last(), Some((_, Expected::EvenOrders(_))));
        ScenarioRequest {
            calls: self.calls.iter().map(|call| call.0.clone()).collect(),
            seed: self.seed,
            repeats: if is_counted { SHUFFLES } else { 0 },
            games: self
                .calls
                .iter()
                .positions(|call| matches!(call.1, Expected::Game(_)))
                .collect(),
        }
    }

    /// The calls that were made, which end at the first error.
    pub fn rows(&self, values: Vec<Value>) -> Vec<Row> {
        let calls = self.calls.iter().cloned();
        calls.zip(values).map(|((code, expected), got)| Row { code, got, expected }).collect()
    }

    pub fn is_answered_by(&self, values: &[Value]) -> bool {
        let has_failed = values.last().is_some_and(|last| last.failure().is_some());
        values.len() == self.calls.len() || (has_failed && values.len() < self.calls.len())
    }
}
