//! The check screen: a student pastes what their program printed, and gets a verdict.

mod evidence;
mod pasted;
mod summary;
#[cfg(test)]
mod tests;
mod view;

use self::pasted::PastedOutput;
use crate::checker::output::{Goal, is_binary};
use crate::i18n::t;
use crate::setup::{Keyword, LinkReader, Query};
use crate::ui::patch::Patch;
use crate::ui::{Assets, Context, Effect, Input, Key, Request, Screen, ScreenInfo, Signal};

/// Where the text is kept over a reload.
const STORAGE_KEY: &str = "kibitz-output";

/// From a program that gives ties to the second player.
const SAMPLE: &str = "[5, 2, 3, 1, 6, 5]\n[2, 4, 3, 4, 1, 6]\n\n\
                      [2, 3, 1, 6, 5, 5, 2]\n[4, 3, 4, 1, 6]\n\n\
                      [3, 1, 6, 5, 5, 2]\n[3, 4, 1, 6, 4, 2]\n\n\
                      [1, 6, 5, 5, 2]\n[4, 1, 6, 4, 2, 3, 3]\n\n\
                      [6, 5, 5, 2]\n[1, 6, 4, 2, 3, 3, 4, 1]\n";

/// As lines of Python. The game is short and has a winner. Its second turn is a tie, and so is one
/// of its second round, so that even a program that does not print its deal shows one.
const HANDS_WITH_TIE: &str = "peter = [3, 6, 1, 5, 3, 2]\npavel = [5, 6, 2, 1, 4, 4]\n";

pub struct CheckScreen {
    output: PastedOutput,
    /// What Clear has taken away, until there is a new text.
    cleared: Option<PastedOutput>,
    task: Option<Goal>,
}

pub enum Message {
    Edit(String),
    Paste(String),
    UnreadableFile,
    Check,
    ChooseTask(Option<Goal>),
    /// One button clears a text, brings it back, and shows the sample in a field that had none.
    SampleOrClear,
    CopyHandsWithTie,
}

impl CheckScreen {
    fn choose_task(&mut self, task: Option<Goal>) {
        if std::mem::replace(&mut self.task, task) == task {
            return;
        }
        let outputs = [&mut self.output].into_iter().chain(&mut self.cleared);
        // Another task can move the wrong line, and with it the part of a long text that is shown.
        for output in outputs.filter(|output| output.report.is_some()) {
            *output = PastedOutput::checked(&output.whole_text(), task);
        }
    }
}

impl Screen for CheckScreen {
    type Message = Message;
    type Link = Option<Goal>;

    const INFO: ScreenInfo = ScreenInfo {
        view: "check",
        tab: "check",
        parent: Some("program"),
        title: t!(CheckProgram),
        frame_height: 520,
        assets: &[Assets {
            markup: &[include_str!("check.html")],
            styles: &[include_str!("check.css")],
        }],
    };

    fn new(context: &mut Context) -> Self {
        let kept = context.kept_in_tab.remove(STORAGE_KEY);
        let output = kept.map(|text| PastedOutput::checked(&text, None)).unwrap_or_default();
        Self { output, cleared: None, task: None }
    }

    fn read_link(link: &mut LinkReader) -> Option<Goal> {
        link.read("task", Goal::parse)
    }

    fn open(&mut self, task: Option<Goal>, _: &mut Context) {
        self.choose_task(task);
    }

    fn link(&self) -> Query {
        Query::new().with_some("task", self.task.map(Goal::keyword))
    }

    fn parse(input: &Input) -> Option<Message> {
        Some(match input {
            Input::Press { action, value } => match (action.as_str(), value.as_str()) {
                ("check", _) => Message::Check,
                ("sample-output", _) => Message::SampleOrClear,
                ("copy", "tie") => Message::CopyHandsWithTie,
                _ => return None,
            },
            Input::Typing { field, value } if field == "output" => Message::Edit(value.clone()),
            Input::Change { field, value } if field == "task" => {
                Message::ChooseTask(Goal::from_keyword(value))
            }
            Input::Pasted(text) => Message::Paste(text.clone()),
            Input::UnreadableFile => Message::UnreadableFile,
            _ => return None,
        })
    }

    fn on_key(&self, key: Key, _: &Context) -> Option<Message> {
        (key == Key::Run).then_some(Message::Check)
    }

    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Edit(text) => self.output.edit(text),
            Message::Paste(text) if is_binary(&text) => {
                context.request(Request::Alert(t!(NotText)))
            }
            Message::Paste(text) => self.output = PastedOutput::checked(&text, self.task),
            Message::UnreadableFile => context.request(Request::Notice(t!(UnreadableFile))),
            Message::Check => self.output.check(self.task),
            Message::ChooseTask(task) => self.choose_task(task),
            Message::SampleOrClear if self.output.is_blank() => {
                let sample = || PastedOutput::checked(SAMPLE, self.task);
                self.output = self.cleared.take().unwrap_or_else(sample);
            }
            Message::SampleOrClear => {
                // The Example button brings the sample back as it is.
                self.cleared =
                    Some(std::mem::take(&mut self.output)).filter(|old| old.text != SAMPLE);
            }
            Message::CopyHandsWithTie => context.effect(Effect::Copy(HANDS_WITH_TIE.into())),
        }
        if !self.output.is_blank() {
            self.cleared = None;
        }
    }

    fn signal(&mut self, signal: Signal, context: &mut Context) {
        if let Signal::Unloading = signal {
            context.effect(Effect::KeepInTab { key: STORAGE_KEY, text: self.output.whole_text() });
        }
    }

    fn view(&self, context: &Context) -> Patch {
        view::view(self, context)
    }
}
