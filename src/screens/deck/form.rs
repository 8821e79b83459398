//! The arguments of the calls that need a form.

use strum::{IntoStaticStr, VariantArray};

use super::call::{DeckCall, PileNumber, deal_count, printable_name};
use super::classes::Class;
use super::session::Session;
use crate::cards::{Card, Rank, Suit};
use crate::i18n::{Phrase, t};
use crate::setup::{Keyword, parse_flag};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CallForm {
    Card,
    Rename,
    Compare,
    Hand,
    Remove,
    Add,
    Deal,
}

/// A field with its new value. A text is checked when the form is submitted.
pub enum Argument {
    Suit(Suit),
    Rank(Rank),
    SuitName(String),
    LeftCard(Card),
    RightCard(Card),
    HandName(String),
    Class(Class),
    Card(Card),
    Count(String),
    Taker(PileNumber, bool),
}

pub struct Arguments {
    pub numbered: Card,
    pub suit_name: String,
    pub left_card: Card,
    pub right_card: Card,
    pub hand_name: String,
    pub class: Class,
    pub card: Card,
    pub count: String,
    /// The hands that are not dealt to.
    pub left_out: Vec<PileNumber>,
}

impl Default for Arguments {
    /// The lecture's own examples.
    fn default() -> Self {
        Self {
            numbered: Card::new(Suit::Diamonds, Rank::JACK),
            suit_name: "Baklava".into(),
            left_card: Card::new(Suit::Clubs, Rank::ACE),
            right_card: Card::new(Suit::Clubs, Rank::KING),
            hand_name: "frank".into(),
            class: Class::Hand,
            card: Card::new(Suit::Spades, Rank::KING),
            count: "5".into(),
            left_out: Vec::new(),
        }
    }
}

impl Argument {
    pub fn parse(field: &str, value: &str) -> Option<Self> {
        Some(match field {
            "suit" => Self::Suit(Suit::new(value.parse().ok()?)?),
            "rank" => Self::Rank(Rank::new(value.parse().ok()?)?),
            "suit-name" => Self::SuitName(value.into()),
            "left-card" => Self::LeftCard(value.parse().ok()?),
            "right-card" => Self::RightCard(value.parse().ok()?),
            "hand-name" => Self::HandName(value.into()),
            "class" => Self::Class(Class::from_keyword(value)?),
            "card" => Self::Card(value.parse().ok()?),
            "count" => Self::Count(value.into()),
            _ => Self::Taker(field.strip_prefix("taker-")?.parse().ok()?, parse_flag(value).ok()?),
        })
    }
}

impl Arguments {
    pub fn set(&mut self, argument: Argument) {
        match argument {
            Argument::Suit(suit) => self.numbered.suit = suit,
            Argument::Rank(rank) => self.numbered.rank = rank,
            Argument::SuitName(name) => self.suit_name = name,
            Argument::LeftCard(card) => self.left_card = card,
            Argument::RightCard(card) => self.right_card = card,
            Argument::HandName(name) => self.hand_name = name,
            Argument::Class(class) => self.class = class,
            Argument::Card(card) => self.card = card,
            Argument::Count(count) => self.count = count,
            Argument::Taker(hand, true) => self.left_out.retain(|&other| other != hand),
            Argument::Taker(hand, false) => self.left_out.push(hand),
        }
    }

    pub fn choose_all_takers(&mut self) {
        self.left_out.clear();
    }

    /// The call that a form asks for.
    pub fn call(&self, form: CallForm, session: &Session) -> Result<DeckCall, Phrase> {
        let pile = session.selected_pile();
        Ok(match form {
            CallForm::Card => DeckCall::MakeCard(self.numbered),
            CallForm::Rename => {
                DeckCall::RenameSuit(self.numbered.suit, printable_name(&self.suit_name)?)
            }
            CallForm::Compare => DeckCall::Compare(self.left_card, self.right_card),
            CallForm::Hand => DeckCall::MakeHand {
                old_maid: self.class == Class::OldMaidHand,
                name: printable_name(&self.hand_name)?,
            },
            CallForm::Remove => DeckCall::Remove(pile, self.card),
            CallForm::Add => DeckCall::Add(pile, self.card),
            CallForm::Deal => {
                let to: Vec<_> =
                    other_hands(session).filter(|hand| !self.left_out.contains(hand)).collect();
                if to.is_empty() {
                    return Err(t!(NoTakerChosen));
                }
                DeckCall::Deal { from: pile, count: deal_count(&self.count)?, to }
            }
        })
    }
}

pub fn other_hands(session: &Session) -> impl Iterator<Item = PileNumber> {
    (1..session.objects.piles.len()).filter(|&hand| hand != session.selected_pile())
}
