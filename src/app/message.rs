//! What comes in from the browser, and what the browser is asked to do.

use super::host::{HostReport, HostRequest};
use super::keys::Keystroke;
use crate::homework::{Delivery, HomeworkFile};
use crate::i18n::Language;
use crate::python::{JobId, Reply};
use crate::setup::{Keyword, parse_flag};
use crate::simulation::Progress;
use crate::ui::{Control, Effect, Hints, Input, PythonState, Theme};

#[derive(Debug)]
pub enum Message {
    Input(Input),
    Key(Keystroke),
    /// The user or the history has changed the address to this one.
    Navigated(String),
    Host(HostRequest),
    Timer,
    Progress(Progress),
    /// Python's files are arriving, or it has started, or it cannot.
    Python(PythonState),
    Reply(JobId, Reply),
    /// News of an [`Effect::Keep`].
    Kept {
        /// The browser has refused some text.
        has_failed: bool,
        /// The key, and the text that another tab had put there.
        overwritten: Option<(String, String)>,
    },
    /// How an [`Effect::SendToSite`] has ended.
    Delivered(Delivery),
    /// The browser has closed the dialog, as it does on Escape.
    DialogClosed,
    Copied,
    CopyFailed(String),
    DownloadFailed,
    FullScreenFailed,
    /// A worker of the lab has stopped answering.
    WorkerDied,
    /// The document is going.
    Unloading {
        /// What the address bar has now, which Back returns to.
        address: String,
        /// What it had when the browser began to leave, which a reload fetches.
        earlier_address: Option<String>,
    },
}

/// Why a message has changed nothing.
#[derive(Debug, PartialEq)]
pub enum Unhandled {
    /// The key is the browser's to act on.
    Key,
    /// The markup has an action, a field or a value that the code does not know.
    Input(Input),
}

#[derive(Debug, PartialEq)]
pub enum PageEffect {
    /// One of those that screens can ask for too.
    Common(Effect),
    SaveSettings(String),
    /// Save the whole page as one file that opens on these parameters.
    DownloadPage {
        link: String,
        with_programs: bool,
    },
    /// The same with Python and without any solution, and perhaps as a SCORM package.
    DownloadHomework(HomeworkFile),
    ToggleFullScreen,
    Print,
    TellHost(HostReport),
    /// Give the keyboard, and so the clicker, to the page around the frame.
    FocusHost,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PageDialog {
    Keys,
    Lessons,
    Share,
    /// With the text that the browser would not put on the clipboard.
    CopyByHand(String),
}

/// What the user can do outside the screens.
pub enum PageAction {
    ShowTab(String),
    /// Puts the game of a link on the table.
    Watch(String),
    /// Back to the screen that has sent a game to the table.
    Return,
    StartLesson(String),
    /// Counted from 1.
    ChoosePart(usize),
    ClickInLesson {
        forward: bool,
    },
    PrintNotes,
    LeaveLesson,
    DismissWelcome,
    ToggleMenu,
    ToggleFullScreen,
    SetLanguage(Language),
    SetTheme(Theme),
    UseLetterKeys(bool),
    Open(PageDialog),
    CloseDialog,
    /// Takes the errors away, and closes a dialog unless that would lose something typed.
    Dismiss,
    HideInShared(Control, bool),
    LeaveOutPrograms(bool),
    StartFromText(bool),
    ChooseHints(Hints),
    CopyLink,
    CopyHomeworkLink,
    DownloadPackage,
    CopySnippet,
    DownloadPage,
}

impl PageAction {
    /// Gives nothing for an input that is a screen's.
    pub fn parse(input: &Input) -> Option<Self> {
        match input {
            Input::Press { action, value } => Self::for_button(action, value),
            Input::Change { field, value } => Self::for_field(field, value),
            _ => None,
        }
    }

    pub fn changes_screen(&self) -> bool {
        matches!(self, Self::ShowTab(_) | Self::Watch(_) | Self::Return)
    }

    fn for_button(action: &str, value: &str) -> Option<Self> {
        Some(match (action, value) {
            ("show", tab) => Self::ShowTab(tab.into()),
            ("watch", link) => Self::Watch(link.into()),
            ("return", _) => Self::Return,
            ("lesson", name) => Self::StartLesson(name.into()),
            ("lesson-next", _) => Self::ClickInLesson { forward: true },
            ("lesson-back", _) => Self::ClickInLesson { forward: false },
            ("print", _) => Self::PrintNotes,
            ("leave-lesson", _) => Self::LeaveLesson,
            ("dismiss-welcome", _) => Self::DismissWelcome,
            ("open", "lessons") => Self::Open(PageDialog::Lessons),
            ("menu", _) => Self::ToggleMenu,
            ("full-screen", _) => Self::ToggleFullScreen,
            ("open", "keys") => Self::Open(PageDialog::Keys),
            ("open", "share") => Self::Open(PageDialog::Share),
            ("close", _) => Self::CloseDialog,
            ("dismiss", _) => Self::Dismiss,
            ("copy", "link") => Self::CopyLink,
            ("copy", "snippet") => Self::CopySnippet,
            ("copy", "homework") => Self::CopyHomeworkLink,
            ("download", "scorm") => Self::DownloadPackage,
            ("download", "page") => Self::DownloadPage,
            _ => return None,
        })
    }

    fn for_field(field: &str, value: &str) -> Option<Self> {
        let is_ticked = || parse_flag(value).ok();
        Some(match field {
            "lang" => Self::SetLanguage(Language::from_tag(value)?),
            "theme" => Self::SetTheme(Theme::from_keyword(value)?),
            "part" => Self::ChoosePart(value.parse().ok()?),
            "letter-keys" => Self::UseLetterKeys(is_ticked()?),
            "with-text" => Self::StartFromText(is_ticked()?),
            "hints" => Self::ChooseHints(Hints::from_keyword(value)?),
            "without-programs" => Self::LeaveOutPrograms(is_ticked()?),
            _ => Self::HideInShared(
                Control::from_keyword(field.strip_prefix("hide-")?)?,
                is_ticked()?,
            ),
        })
    }
}
