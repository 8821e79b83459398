//! A call as it reads at a Python prompt.

use itertools::Itertools;

use super::call::{DeckCall, PileMethod, renaming_cards};
use super::classes::Class;
use super::objects::{CallResult, Objects, PileObject};
use crate::cards::{Card, Pile};
use crate::i18n::{Language, printed_card, printed_rank, t};
use crate::listings::classes::{printed_deck, printed_hand, printed_match};
use crate::listings::{CLASS_NAMES, literal};

const POP_FROM_EMPTY: &str =
    "Traceback (most recent call last):\n  ...\nIndexError: pop from empty list\n";

pub fn opening(seed: u64) -> String {
    format!(">>> random.seed({seed})\n>>> deck = Deck()\n")
}

impl Objects {
    /// `str(card)`, which a renamed suit changes.
    pub fn printed(&self, card: Card, language: Language) -> String {
        language.say(match &self.suit_names[card.suit as usize] {
            Some(suit) => t!(PrintedCard, rank = printed_rank(card.rank), suit = suit),
            None => printed_card(card),
        })
    }

    /// The lines of a call that has just been run on these objects.
    pub fn transcript(&self, call: &DeckCall, result: &CallResult, language: Language) -> String {
        let variable = |number: usize| self.piles[number].variable.as_str();
        let typed = match call {
            DeckCall::MakeCard(card) => {
                let printed = self.printed(*card, language);
                format!("card = {}\n>>> print(card)\n{printed}", literal::card(*card))
            }
            DeckCall::RenameSuit(suit, name) => {
                let cards = renaming_cards(*suit);
                let [first, second] = cards.map(literal::card);
                let printed = self.printed(cards[1], language);
                let name = literal::string(name);
                let list = CLASS_NAMES.translate("suitList", language);
                format!(
                    "card1 = {first}\n>>> card2 = {second}\n>>> card1.{list}[{}] = {name}\n\
                     >>> print(card2)\n{printed}",
                    suit.number()
                )
            }
            DeckCall::AcesHigh(high) => format!("Card.acesHigh = {}", literal::truth(*high)),
            DeckCall::Compare(first, second) => {
                format!("{} < {}", literal::card(*first), literal::card(*second))
            }
            DeckCall::MakeHand { name, .. } => {
                let hand = &self.piles[self.piles.len() - 1];
                format!(
                    "{} = {}({})",
                    hand.variable,
                    hand.class.name(language),
                    literal::string(name)
                )
            }
            DeckCall::On(number, PileMethod::Print) => {
                return self.print(&self.piles[*number], language);
            }
            DeckCall::On(number, PileMethod::Pop) => {
                format!("print({}.popCard())", variable(*number))
            }
            DeckCall::On(number, _) => format!("{}.{}()", variable(*number), call.member_name()),
            DeckCall::Remove(number, card) | DeckCall::Add(number, card) => {
                format!("{}.{}({})", variable(*number), call.member_name(), literal::card(*card))
            }
            DeckCall::Deal { from, count, to } => {
                let hands = to.iter().map(|&number| variable(number)).join(", ");
                format!("{}.deal([{hands}], {count})", variable(*from))
            }
        };
        let printed = match result {
            CallResult::Nothing | CallResult::Swaps(_) => String::new(),
            CallResult::Truth(truth) => format!("{}\n", literal::truth(*truth)),
            CallResult::Popped(Some(card)) => self.printed(*card, language) + "\n",
            CallResult::Popped(None) => POP_FROM_EMPTY.into(),
            CallResult::Pairs(pairs) => {
                let name = self.piles[self.receiver(call).unwrap_or(0)].pile.name();
                let line = |pair: &[Card; 2]| {
                    printed_match(name, pair.map(|card| self.printed(card, language)), language)
                };
                format!("{}{}\n", pairs.iter().map(line).collect::<String>(), pairs.len())
            }
        };
        format!(">>> {typed}\n{printed}")
    }

    fn print(&self, object: &PileObject, language: Language) -> String {
        let PileObject { variable, class, pile } = object;
        let cards = pile.cards().iter().map(|&card| self.printed(card, language));
        match class {
            // `print` would give a blank line, which is easy to miss and ends a doctest.
            Class::Deck if pile.is_empty() => format!(">>> str({variable})\n''\n"),
            Class::Deck => format!(">>> print({variable})\n{}", printed_deck(cards)),
            _ => format!(">>> print({variable})\n{}", printed_hand(pile.name(), cards, language)),
        }
    }
}
