//! The keyboard, and presenters' clickers.

use super::{App, Unhandled};
use crate::ui::{Input, Key, Signal};

/// The kind of element that has the focus, which decides the keys that are left for the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Page,
    /// A button that has the focus only because it was clicked. Space must not press it again.
    ClickedButton,
    /// A button that the user has come to with the keyboard.
    Button,
    Slider,
    Select,
    TextField,
}

#[derive(Clone, Copy, Debug)]
pub struct Keystroke {
    pub key: Key,
    pub focus: Focus,
    pub is_held_down: bool,
}

impl Focus {
    /// Whether the element needs this key for itself.
    fn takes(self, key: Key) -> bool {
        match self {
            Self::TextField => true,
            Self::Select => !key.is_clicker(),
            Self::Slider => matches!(key, Key::Left | Key::Right | Key::Home | Key::End),
            Self::Page | Self::ClickedButton | Self::Button => false,
        }
    }
}

impl App {
    pub(super) fn handle_key(&mut self, keystroke: Keystroke) -> Result<(), Unhandled> {
        let Keystroke { key, focus, is_held_down } = keystroke;
        let is_unwanted_letter =
            matches!(key, Key::Character(_)) && (is_held_down || !self.settings.letter_keys);
        // A lecturer may be far from the keyboard, so in a lesson nothing can hold the clicker back.
        let is_for_lesson = key.is_clicker() && self.lesson.is_some();
        if (focus.takes(key) && !is_for_lesson) || is_unwanted_letter {
            return Err(Unhandled::Key);
        }
        let had_dialog = self.has_dialog();
        if had_dialog && is_for_lesson {
            self.close_dialog();
        } else if had_dialog && key.is_clicker() {
            self.dismiss_dialog();
        }
        if self.has_dialog() {
            return Err(Unhandled::Key);
        }
        match key {
            Key::Character('?') => return self.handle_input(Input::press("open", "keys")),
            Key::Character('f') => return self.handle_input(Input::press("full-screen", "")),
            _ => {}
        }
        if let Some(action) = self.lesson_button_for(key) {
            return self.handle_input(Input::press(action, ""));
        }
        let tab = self.router.current_tab();
        let link_before = self.screen_link();
        if self.router.screen(tab).key(key, &mut self.context) {
            self.clear_messages();
            self.is_menu_open = false;
            self.collect_from(tab);
            self.note_own_move(None, &link_before);
        } else if key.is_clicker() && self.is_in_slides {
            self.pass_clicker_on(key == Key::PageDown);
        } else if !had_dialog && !spares_control(key, focus) {
            return Err(Unhandled::Key);
        }
        Ok(())
    }

    /// While the user tries something of their own, the arrow keys are left to the screen.
    fn lesson_button_for(&self, key: Key) -> Option<&'static str> {
        let is_on_path = !self.lesson.as_ref()?.is_off_path;
        match key {
            Key::PageDown => Some("lesson-next"),
            Key::PageUp => Some("lesson-back"),
            Key::Right => is_on_path.then_some("lesson-next"),
            Key::Left => is_on_path.then_some("lesson-back"),
            _ => None,
        }
    }

    /// Closes the dialog, unless that would lose something typed.
    pub(super) fn dismiss_dialog(&mut self) {
        self.dialog = None;
        self.signal(self.router.current_tab(), Signal::ClickedBesideDialog);
    }
}

/// Whether a key that the screen does not use must also be kept from the control with the focus.
fn spares_control(key: Key, focus: Focus) -> bool {
    match focus {
        Focus::ClickedButton => key == Key::Space,
        Focus::Select | Focus::Slider => key.is_clicker(),
        Focus::Page | Focus::Button | Focus::TextField => false,
    }
}
