//! What the user does, in the words of the markup. A screen turns these into its own messages.

use std::rc::Rc;

use super::files::PickedFile;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A button or a link, by its `data-action` and its `data-value`.
    Press {
        action: String,
        value: String,
    },
    /// A form field, by its `name`, has a new value.
    Change {
        field: String,
        value: String,
    },
    /// The user is still typing in a text field.
    Typing {
        field: String,
        value: String,
    },
    /// Enter in a text field.
    Submit,
    /// The whole text of the output checker's field, after a paste or from a file.
    Pasted(String),
    UnreadableFile,
    /// One file, by the `name` of its picker. A dropped file comes as `program`.
    File {
        picker: String,
        file: Rc<PickedFile>,
    },
    /// Several files, a folder or a zip, on a screen whose picker takes many.
    Files(Rc<[PickedFile]>),
}

impl Input {
    pub fn press(action: &str, value: &str) -> Self {
        Self::Press { action: action.into(), value: value.into() }
    }
}

/// The keys that the page has a use for. A presenter's clicker sends Page Down and Page Up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    PageDown,
    PageUp,
    Right,
    Left,
    Home,
    End,
    Space,
    /// Ctrl+Enter, or Command+Enter on a Mac.
    Run,
    /// In lower case.
    Character(char),
}

impl Key {
    pub fn is_clicker(self) -> bool {
        matches!(self, Self::PageDown | Self::PageUp)
    }

    /// From the name that `KeyboardEvent.key` has for it.
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "PageDown" => Self::PageDown,
            "PageUp" => Self::PageUp,
            "ArrowRight" => Self::Right,
            "ArrowLeft" => Self::Left,
            "Home" => Self::Home,
            "End" => Self::End,
            " " => Self::Space,
            _ => Self::Character(name.parse::<char>().ok()?.to_ascii_lowercase()),
        })
    }
}
