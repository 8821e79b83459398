//! The objects of the Python session.

use itertools::Itertools;

use super::call::{DeckCall, PileMethod, PileNumber};
use super::classes::{Class, MemberLookup};
use crate::cards::{Aces, Card, Chance, Hand, Pile};
use crate::i18n::{Phrase, t};
use crate::listings::literal;

const MAX_HANDS: usize = 8;
/// Names that the transcript or the classes need for themselves.
const RESERVED_NAMES: &str =
    "card card1 card2 error random print str len range enumerate isinstance super papazkacti";

#[derive(Clone)]
pub struct PileObject {
    pub variable: String,
    pub class: Class,
    /// A hand can do all that a deck can, so it serves for both.
    pub pile: Hand,
}

#[derive(Clone)]
pub struct Objects {
    pub piles: Vec<PileObject>,
    /// The suits that have been renamed.
    pub suit_names: [Option<String>; 4],
    pub aces: Aces,
    chance: Chance,
}

/// What a call gave, beyond its change to the objects.
#[derive(Clone, Default)]
pub enum CallResult {
    #[default]
    Nothing,
    Truth(bool),
    Popped(Option<Card>),
    Swaps(Vec<(usize, usize)>),
    Pairs(Vec<[Card; 2]>),
}

impl Objects {
    pub fn new(seed: u64) -> Self {
        let mut pile = Hand::new("deck");
        Card::all().for_each(|card| pile.add(card));
        let deck = PileObject { variable: "deck".into(), class: Class::Deck, pile };
        Self {
            piles: vec![deck],
            suit_names: Default::default(),
            aces: Aces::Low,
            chance: Chance::new(seed),
        }
    }

    /// Changes nothing if the call is for an object that is not there or has no such method.
    pub fn run(&mut self, call: &DeckCall) -> Result<CallResult, Phrase> {
        let mut result = CallResult::Nothing;
        match *call {
            DeckCall::MakeCard(_) => {}
            DeckCall::RenameSuit(suit, ref name) => {
                self.suit_names[suit as usize] = Some(name.clone())
            }
            DeckCall::AcesHigh(high) => self.aces = if high { Aces::High } else { Aces::Low },
            DeckCall::Compare(first, second) => {
                result = CallResult::Truth(first.compare(second, self.aces).is_lt())
            }
            DeckCall::MakeHand { old_maid, ref name } => self.make_hand(old_maid, name)?,
            DeckCall::On(number, method) => result = self.apply(number, method)?,
            DeckCall::Remove(number, card) => {
                result = CallResult::Truth(self.pile(number, Class::Deck)?.remove(card))
            }
            DeckCall::Add(number, card) => self.pile(number, Class::Hand)?.add(card),
            DeckCall::Deal { from, count, ref to } => self.deal(from, count, to)?,
        }
        Ok(result)
    }

    /// The pile that a call, which has just been run, was made on.
    pub fn receiver(&self, call: &DeckCall) -> Option<PileNumber> {
        match *call {
            DeckCall::MakeHand { .. } => Some(self.piles.len() - 1),
            DeckCall::On(pile, _)
            | DeckCall::Remove(pile, _)
            | DeckCall::Add(pile, _)
            | DeckCall::Deal { from: pile, .. } => Some(pile),
            _ => None,
        }
    }

    /// What Python has found for a call that has just been run.
    pub fn member(&self, call: &DeckCall) -> MemberLookup {
        let class = self.receiver(call).map_or(Class::Card, |pile| self.piles[pile].class);
        class.find(call.member_name())
    }

    /// The pile, if it is of `class` or inherits from it.
    fn pile(&mut self, number: PileNumber, class: Class) -> Result<&mut Hand, Phrase> {
        let object = self.piles.get_mut(number).filter(|object| object.class.is_a(class));
        object.map(|object| &mut object.pile).ok_or_else(|| t!(NoSuchPile, n = number))
    }

    fn apply(&mut self, number: PileNumber, method: PileMethod) -> Result<CallResult, Phrase> {
        self.pile(
            number,
            if method == PileMethod::Match { Class::OldMaidHand } else { Class::Deck },
        )?;
        let pile = &mut self.piles[number].pile;
        Ok(match method {
            PileMethod::Print => CallResult::Nothing,
            PileMethod::Shuffle => {
                let mut swaps = Vec::new();
                pile.shuffle_with(&mut self.chance, |i, j| swaps.push((i, j)));
                CallResult::Swaps(swaps)
            }
            PileMethod::Sort => {
                pile.sort(self.aces);
                CallResult::Nothing
            }
            PileMethod::Pop => CallResult::Popped(pile.pop()),
            PileMethod::IsEmpty => CallResult::Truth(pile.is_empty()),
            PileMethod::Match => CallResult::Pairs(pile.remove_matches()),
        })
    }

    fn make_hand(&mut self, old_maid: bool, name: &str) -> Result<(), Phrase> {
        if self.piles.len() > MAX_HANDS {
            return Err(t!(TooManyHands, n = MAX_HANDS));
        }
        if self.hand_named(name).is_some() {
            return Err(t!(HandExists, name = name));
        }
        let is_free = |variable: &String| {
            let mut taken = RESERVED_NAMES
                .split(' ')
                .chain(self.piles.iter().map(|object| object.variable.as_str()));
            taken.all(|taken| taken != variable)
        };
        let numbered = (self.piles.len()..).map(|number| format!("hand{number}"));
        let variable =
            literal::variable(name).into_iter().chain(numbered).find(is_free).unwrap_or_default();
        let class = if old_maid { Class::OldMaidHand } else { Class::Hand };
        self.piles.push(PileObject { variable, class, pile: Hand::new(name) });
        Ok(())
    }

    fn hand_named(&self, name: &str) -> Option<PileNumber> {
        (1..self.piles.len()).find(|&number| self.piles[number].pile.name() == name)
    }

    pub fn deal(
        &mut self,
        from: PileNumber,
        count: usize,
        to: &[PileNumber],
    ) -> Result<(), Phrase> {
        if to.contains(&from) || !to.iter().all_unique() {
            return Err(t!(DealToOthers));
        }
        let hands = to.iter().map(|&number| self.pile(number, Class::Hand).cloned());
        let mut hands = hands.collect::<Result<Vec<_>, _>>()?;
        self.pile(from, Class::Deck)?.deal(&mut hands, count);
        for (&number, hand) in to.iter().zip(hands) {
            self.piles[number].pile = hand;
        }
        Ok(())
    }
}
