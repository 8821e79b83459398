//! A few calls as at a prompt, each with what it should give.

use itertools::Itertools;
use serde::Serialize;

use super::results::{ClassMistake, FailedCalls, Row};
use super::value::{FinalHand, Numbers, Value, numbers};
use crate::cards::Card;

/// A fair shuffle of three cards stays under this all but once in a billion times.
const MAX_CHI_SQUARE: f64 = 50.0;
const ORDERS_OF_THREE: usize = 6;

#[derive(Default, Serialize)]
pub struct Scenario {
    calls: Vec<String>,
    #[serde(skip)]
    expected: Vec<Expected>,
    pub seed: u64,
    /// All calls but the first are made this often, and the values of the last are counted.
    pub repeats: u32,
    /// The last call then gives the objects of this class that it has used.
    pub hand_class: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    /// It only must not raise.
    Anything,
    Exactly(Value),
    /// The first is the lesson's way.
    Either([Value; 2]),
    Truth(bool),
    AnyText,
    /// No other card has the same text.
    TextOtherThan(String),
    CardsInAnyOrder(Vec<Numbers>),
    /// A text that shows the cards which print like this.
    TextWithCards(Vec<String>),
    EvenOrders(Vec<Numbers>),
    /// These players have all had cards, and one card is left among them.
    OneCardLeft(Vec<String>),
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
            (_, Value::Raised(_)) => false,
            (Self::Anything, _) | (_, Value::Unknown) | (Self::AnyText, Value::Text(_)) => true,
            (Self::Exactly(value), _) => value == got,
            (Self::Either(values), _) => values.contains(got),
            (Self::Truth(truth), _) => got.truth() == Some(*truth),
            (Self::TextOtherThan(other), Value::Text(text)) => text != other,
            (Self::CardsInAnyOrder(cards), _) => {
                got.cards().is_some_and(|got| got.iter().sorted().eq(cards))
            }
            (Self::TextWithCards(cards), Value::Text(text)) => shows_cards(text, cards),
            (Self::EvenOrders(cards), Value::Tally(tally)) => {
                keeps_cards(cards, tally) && chi_square(tally) < MAX_CHI_SQUARE
            }
            (Self::OneCardLeft(players), Value::Hands(hands)) => {
                let hands = hands_of(players, hands);
                hands.iter().filter(|hand| hand.has_held_cards).count() >= players.len()
                    && hands.iter().map(|hand| u64::from(hand.size)).sum::<u64>() == 1
            }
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

/// A game may keep its discards in a hand too, so only the players' count, if they can be told.
pub fn hands_of<'a>(players: &[String], hands: &'a [FinalHand]) -> Vec<&'a FinalHand> {
    let is_named = |hand: &&FinalHand| hand.texts.iter().any(|text| players.contains(text));
    let are_any_named = hands.iter().any(|hand| is_named(&hand));
    hands.iter().filter(|hand| is_named(hand) || !are_any_named).collect()
}

impl Scenario {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn run(self, code: String) -> Self {
        self.expect(code, Expected::Anything)
    }

    pub fn expect(mut self, code: String, expected: Expected) -> Self {
        self.calls.push(code);
        self.expected.push(expected);
        self
    }

    /// The calls that were made, which end at the first error.
    pub fn rows(&self, values: Vec<Value>) -> Vec<Row> {
        let calls = self.calls.iter().cloned().zip(self.expected.iter().cloned());
        calls.zip(values).map(|((code, expected), got)| Row { code, got, expected }).collect()
    }

    pub fn is_answered_by(&self, values: &[Value]) -> bool {
        values.len() == self.calls.len()
            || values.last().is_some_and(|last| last.failure().is_some())
    }

    /// For a scenario during which Python was stopped. It cannot be known in which call.
    pub fn stopped_by(&self, failure: Value) -> Vec<Value> {
        let unknown = self.expected[..self.calls.len() - 1].iter().map(|_| Value::Unknown);
        unknown.chain([failure]).collect()
    }
}

impl FailedCalls {
    pub fn new(rows: Vec<Row>, mistake: Option<ClassMistake>) -> Self {
        let line = rows.iter().find_map(|row| row.got.failure()?.line());
        Self { rows, seed: 0, mistake, line }
    }
}

/// The first scenario with a wrong call, and its place among them.
pub fn first_wrong(results: &[Vec<Row>]) -> Option<(usize, &Vec<Row>)> {
    results.iter().find_position(|rows| rows.iter().any(Row::is_wrong))
}
