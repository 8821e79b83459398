//! What the user can do in the lab, and the buttons and fields that do it.

use strum::{IntoStaticStr, VariantArray};

use super::game::LabGame;
use crate::games::war::{Down, Pickup, Short, Tie};
use crate::setup::{Keyword, OldMaidSetup, parse_flag};
use crate::ui::Input;

pub enum Message {
    Run,
    /// In place of a census that was refused.
    RunSample,
    RunAnotherSample,
    Stop,
    DownloadCsv,
    ChooseGame(&'static str),
    WantCensus(bool),
    SetPlayers(usize),
    SetRule(Rule),
    Edit(TextField, String),
    Typing(TextField),
}

pub enum Rule {
    Tie(Tie),
    Down(Down),
    Pickup(Pickup),
    Short(Short),
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TextField {
    Deck,
    Games,
    Seed,
}

impl Message {
    pub fn parse(input: &Input) -> Option<Self> {
        match input {
            Input::Press { action, value } => Self::for_button(action, value),
            Input::Change { field, value } => Self::for_field(field, value),
            Input::Typing { field, .. } => TextField::from_keyword(field).map(Self::Typing),
            Input::Submit => Some(Self::Run),
            Input::Pasted(_) | Input::UnreadableFile | Input::File { .. } | Input::Files(_) => None,
        }
    }

    fn for_button(action: &str, value: &str) -> Option<Self> {
        Some(match (action, value) {
            ("run", _) => Self::Run,
            ("run-sample", _) => Self::RunSample,
            ("another-sample", _) => Self::RunAnotherSample,
            ("stop", _) => Self::Stop,
            ("download", "csv") => Self::DownloadCsv,
            _ => return None,
        })
    }

    fn for_field(field: &str, value: &str) -> Option<Self> {
        Some(match field {
            "game" => Self::ChooseGame(LabGame::parse_name(value).ok()?),
            "census" => Self::WantCensus(parse_flag(value).ok()?),
            "players" => Self::SetPlayers(OldMaidSetup::parse_players(value)?),
            "tie" => Self::SetRule(Rule::Tie(Keyword::from_keyword(value)?)),
            "down" => Self::SetRule(Rule::Down(Keyword::from_keyword(value)?)),
            "pickup" => Self::SetRule(Rule::Pickup(Keyword::from_keyword(value)?)),
            "short" => Self::SetRule(Rule::Short(Keyword::from_keyword(value)?)),
            _ => Self::Edit(TextField::from_keyword(field)?, value.into()),
        })
    }
}
