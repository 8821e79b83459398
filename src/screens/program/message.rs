//! What the user can do on the program screen, and the buttons, fields and keys that do it.

use std::rc::Rc;

use super::exercise::ExerciseMessage;
use super::prompt::PromptMessage;
use super::report::ReportMessage;
use crate::setup::{Keyword, LAST_STEP};
use crate::tasks::Task;
use crate::ui::files::PickedFile;
use crate::ui::{Control, Input, Key, Options, Speed};

pub enum Message {
    Edit(String),
    OpenFile(Rc<PickedFile>),
    Undo,
    StartAgain,
    Download,
    DownloadLicences,
    ChooseTask(Box<Task>),
    Run,
    Test,
    Stop,
    Move(Move),
    /// A step. Past either end of the run, the press is passed on to the host.
    Clicker {
        forward: bool,
    },
    Pause,
    SetSpeed(Speed),
    /// Records the evidence of the part with this name, or of the whole verdict if that is empty.
    StepThrough(String),
    CopyEvidence,
    /// Changes the text so that it can be tested.
    PutLinesIn,
    ShowVerdict,
    NextHint,
    /// Makes the hint's change.
    Mend,
    RetryPython,
    Open(ProgramDialog),
    Deal,
    TypeHands(String),
    TypeSeed(String),
    ApplyDeal,
    /// Takes a homework's texts out of the browser.
    RemoveWork,
    Prompt(PromptMessage),
    Report(ReportMessage),
    Exercise(ExerciseMessage),
}

/// A way to go through the recorded run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Seek(u32),
    /// At the last step this starts from the top, as `PlayToEnd` does.
    OneLine,
    Forward,
    /// One line, without going into the functions that it calls.
    Over,
    Back,
    PlayToEnd,
    /// To the first step at which both players hold their cards.
    ToDeal,
}

pub enum ProgramDialog {
    Deal,
    Task,
    Removal,
    /// The class report's Return marks.
    Returning,
    Gallery,
    /// The program that was run, by the name of its part as for [`Message::StepThrough`].
    Evidence(String),
}

impl Message {
    pub fn parse(input: &Input) -> Option<Self> {
        if let Some(message) = ExerciseMessage::parse(input) {
            return Some(Self::Exercise(message));
        }
        if let Some(message) = ReportMessage::parse(input) {
            return Some(Self::Report(message));
        }
        if let Some(message) = PromptMessage::parse(input) {
            return Some(Self::Prompt(message));
        }
        match input {
            Input::Press { action, value } => Self::for_button(action, value),
            Input::Change { field, value } | Input::Typing { field, value } => {
                Self::for_field(field, value)
            }
            Input::Submit => Some(Self::ApplyDeal),
            Input::File { file, .. } => Some(Self::OpenFile(file.clone())),
            Input::Pasted(_) | Input::UnreadableFile | Input::Files(_) => None,
        }
    }

    fn for_button(action: &str, value: &str) -> Option<Self> {
        Some(match (action, value) {
            ("run", _) => Self::Run,
            ("test", _) => Self::Test,
            ("stop", _) => Self::Stop,
            ("step", _) => Self::Move(Move::OneLine),
            ("over", _) => Self::Move(Move::Over),
            ("back", _) => Self::Move(Move::Back),
            ("end", _) => Self::Move(Move::PlayToEnd),
            ("skip", _) => Self::Move(Move::Seek(LAST_STEP)),
            ("restart", _) => Self::Move(Move::Seek(0)),
            ("pause", _) => Self::Pause,
            ("undo", _) => Self::Undo,
            ("start-again", _) => Self::StartAgain,
            ("download", "program") => Self::Download,
            ("download", "licences") => Self::DownloadLicences,
            ("step-through", part) => Self::StepThrough(part.into()),
            ("show-evidence", part) => Self::Open(ProgramDialog::Evidence(part.into())),
            ("copy", "evidence") => Self::CopyEvidence,
            ("put-lines-in", _) => Self::PutLinesIn,
            ("hint", _) => Self::NextHint,
            ("mend", _) => Self::Mend,
            ("show-verdict", _) => Self::ShowVerdict,
            ("retry", _) => Self::RetryPython,
            ("open", "deal") => Self::Open(ProgramDialog::Deal),
            ("open", "task") => Self::Open(ProgramDialog::Task),
            ("open", "gallery") => Self::Open(ProgramDialog::Gallery),
            ("open", "removal") => Self::Open(ProgramDialog::Removal),
            ("remove-work", _) => Self::RemoveWork,
            ("deal", _) => Self::Deal,
            ("apply", _) => Self::ApplyDeal,
            _ => return None,
        })
    }

    fn for_field(field: &str, value: &str) -> Option<Self> {
        Some(match field {
            "source" => Self::Edit(value.into()),
            "task" => Self::ChooseTask(Task::parse(value).ok()?.into()),
            "step" => Self::Move(Move::Seek(value.parse().ok()?)),
            "speed" => Self::SetSpeed(Keyword::from_keyword(value)?),
            "hands" => Self::TypeHands(value.into()),
            "seed" => Self::TypeSeed(value.into()),
            _ => return None,
        })
    }

    /// A hidden button has no key either.
    pub fn for_key(key: Key, is_playing: bool, options: &Options) -> Option<Self> {
        let has_end = options.shows(Control::End);
        match key {
            Key::PageDown => Some(Self::Clicker { forward: true }),
            Key::PageUp => Some(Self::Clicker { forward: false }),
            Key::Right => Some(Self::Move(Move::Forward)),
            Key::Left => Some(Self::Move(Move::Back)),
            Key::Home => Some(Self::Move(Move::Seek(0))),
            Key::End => has_end.then_some(Self::Move(Move::Seek(LAST_STEP))),
            Key::Run => Some(Self::Run),
            Key::Space => is_playing.then_some(Self::Pause),
            Key::Character('d') => options.shows(Control::Deal).then_some(Self::Deal),
            Key::Character('e') => has_end.then_some(Self::Move(Move::PlayToEnd)),
            Key::Character('o') => Some(Self::Move(Move::Over)),
            Key::Character(_) => None,
        }
    }
}
