//! What a program has of the lesson's classes, and how a call on them is written in its names.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;

use crate::cards::Card;

/// What Python is asked to look for.
pub const MEMBERS: [(&str, &[&str]); 5] = [
    (
        "Card",
        &[
            "__init__", "__new__", "__str__", "__repr__", "__eq__", "__ne__", "__lt__", "__gt__",
            "__le__", "__ge__", "__cmp__",
        ],
    ),
    ("Deck", &["__init__", "__str__", "shuffle", "removeCard", "popCard", "isEmpty", "deal"]),
    ("Hand", &["__init__", "__str__", "addCard"]),
    ("OldMaidHand", &["__init__", "removeMatches"]),
    ("OldMaidGame", &GAME_METHODS),
];
const GAME_METHODS: [&str; 6] =
    ["play", "__init__", "removeAllMatches", "playOneTurn", "findNeighbor", "printHands"];

#[derive(Deserialize)]
pub struct Outline {
    /// By the lesson's names.
    classes: BTreeMap<String, Class>,
    /// For a class that is not there, the name of one that is spelt nearly like it.
    similar: BTreeMap<String, String>,
    pub replaced: Vec<Replacement>,
    globals: Vec<String>,
    /// What the program's functions look for among its global variables.
    read_names: Vec<String>,
    /// The first and the last line of each top-level statement that a test does not run to its end.
    unused_lines: Vec<(usize, usize)>,
    /// What a new deck makes each of its cards from, where that is a number.
    deck_arguments: Vec<(Option<u8>, Option<u8>)>,
    is_rank_first: bool,
    deck: Option<Pile>,
    hand: Option<Pile>,
}

#[derive(Deserialize)]
struct Class {
    name: String,
    members: BTreeMap<String, Member>,
    similar: BTreeMap<String, String>,
}

/// A statement that gives the name of a class to something else.
#[derive(Deserialize)]
pub struct Replacement {
    pub name: String,
    /// Where the class starts.
    pub first_line: u32,
    pub line: u32,
}

/// Those after `self`.
#[derive(Deserialize)]
pub struct Parameters {
    pub names: Vec<String>,
    pub optional: usize,
}

#[derive(Deserialize)]
pub struct Member {
    pub name: String,
    pub line: Option<u32>,
    pub parameters: Option<Parameters>,
    is_written: bool,
    is_inherited: bool,
    is_property: bool,
}

/// What a newly made pile has.
#[derive(Deserialize)]
struct Pile {
    cards: Option<String>,
    is_deque: bool,
    name: Option<String>,
}

impl Outline {
    pub fn written(&self, class: &str, member: &str) -> Option<&Member> {
        self.member(class, member).filter(|member| member.is_written)
    }

    /// What to write first, unless the class has one of these methods.
    pub fn lacks(&self, class: &str, any_of: &[&str]) -> Option<String> {
        if !self.classes.contains_key(class) {
            return Some(class.into());
        }
        let has_one = any_of.iter().any(|member| self.written(class, member).is_some());
        (!has_one).then(|| format!("{class}.{}", any_of[0]))
    }

    /// The program's own name that is nearly the one which `lacks` has given.
    pub fn similar_name(&self, lacking: &str) -> Option<&str> {
        let name = match lacking.split_once('.') {
            Some((class, method)) => self.classes.get(class)?.similar.get(method),
            None => self.similar.get(lacking),
        };
        name.map(String::as_str)
    }

    /// A program for plain Python must get past these lines too. The others keep their numbers.
    pub fn without_unused_lines(&self, source: &str) -> String {
        let is_unused =
            |line| self.unused_lines.iter().any(|span| (span.0..=span.1).contains(&line));
        let lines = (1..).zip(source.split_inclusive('\n'));
        lines.flat_map(|(number, line)| [if is_unused(number) { "# " } else { "" }, line]).collect()
    }

    /// The suit and the rank of each card of a new deck.
    pub fn deck_arguments(&self) -> Vec<(Option<u8>, Option<u8>)> {
        let in_order = |&(a, b): &(_, _)| if self.is_rank_first { (b, a) } else { (a, b) };
        self.deck_arguments.iter().map(in_order).collect()
    }

    /// The `__init__` of a deck takes no name, so a hand that only inherits it cannot be made.
    pub fn needs_own_hand_init(&self) -> bool {
        self.hand.is_none() && self.member("Hand", "__init__").is_some_and(|init| init.is_inherited)
    }

    /// A method of the game that the source calls, and that is still empty.
    pub fn empty_game_method(&self, source: &str) -> Option<String> {
        let methods = self.classes.get("OldMaidGame")?.members.values();
        let mut empty = methods.filter(|method| !method.is_written);
        let called = empty.find(|method| source.contains(&format!(".{}(", method.name)))?;
        Some(format!("{}.{}", self.class("OldMaidGame"), called.name))
    }

    pub fn class<'a>(&'a self, class: &'a str) -> &'a str {
        self.classes.get(class).map_or(class, |own| &own.name)
    }

    /// `object.method(arguments)`, where the object is of this class.
    pub fn call(&self, object: &str, class: &str, method: &str, arguments: &str) -> String {
        match self.member(class, method) {
            Some(member) if member.is_property => format!("{object}.{}", member.name),
            member => format!("{object}.{}({arguments})", member.map_or(method, |own| &own.name)),
        }
    }

    /// A name for a variable that hides none of the program's own.
    pub fn variable(&self, name: &str) -> String {
        let is_taken = self.globals.iter().chain(&self.read_names).any(|own| own == name);
        if is_taken { self.variable(&format!("my_{name}")) } else { name.into() }
    }

    /// Python's own function of this name, also if the program uses the name for something else.
    pub fn builtin(&self, name: &str) -> String {
        let is_hidden = self.globals.iter().any(|own| own == name);
        if is_hidden { format!("__import__(\"builtins\").{name}") } else { name.into() }
    }

    pub fn card(&self, card: Card) -> String {
        self.card_of(card.suit.number(), card.rank.number())
    }

    pub fn card_of(&self, suit: impl ToString, rank: impl ToString) -> String {
        let mut arguments = [suit.to_string(), rank.to_string()];
        if self.is_rank_first {
            arguments.reverse();
        }
        format!("{}({})", self.class("Card"), arguments.join(", "))
    }

    /// The expression for the cards of a deck, or of a hand.
    pub fn cards(&self, object: &str, class: &str) -> String {
        let name = self.pile(class).and_then(|pile| pile.cards.as_deref());
        format!("{object}.{}", name.unwrap_or("cards"))
    }

    pub fn card_list(&self, cards: &[Card]) -> String {
        format!("[{}]", cards.iter().map(|&card| self.card(card)).join(", "))
    }

    /// The statement that leaves just the cards of this list in a pile.
    pub fn set_cards(&self, object: &str, class: &str, list: &str) -> String {
        let place = self.cards(object, class);
        if self.pile(class).is_some_and(|pile| pile.is_deque) {
            format!("{place} = {}({place})({list})", self.builtin("type"))
        } else {
            format!("{place} = {list}")
        }
    }

    pub fn name_attribute(&self) -> &str {
        self.hand.as_ref().and_then(|hand| hand.name.as_deref()).unwrap_or("name")
    }

    fn pile(&self, class: &str) -> Option<&Pile> {
        let hand = self.hand.as_ref().filter(|hand| class != "Deck" && hand.cards.is_some());
        hand.or(self.deck.as_ref())
    }

    fn member(&self, class: &str, member: &str) -> Option<&Member> {
        self.classes.get(class)?.members.get(member)
    }
}
