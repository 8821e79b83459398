//! One call, and its text in a link.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use crate::cards::{Card, Rank, Suit};
use crate::i18n::{Phrase, excerpt, t};
use crate::setup::{Keyword, flag, parse_flag, tidy_name};

/// The lesson's own default for `deal`.
pub const MAX_DEALT: usize = 999;

/// The calls that need nothing but a pile.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PileMethod {
    Print,
    Shuffle,
    Sort,
    Pop,
    #[strum(serialize = "empty")]
    IsEmpty,
    Match,
}

/// 0 is the deck, and the hands follow in the order of their making.
pub type PileNumber = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum DeckCall {
    MakeCard(Card),
    RenameSuit(Suit, String),
    AcesHigh(bool),
    Compare(Card, Card),
    MakeHand { old_maid: bool, name: String },
    On(PileNumber, PileMethod),
    Remove(PileNumber, Card),
    Add(PileNumber, Card),
    Deal { from: PileNumber, count: usize, to: Vec<PileNumber> },
}

impl DeckCall {
    /// The name of the method or class attribute in Python.
    pub fn member_name(&self) -> &'static str {
        match self {
            Self::MakeCard(_) | Self::MakeHand { .. } => "__init__",
            Self::RenameSuit(..) => "suitList",
            Self::AcesHigh(_) => "acesHigh",
            Self::Compare(..) => "__lt__",
            Self::On(_, PileMethod::Print) => "__str__",
            Self::On(_, PileMethod::Shuffle) => "shuffle",
            Self::On(_, PileMethod::Sort) => "sort",
            Self::On(_, PileMethod::Pop) => "popCard",
            Self::On(_, PileMethod::IsEmpty) => "isEmpty",
            Self::On(_, PileMethod::Match) => "removeMatches",
            Self::Remove(..) => "removeCard",
            Self::Add(..) => "addCard",
            Self::Deal { .. } => "deal",
        }
    }

    /// Reads `shuffle:0`, `remove:0:KS`, `hand:frank` and so on; `docs/links.md` has them all.
    pub fn parse(text: &str) -> Result<Self, Phrase> {
        let unknown = || t!(UnknownCall, word = excerpt(text));
        let (name, rest) = text.trim().split_once(':').ok_or_else(unknown)?;
        let (first, second) = rest.split_once(':').unwrap_or((rest, ""));
        let number = |word: &str| word.trim().parse::<usize>().map_err(|_| unknown());
        let card = |word: &str| word.parse::<Card>().map_err(|_| unknown());
        Ok(match name.to_ascii_lowercase().as_str() {
            "card" => Self::MakeCard(card(rest)?),
            "rename" => {
                let suit = Suit::ALL.get(number(first)?).ok_or_else(unknown)?;
                Self::RenameSuit(*suit, printable_name(second)?)
            }
            "aces-high" => Self::AcesHigh(parse_flag(rest).map_err(|_| unknown())?),
            "compare" => Self::Compare(card(first)?, card(second)?),
            "hand" => Self::MakeHand { old_maid: false, name: printable_name(rest)? },
            "maid-hand" => Self::MakeHand { old_maid: true, name: printable_name(rest)? },
            "remove" => Self::Remove(number(first)?, card(second)?),
            "add" => Self::Add(number(first)?, card(second)?),
            "deal" => {
                let (count, to) = second.split_once(':').ok_or_else(unknown)?;
                let to = to.split(':').map(number).collect::<Result<_, _>>()?;
                Self::Deal { from: number(first)?, count: deal_count(count)?, to }
            }
            _ => Self::On(number(rest)?, PileMethod::from_keyword(name).ok_or_else(unknown)?),
        })
    }
}

/// `card1`, through which a suit is renamed, and `card2`, which changes with it.
pub fn renaming_cards(suit: Suit) -> [Card; 2] {
    [Rank::JACK, Rank::KING].map(|rank| Card::new(suit, rank))
}

pub fn deal_count(text: &str) -> Result<usize, Phrase> {
    let count = text.trim().parse().ok().filter(|count| (1..=MAX_DEALT).contains(count));
    count.ok_or_else(|| t!(DealCountRange, n = MAX_DEALT))
}

/// A name may start a printed line, where `>>>` or `...` would read as Python's prompt.
pub fn printable_name(text: &str) -> Result<String, Phrase> {
    let name = tidy_name(text)?;
    let is_printable = !name.is_empty() && !name.starts_with(['>', '.']) && !name.contains(',');
    if is_printable { Ok(name) } else { Err(t!(NameForm)) }
}

impl fmt::Display for DeckCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::MakeCard(card) => write!(f, "card:{card}"),
            Self::RenameSuit(suit, name) => write!(f, "rename:{}:{name}", suit.number()),
            Self::AcesHigh(high) => write!(f, "aces-high:{}", flag(*high)),
            Self::Compare(first, second) => write!(f, "compare:{first}:{second}"),
            Self::MakeHand { old_maid: false, name } => write!(f, "hand:{name}"),
            Self::MakeHand { old_maid: true, name } => write!(f, "maid-hand:{name}"),
            Self::On(pile, method) => write!(f, "{}:{pile}", method.keyword()),
            Self::Remove(pile, card) => write!(f, "remove:{pile}:{card}"),
            Self::Add(pile, card) => write!(f, "add:{pile}:{card}"),
            Self::Deal { from, count, to } => {
                write!(f, "deal:{from}:{count}")?;
                to.iter().try_for_each(|pile| write!(f, ":{pile}"))
            }
        }
    }
}
