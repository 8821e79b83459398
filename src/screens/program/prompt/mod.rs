//! The field under the output, which takes answers to `input()` and lines at Python's prompt.
//!
//! Every job meets a fresh Python, so the run goes on by running again with all that was typed.

mod history;
mod link;
#[cfg(test)]
mod tests;
mod update;
mod view;

use std::collections::VecDeque;

use self::history::History;
pub use self::link::Typed;
pub use self::view::add_to;
use crate::python::trace::Recording;
use crate::ui::{Assets, Input};

pub const ASSETS: Assets = Assets { markup: &[], styles: &[include_str!("prompt.css")] };

#[derive(Default)]
pub struct Prompt {
    text: String,
    history: History,
    /// What was entered while Python was busy.
    ahead: VecDeque<String>,
    /// What a link has typed, with the program that it is for, until that has been recorded.
    linked: Option<(String, Typed)>,
    /// The run that Python is recording.
    under_way: Option<Recording>,
    is_enlarged: bool,
}

pub enum PromptMessage {
    Type(String),
    Enter(String),
    EndInput,
    Recall { earlier: bool },
    TakeBack,
    ToggleSize,
}

impl PromptMessage {
    pub fn parse(input: &Input) -> Option<Self> {
        match input {
            Input::Change { field, value } | Input::Typing { field, value } => {
                matches!(field.as_str(), "prompt" | "answer").then(|| Self::Type(value.clone()))
            }
            Input::Press { action, value } => Some(match action.as_str() {
                "enter-line" => Self::Enter(value.clone()),
                "end-input" => Self::EndInput,
                "earlier-line" => Self::Recall { earlier: true },
                "later-line" => Self::Recall { earlier: false },
                "take-back" => Self::TakeBack,
                "enlarge-output" => Self::ToggleSize,
                _ => return None,
            }),
            _ => None,
        }
    }
}
