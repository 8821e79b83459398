//! Which card an object's two numbers stand for. Programs number their suits and ranks in many
//! ways, so only the program's own names for the numbers can tell.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::cards::{Card, Rank, Suit};

/// In English, Slovenian and Turkish, in the order of `Suit::ALL`.
const SUIT_NAMES: [&str; 4] = [
    "clubs club c ♣ ♧ križ kriz križi sinek",
    "diamonds diamond d ♦ ♢ karo kara",
    "hearts heart h ♥ ♡ srce srca kupa",
    "spades spade s ♠ ♤ pik piki maça maca",
];
/// From the ace up.
const RANK_NAMES: [&str; 13] = [
    "ace a as 1",
    "2 two",
    "3 three",
    "4 four",
    "5 five",
    "6 six",
    "7 seven",
    "8 eight",
    "9 nine",
    "10 ten t",
    "jack j fant vale bacak",
    "queen q dama kraljica kız kiz",
    "king k kralj papaz",
];

/// Each number with its name.
type Table = Vec<(u8, String)>;

/// The lists in which a program looks up a name by a card's suit, and by its rank.
#[derive(Deserialize)]
pub struct NameTables {
    suit: Vec<Table>,
    rank: Vec<Table>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Faces {
    /// Each of the program's numbers, with its index among the known names.
    suits: BTreeMap<u8, u8>,
    ranks: BTreeMap<u8, u8>,
}

impl Faces {
    pub fn new(tables: &NameTables) -> Self {
        Self {
            suits: meanings(&tables.suit, &SUIT_NAMES),
            ranks: meanings(&tables.rank, &RANK_NAMES),
        }
    }

    pub fn are_known(&self) -> bool {
        !self.suits.is_empty() && !self.ranks.is_empty()
    }

    pub fn card(&self, suit: u8, rank: u8) -> Option<Card> {
        Some(Card::new(Suit::new(*self.suits.get(&suit)?)?, Rank::new(self.ranks.get(&rank)? + 1)?))
    }
}

/// Tables of other things, such as colours, are passed over. Those that remain must agree.
fn meanings(tables: &[Table], known: &[&str]) -> BTreeMap<u8, u8> {
    let meaning = |name: &str| {
        // A suit's sign may be followed by a mark that asks for its picture.
        let name = name.trim().trim_end_matches(['\u{fe0e}', '\u{fe0f}']).to_lowercase();
        let index = known.iter().position(|names| names.split(' ').any(|known| known == name));
        index.map(|index| index as u8)
    };
    let mut all = BTreeMap::new();
    for table in tables {
        let read: Vec<_> =
            table.iter().filter_map(|(number, name)| Some((*number, meaning(name)?))).collect();
        let names_all =
            (0..known.len() as u8).all(|wanted| read.iter().any(|pair| pair.1 == wanted));
        for (number, meaning) in read.into_iter().filter(|_| names_all) {
            if all.insert(number, meaning).is_some_and(|other| other != meaning) {
                return BTreeMap::new();
            }
        }
    }
    all
}
