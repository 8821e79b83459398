//! The lesson's classes, and which of them each method comes from.

use strum::{IntoStaticStr, VariantArray};

use crate::i18n::{Language, Phrase, t};
use crate::listings::CLASS_NAMES;
use crate::setup::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
pub enum Class {
    Card,
    Deck,
    Hand,
    OldMaidHand,
    CardGame,
    OldMaidGame,
}

/// The members that are data of the class and not methods.
pub const CLASS_ATTRIBUTES: [&str; 3] = ["suitList", "rankList", "acesHigh"];

impl Class {
    /// As the lesson has it in this language.
    pub fn name(self, language: Language) -> String {
        CLASS_NAMES.translate(self.keyword(), language)
    }

    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Card | Self::Deck | Self::CardGame => None,
            Self::OldMaidGame => Some(Self::CardGame),
            Self::Hand => Some(Self::Deck),
            Self::OldMaidHand => Some(Self::Hand),
        }
    }

    /// What the class itself defines in `cards.py` or `old_maid.py`, less its helpers.
    pub fn members(self) -> &'static [&'static str] {
        match self {
            Self::Card => {
                &["suitList", "rankList", "acesHigh", "__init__", "__str__", "__eq__", "__lt__"]
            }
            Self::Deck => &[
                "__init__",
                "__str__",
                "shuffle",
                "sort",
                "removeCard",
                "popCard",
                "isEmpty",
                "deal",
            ],
            Self::Hand => &["__init__", "__str__", "addCard"],
            Self::OldMaidHand => &["removeMatches"],
            Self::CardGame => &["__init__"],
            Self::OldMaidGame => {
                &["play", "removeAllMatches", "playOneTurn", "findNeighbor", "printHands"]
            }
        }
    }

    /// The class and then its ancestors, which is the order in which Python looks for a member.
    fn lineage(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |class| class.parent())
    }

    pub fn is_a(self, ancestor: Self) -> bool {
        self.lineage().any(|class| class == ancestor)
    }

    /// Whether a member that this class defines hides one of an ancestor.
    pub fn overrides(self, name: &str) -> bool {
        self.lineage().skip(1).any(|ancestor| ancestor.members().contains(&name))
    }

    /// The member as Python finds it for an object of this class.
    pub fn find(self, name: &'static str) -> MemberLookup {
        let defined_in = self.lineage().find(|class| class.members().contains(&name));
        MemberLookup { name, defined_in: defined_in.unwrap_or(self), called_on: self }
    }
}

/// Reads a link's `methods`, such as `Deck.deal,Hand.addCard`. Each is named by the class that defines it.
pub fn parse_members(text: &str) -> Result<Vec<MemberLookup>, Phrase> {
    let all = Class::ALL.iter().filter(|class| !class.is_a(Class::CardGame));
    let all = all.flat_map(|class| class.members().iter().map(|name| class.find(name)));
    let find = |word: &str| {
        all.clone().find(|member| member.marker() == word.trim()).ok_or(t!(MethodsForm))
    };
    text.split(',').map(find).collect()
}

/// A method or class attribute.
#[derive(Clone, Copy)]
pub struct MemberLookup {
    pub name: &'static str,
    pub defined_in: Class,
    /// The class of the object.
    pub called_on: Class,
}

impl MemberLookup {
    /// The marker of its first line in `cards.py`.
    pub fn marker(self) -> String {
        format!("{}.{}", self.defined_in.keyword(), self.name)
    }

    /// The classes that Python looks in, from the object's own to the one that has the member.
    pub fn search(self) -> impl Iterator<Item = Class> {
        self.called_on.lineage().filter(move |class| class.is_a(self.defined_in))
    }

    pub fn origin(self, language: Language) -> Phrase {
        let class = self.defined_in.name(language);
        let member = CLASS_NAMES.translate(self.name, language);
        if CLASS_ATTRIBUTES.contains(&self.name) {
            t!(MemberOfClass, member = member, class = class)
        } else if self.defined_in != self.called_on {
            t!(MemberInherited, member = member, class = class)
        } else if self.defined_in.overrides(self.name) {
            t!(MemberOverridden, member = member, class = class)
        } else {
            t!(MemberDefined, member = member, class = class)
        }
    }
}
