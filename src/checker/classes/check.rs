//! The eleven checks, and what each needs before it can be run.

use strum::{IntoStaticStr, VariantArray};

use super::outline::Outline;

/// Each comes after those that it needs.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Check {
    CardStr,
    CardEq,
    CardOrder,
    Deck,
    Shuffle,
    RemoveCard,
    PopCard,
    Hand,
    Deal,
    RemoveMatches,
    Game,
}

impl Check {
    pub fn needs(self) -> &'static [Self] {
        match self {
            Self::CardStr | Self::CardEq | Self::Deck => &[],
            Self::CardOrder => &[Self::CardEq],
            Self::Shuffle | Self::PopCard | Self::Hand => &[Self::Deck],
            Self::RemoveCard => &[Self::CardEq, Self::Deck],
            Self::Deal => &[Self::PopCard, Self::Hand],
            Self::RemoveMatches => &[Self::CardStr, Self::RemoveCard, Self::Hand],
            Self::Game => &[Self::Shuffle, Self::Deal, Self::RemoveMatches],
        }
    }

    /// This check and all that it needs, in the order in which they run.
    pub fn with_needs(self) -> Vec<Self> {
        Self::VARIANTS.iter().copied().filter(|&other| self.is_or_needs(other)).collect()
    }

    fn is_or_needs(self, other: Self) -> bool {
        self == other || self.needs().iter().any(|need| need.is_or_needs(other))
    }

    /// The first class or method that it calls and that is not written, by the lesson's name.
    pub(super) fn missing(self, outline: &Outline) -> Option<String> {
        let lacks = |class, any_of: &[&str]| outline.lacks(class, any_of);
        let card = || lacks("Card", &["__init__", "__new__"]);
        match self {
            Self::CardStr => card().or(lacks("Card", &["__str__", "__repr__"])),
            Self::CardEq => card().or(lacks("Card", &["__eq__", "__cmp__"])),
            Self::CardOrder => card().or(lacks("Card", &["__lt__", "__gt__", "__cmp__"])),
            Self::Deck => lacks("Deck", &["__init__"]).or(card()),
            Self::Shuffle => lacks("Deck", &["shuffle"]),
            Self::RemoveCard => lacks("Deck", &["removeCard"]),
            Self::PopCard => lacks("Deck", &["popCard"]).or(lacks("Deck", &["isEmpty"])),
            Self::Hand => lacks("Hand", &["__init__"])
                .or(outline.needs_own_hand_init().then(|| "Hand.__init__".into()))
                .or(lacks("Hand", &["addCard"])),
            Self::Deal => lacks("Deck", &["deal"]),
            Self::RemoveMatches => lacks("OldMaidHand", &["removeMatches"]),
            Self::Game => lacks("OldMaidGame", &["play"]),
        }
    }
}
