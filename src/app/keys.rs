//! The keyboard, and presenters' clickers.

use super::link::View;
use super::{Action, Message, Model};

/// The kind of element that has the focus, which decides the keys that are left for the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Page,
    /// One round or Play to end.
    PlayButton,
    Button,
    Slider,
    /// A text field or a select.
    Field,
}

pub struct Keystroke<'a> {
    /// As `KeyboardEvent.key` names it.
    pub key: &'a str,
    pub focus: Focus,
    /// The key is being held down.
    pub repeat: bool,
}

impl Model {
    /// What a key means, if it is the page's to take.
    pub fn on_key(&self, Keystroke { key, focus, repeat }: Keystroke) -> Option<Message> {
        let is_character = key.len() == 1 && key != " ";
        let is_taken = match focus {
            Focus::Field => true,
            Focus::Slider => !is_character && key != " ",
            Focus::Button => key == " ",
            Focus::Page | Focus::PlayButton => false,
        };
        if is_taken
            || self.dialog.is_some()
            || (is_character && (repeat || !self.settings.letter_keys))
        {
            return None;
        }
        let at_start = self.table.step() == 0 && !self.table.turned_up;
        let action = match key {
            "?" => return Some(Message::Press(Action::Open, "keys".into())),
            "f" | "F" => Action::FullScreen,
            _ if self.options.view == View::Deck => return self.on_bench_key(key),
            _ if !self.is_playing_view() => return None,
            "PageDown" if self.table.outcome().is_some() => {
                return Some(Message::ClickedPast { forward: true });
            }
            "PageUp" if at_start => return Some(Message::ClickedPast { forward: false }),
            "d" | "D" => Action::Deal,
            "r" | "R" => Action::Round,
            "e" | "E" => Action::End,
            "ArrowRight" | "PageDown" => Action::Step,
            "ArrowLeft" | "PageUp" => Action::Back,
            // Also on the button that started the play, which has nothing more to do.
            " " if self.playback.is_some() => Action::Pause,
            "End" => Action::Skip,
            "Home" => Action::Restart,
            _ => return None,
        };
        self.offers(action).then(|| action.message())
    }

    fn on_bench_key(&self, key: &str) -> Option<Message> {
        let how = match key {
            "PageDown" | "PageUp" if self.bench.moves() == 0 => {
                return Some(Message::ClickedPast { forward: key == "PageDown" });
            }
            "PageDown" if self.bench.follow == Some(self.bench.moves()) => {
                return Some(Message::ClickedPast { forward: true });
            }
            "Home" => "start",
            "End" => "end",
            "ArrowRight" | "PageDown" => "on",
            "ArrowLeft" | "PageUp" => "back",
            " " if self.bench.is_playing => "play",
            _ => return None,
        };
        Some(Message::Press(Action::Follow, how.into()))
    }
}
