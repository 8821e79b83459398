//! What the user can do on the deck screen, and the buttons, fields and keys that do it.

use strum::{IntoStaticStr, VariantArray};

use super::call::{PileMethod, PileNumber};
use super::form::{Argument, CallForm};
use super::session::Session;
use crate::setup::Keyword;
use crate::ui::python_panel::PanelAction;
use crate::ui::{Control, Input, Key, Options};

pub enum Message {
    /// Calls a method of the selected pile that needs no arguments.
    Call(PileMethod),
    ToggleAcesHigh,
    OpenForm(CallForm),
    SetArgument(Argument),
    Typing,
    SubmitForm,
    /// A pile, or none for a card.
    Select(Option<PileNumber>),
    Follow(Follow),
    FollowTo(usize),
    ClickedPast {
        forward: bool,
    },
    Undo,
    StartAgain,
    CopyTranscript,
    GoOnInPython,
    Python(PanelAction),
}

/// A way to go through the moves of the latest shuffle or deal.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Follow {
    Start,
    Back,
    On,
    End,
    /// Also pauses.
    Play,
}

impl Message {
    pub fn parse(input: &Input) -> Option<Self> {
        match input {
            Input::Press { action, value } => Self::for_button(action, value),
            Input::Change { field, value } if field == "follow" => {
                value.parse().ok().map(Self::FollowTo)
            }
            Input::Change { field, value } => Argument::parse(field, value).map(Self::SetArgument),
            Input::Typing { .. } => Some(Self::Typing),
            Input::Submit => Some(Self::SubmitForm),
            Input::Pasted(_) | Input::UnreadableFile | Input::File { .. } | Input::Files(_) => None,
        }
    }

    fn for_button(action: &str, value: &str) -> Option<Self> {
        Some(match (action, value) {
            ("shuffle", _) => Self::Call(PileMethod::Shuffle),
            ("sort", _) => Self::Call(PileMethod::Sort),
            ("pop", _) => Self::Call(PileMethod::Pop),
            ("call", "aces-high") => Self::ToggleAcesHigh,
            ("call", name) => match CallForm::from_keyword(name) {
                Some(form) => Self::OpenForm(form),
                None => Self::Call(PileMethod::from_keyword(name)?),
            },
            ("apply", _) => Self::SubmitForm,
            ("new-taker", _) => Self::OpenForm(CallForm::Hand),
            ("choose", "card") => Self::Select(None),
            ("choose" | "select", pile) => Self::Select(Some(pile.parse().ok()?)),
            ("go-on", _) => Self::GoOnInPython,
            ("follow", how) => Self::Follow(Follow::from_keyword(how)?),
            ("undo", _) => Self::Undo,
            ("start-again", _) => Self::StartAgain,
            ("copy", "transcript") => Self::CopyTranscript,
            _ => Self::Python(PanelAction::parse(action, value)?),
        })
    }

    pub fn for_key(key: Key, session: &Session, options: &Options) -> Option<Self> {
        let has_no_moves = session.moves() == 0;
        let is_at_last_move = session.follow == Some(session.moves());
        match key {
            Key::PageDown if has_no_moves || is_at_last_move => {
                Some(Self::ClickedPast { forward: true })
            }
            Key::PageUp if has_no_moves => Some(Self::ClickedPast { forward: false }),
            Key::PageDown | Key::Right => Some(Self::Follow(Follow::On)),
            Key::PageUp | Key::Left => Some(Self::Follow(Follow::Back)),
            Key::Home => Some(Self::Follow(Follow::Start)),
            Key::End => options.shows(Control::End).then_some(Self::Follow(Follow::End)),
            Key::Space => session.is_playing.then_some(Self::Follow(Follow::Play)),
            Key::Character(_) | Key::Run => None,
        }
    }
}
