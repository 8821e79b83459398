//! How a game is shown, as opposed to which game it is.

use crate::app::keyword::keywords;
use crate::app::words::{Language, Text};

/// The two games and the other views, by keyword and title.
pub const TABS: [(&str, Text); 5] = [
    ("war", Text::War),
    ("old-maid", Text::OldMaid),
    ("deck", Text::CardsAndDecks),
    ("check", Text::CheckProgram),
    ("lab", Text::Lab),
];

keywords! {
    #[derive(Default)]
    pub enum View {
        #[default]
        Play = "play",
        Deck = "deck",
        Check = "check",
        Lab = "lab",
    }
}

keywords! {
    #[derive(Default)]
    pub enum Speed {
        #[default]
        Normal = "normal",
        Slow = "slow",
        Fast = "fast",
        Instant = "instant",
    }
}

keywords! {
    pub enum Theme {
        System = "system",
        Light = "light",
        Dark = "dark",
        Projector = "projector",
    }
}

keywords! {
    /// The exercise's three ways to program War.
    #[derive(Default)]
    pub enum Method {
        #[default]
        Turns = "turns",
        Rounds = "rounds",
        OneRound = "one-round",
    }
}

keywords! {
    /// What a link can hide.
    pub enum Control {
        Deal = "deal",
        End = "end",
        Timeline = "timeline",
        Rules = "rules",
        Python = "python",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub view: View,
    pub speed: Speed,
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub predict: bool,
    pub embed: bool,
    pub hide: Vec<Control>,
    /// The panel of printed output is open.
    pub output: bool,
    /// The Python panel is open.
    pub code: bool,
    pub method: Method,
}

impl Options {
    pub fn shows(&self, control: Control) -> bool {
        !self.hide.contains(&control)
    }
}

impl Speed {
    pub fn step_millis(self) -> u32 {
        match self {
            Self::Normal => 1000,
            Self::Slow => 2000,
            Self::Fast => 200,
            Self::Instant => 0,
        }
    }
}
