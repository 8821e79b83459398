//! What the user can do at the table, and the buttons, fields and keys that do it.

use strum::{IntoStaticStr, VariantArray};

use super::examples::{EXAMPLES, Example};
use super::game::{Parameter, TableGame};
use crate::games::Seat;
use crate::setup::Keyword;
use crate::ui::python_panel::PanelAction;
use crate::ui::{Control, Input, Key, Method, Options, Speed};

pub enum Message<G: TableGame> {
    Deal,
    PlayRound,
    PlayToEnd,
    Step,
    Back,
    Pause,
    Skip,
    Seek(u32),
    /// A step. Past either end of the game, the press is passed on to the host.
    ClickerForward,
    ClickerBack,
    SetSpeed(Speed),
    SetMethod(Method),
    TogglePredict,
    /// By its place among the answers that are offered.
    Guess(usize),
    /// Takes a seat, or leaves it to watch.
    TakeSeat(Option<Seat>),
    Pick(usize),
    ToggleAllCards,
    ToggleOutput,
    CopyOutput,
    Python(PanelAction),
    Open(PlayDialog),
    OpenExample(&'static Example),
    Edit(Parameter<G>, String),
    Typing(Parameter<G>, String),
    /// Puts the user's own deal, which another has replaced, into the dialog again.
    BringBack,
    Form(G::FormAction),
    /// Puts what the dialog has on the table, and closes it.
    Apply,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PlayDialog {
    Deal,
    Rules,
    Examples,
    Discards,
}

impl<G: TableGame> Message<G> {
    pub fn parse(input: &Input) -> Option<Self> {
        let common = match input {
            Input::Press { action, value } => Self::for_button(action, value),
            Input::Change { field, value } => Self::for_field(field, value),
            Input::Typing { field, value } => {
                Some(Self::Typing(Keyword::from_keyword(field)?, value.clone()))
            }
            Input::Submit => Some(Self::Apply),
            Input::Pasted(_) | Input::UnreadableFile | Input::File { .. } | Input::Files(_) => None,
        };
        common.or_else(|| G::parse_form_action(input).map(Self::Form))
    }

    fn for_button(action: &str, value: &str) -> Option<Self> {
        Some(match (action, value) {
            ("deal", _) => Self::Deal,
            ("round", _) => Self::PlayRound,
            ("end", _) => Self::PlayToEnd,
            ("step" | "turn-up", _) => Self::Step,
            ("guess", place) => Self::Guess(place.parse().ok()?),
            ("back", _) => Self::Back,
            ("pause", _) => Self::Pause,
            ("skip", _) => Self::Skip,
            ("restart", _) => Self::Seek(0),
            ("seek", step) => Self::Seek(step.parse().ok()?),
            ("predict", _) => Self::TogglePredict,
            ("pick", place) => Self::Pick(place.parse().ok()?),
            ("all-cards", _) => Self::ToggleAllCards,
            ("output", _) => Self::ToggleOutput,
            ("copy", "output") => Self::CopyOutput,
            ("open", dialog) => Self::Open(Keyword::from_keyword(dialog)?),
            ("example", number) => Self::OpenExample(EXAMPLES.get(number.parse::<usize>().ok()?)?),
            ("bring-back", _) => Self::BringBack,
            ("apply", _) => Self::Apply,
            _ => Self::Python(PanelAction::parse(action, value)?),
        })
    }

    fn for_field(field: &str, value: &str) -> Option<Self> {
        Some(match field {
            "step" => Self::Seek(value.parse().ok()?),
            "seat" => Self::TakeSeat(value.parse().ok()),
            "speed" => Self::SetSpeed(Keyword::from_keyword(value)?),
            "method" => Self::SetMethod(Keyword::from_keyword(value)?),
            parameter => Self::Edit(Keyword::from_keyword(parameter)?, value.into()),
        })
    }

    /// A hidden button has no key either.
    pub fn for_key(key: Key, is_playing: bool, options: &Options) -> Option<Self> {
        match key {
            Key::PageDown => Some(Self::ClickerForward),
            Key::PageUp => Some(Self::ClickerBack),
            Key::Right => Some(Self::Step),
            Key::Left => Some(Self::Back),
            Key::Home => Some(Self::Seek(0)),
            Key::End => options.shows(Control::End).then_some(Self::Skip),
            Key::Space => is_playing.then_some(Self::Pause),
            Key::Character('d') => options.shows(Control::Deal).then_some(Self::Deal),
            Key::Character('r') => Some(Self::PlayRound),
            Key::Character('e') => options.shows(Control::End).then_some(Self::PlayToEnd),
            Key::Character(_) | Key::Run => None,
        }
    }
}
