//! Which class each method comes from.

use super::call::{Call, Class, PileNumber, Verb};
use super::objects::Objects;
use crate::app::keyword::Keyword;
use crate::app::words::{Phrase, Text};

/// What each class of `python/cards.py` defines, less its helpers.
pub const TREE: [(Class, &[&str]); 4] = [
    (Class::Card, &["suitList", "acesHigh", "__init__", "__str__", "__eq__", "__lt__"]),
    (
        Class::Deck,
        &["__init__", "__str__", "shuffle", "sort", "removeCard", "popCard", "isEmpty", "deal"],
    ),
    (Class::Hand, &["__init__", "__str__", "addCard"]),
    (Class::OldMaidHand, &["removeMatches"]),
];

/// A method or class attribute, as Python finds it for an object.
#[derive(Clone, Copy)]
pub struct Member {
    pub name: &'static str,
    /// The class that defines it.
    pub class: Class,
    /// The class of the object.
    pub asked: Class,
}

impl Member {
    /// Looks up the tree from the object's class.
    pub fn find(name: &'static str, asked: Class) -> Self {
        let defines =
            |(class, names): &&(Class, &[&str])| asked.is_a(*class) && names.contains(&name);
        Self { name, asked, class: TREE.iter().rfind(defines).map_or(asked, |&(class, _)| class) }
    }

    pub fn is_method(self) -> bool {
        !["suitList", "acesHigh"].contains(&self.name)
    }

    pub fn overrides(self) -> bool {
        self.class == Class::Hand && TREE[1].1.contains(&self.name)
    }

    pub fn origin(self) -> Phrase {
        let text = match self {
            _ if !self.is_method() => Text::MemberOfClass,
            _ if self.class != self.asked => Text::MemberInherited,
            _ if self.overrides() => Text::MemberOverridden,
            _ => Text::MemberDefined,
        };
        text.with("member", self.name).with("class", self.class.keyword())
    }
}

impl Objects {
    /// The pile that a call, which has just been run, was made on.
    pub fn receiver(&self, call: &Call) -> Option<PileNumber> {
        match *call {
            Call::MakeHand { .. } => Some(self.piles.len() - 1),
            Call::On(pile, _)
            | Call::Remove(pile, _)
            | Call::Add(pile, _)
            | Call::Deal { from: pile, .. } => Some(pile),
            _ => None,
        }
    }

    pub fn member(&self, call: &Call) -> Member {
        let name = match call {
            Call::MakeCard(_) | Call::MakeHand { .. } => "__init__",
            Call::RenameSuit(..) => "suitList",
            Call::AcesHigh(_) => "acesHigh",
            Call::Compare(..) => "__lt__",
            Call::On(_, Verb::Print) => "__str__",
            Call::On(_, Verb::Shuffle) => "shuffle",
            Call::On(_, Verb::Sort) => "sort",
            Call::On(_, Verb::Pop) => "popCard",
            Call::On(_, Verb::IsEmpty) => "isEmpty",
            Call::On(_, Verb::Match) => "removeMatches",
            Call::Remove(..) => "removeCard",
            Call::Add(..) => "addCard",
            Call::Deal { .. } => "deal",
        };
        Member::find(name, self.receiver(call).map_or(Class::Card, |pile| self.piles[pile].class))
    }
}
