//! Choices that links and markup name by a fixed word.

use super::words::{Phrase, Text};

pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &[(Self, &str)];

    fn keyword(self) -> &'static str {
        Self::ALL.iter().find(|(choice, _)| *choice == self).map_or("", |(_, word)| word)
    }

    fn from_keyword(text: &str) -> Option<Self> {
        let found = Self::ALL.iter().find(|(_, word)| word.eq_ignore_ascii_case(text.trim()));
        found.map(|&(choice, _)| choice)
    }

    /// The choice, or a message that lists them all.
    fn parse(text: &str) -> Result<Self, Phrase> {
        Self::from_keyword(text).ok_or_else(|| one_of(&mut Self::ALL.iter().map(|(_, word)| *word)))
    }
}

pub fn one_of(words: &mut dyn Iterator<Item = &str>) -> Phrase {
    Text::AllowedValues.with("values", words.collect::<Vec<_>>().join(", "))
}

/// Declares an enum with its keywords, or gives keywords to one that exists.
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$inner:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$inner])* $variant,)* }
        $crate::app::keyword::keywords!(impl $name { $($variant = $word),* });
    };
    (impl $name:ident { $($variant:ident = $word:literal),* $(,)? }) => {
        impl $crate::app::keyword::Keyword for $name {
            const ALL: &[(Self, &str)] = &[$((Self::$variant, $word)),*];
        }
    };
}
pub(crate) use keywords;

impl Keyword for bool {
    const ALL: &[(Self, &str)] = &[(false, "0"), (true, "1")];
}
