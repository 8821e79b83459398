//! What the teacher can do with their exercise.

use std::rc::Rc;

use super::super::ProgramScreen;
use super::super::message::{Message, ProgramDialog};
use super::super::report::ReportMessage;
use super::super::running::Running;
use super::super::source::Source;
use super::{CheckState, Then};
use crate::i18n::{Phrase, t};
use crate::program_file::{self, declaring_utf8};
use crate::python::{JobId, Reply};
use crate::tasks::gallery::gallery;
use crate::tasks::{Task, exercise};
use crate::ui::{Context, Effect, Input, Request};

pub enum ExerciseMessage {
    /// Brings the teacher's editor to the front.
    Show,
    Edit(String),
    /// The file's text, or why it has none.
    OpenFile(Result<String, Phrase>),
    /// By its name in the gallery.
    OpenSample(String),
    Undo,
    Download,
    Check,
    Try,
    HandOut,
}

impl ExerciseMessage {
    pub fn parse(input: &Input) -> Option<Self> {
        Some(match input {
            Input::File { picker, file } if picker == "exercise" => {
                Self::OpenFile(program_file::read_any_size(file))
            }
            Input::Change { field, value } | Input::Typing { field, value }
                if field == "exercise-source" =>
            {
                Self::Edit(value.clone())
            }
            Input::Press { action, value } => match (action.as_str(), value.as_str()) {
                ("edit-exercise", _) => Self::Show,
                ("sample-exercise", name) => Self::OpenSample(name.into()),
                ("undo", "exercise") => Self::Undo,
                ("download", "exercise") => Self::Download,
                ("check", _) => Self::Check,
                ("try-exercise", _) => Self::Try,
                ("hand-out", _) => Self::HandOut,
                _ => return None,
            },
            _ => return None,
        })
    }
}

impl ProgramScreen {
    /// Gives back a message that is not the exercise's.
    pub(in super::super) fn offer_to_exercise(
        &mut self,
        message: Message,
        context: &mut Context,
    ) -> Option<Message> {
        let is_in_front = self.authoring.is_in_front;
        match message {
            Message::Exercise(message) => self.handle_exercise(message, context),
            Message::ChooseTask(task) if task.is_own() && self.shows_report() => {
                self.check_exercise(Then::BecomeTask, context)
            }
            Message::ChooseTask(task) if task.is_own() => {
                self.handle_exercise(ExerciseMessage::Show, context)
            }
            Message::ChooseTask(_) => {
                self.authoring.stop(context);
                self.authoring.is_in_front = false;
                return Some(message);
            }
            Message::Stop if self.authoring.is_checking() => self.authoring.stop(context),
            Message::Run if is_in_front => self.check_exercise(Then::Stay, context),
            // A dropped file comes in this way too. It is an exercise, or a class of one student.
            Message::OpenFile(ref file) if is_in_front => match program_file::read_any_size(file) {
                Ok(text) if exercise::has_cells(&text) || !self.authoring.source.is_edited() => {
                    self.open_exercise(text, Then::Stay, context)
                }
                Ok(_) => {
                    let class = ReportMessage::OpenFiles([(**file).clone()].into());
                    return self.leave_for_answers(Message::Report(class), context);
                }
                Err(refusal) => context.request(Request::Alert(refusal)),
            },
            Message::Report(ReportMessage::OpenFiles(_)) if is_in_front => {
                return self.leave_for_answers(message, context);
            }
            _ => return Some(message),
        }
        None
    }

    fn leave_for_answers(&mut self, message: Message, context: &mut Context) -> Option<Message> {
        self.authoring.is_in_front = false;
        self.take_as_task(Task::own(), Then::BecomeTask, context);
        self.check_exercise(Then::BecomeTask, context);
        Some(message)
    }

    fn handle_exercise(&mut self, message: ExerciseMessage, context: &mut Context) {
        match message {
            ExerciseMessage::Show => {
                self.show_exercise(context);
                context.effect(Effect::PushHistory);
                if self.authoring.source.is_edited() {
                    self.check_exercise(Then::Stay, context);
                }
            }
            ExerciseMessage::Edit(text) => {
                self.change_exercise(context, |source, context| source.edit(text, context))
            }
            ExerciseMessage::OpenFile(Ok(text)) => self.open_exercise(text, Then::Try, context),
            ExerciseMessage::OpenFile(Err(refusal)) => context.request(Request::Alert(refusal)),
            ExerciseMessage::OpenSample(name) => {
                let samples = gallery(&context.programs, context.language);
                if let Some(sample) = samples.into_iter().find(|sample| sample.name == name) {
                    self.open_exercise(sample.text, Then::Stay, context);
                }
            }
            ExerciseMessage::Undo => self.change_exercise(context, Source::undo),
            ExerciseMessage::Download => context.effect(Effect::Download {
                name: self.exercise_file_name(context),
                text: declaring_utf8(self.authoring.source.text(context.language)),
            }),
            ExerciseMessage::Check => {
                self.change_exercise(context, |_, _| {});
                self.check_exercise(Then::Stay, context);
            }
            ExerciseMessage::Try => self.check_exercise(Then::Try, context),
            ExerciseMessage::HandOut => self.check_exercise(Then::HandOut, context),
        }
    }

    /// Its name differs from that of a student's file, so that a download never takes the place of the other.
    pub(super) fn exercise_file_name(&self, context: &Context) -> String {
        let word = context.language.say(t!(ExerciseFileName));
        self.authoring.task().map_or(format!("{word}.py"), |task| {
            format!("{word}-{}", task.file_name(context.language))
        })
    }

    fn show_exercise(&mut self, context: &mut Context) {
        if self.report_link().is_some() {
            self.offer_to_report(Message::Report(ReportMessage::Show(None)), context);
        }
        self.stop_work(context);
        self.pause();
        self.authoring.is_in_front = true;
    }

    fn open_exercise(&mut self, text: String, then: Then, context: &mut Context) {
        self.dialog.take_if(|dialog| matches!(dialog, ProgramDialog::Gallery));
        self.change_exercise(context, |source, context| source.replace(text, context));
        self.check_exercise(then, context);
    }

    fn change_exercise(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Source, &mut Context),
    ) {
        self.authoring.stop(context);
        self.authoring.source.refresh(context);
        change(&mut self.authoring.source, context);
        self.authoring.state = CheckState::Unchecked;
    }

    fn check_exercise(&mut self, then: Then, context: &mut Context) {
        match &mut self.authoring.state {
            CheckState::Ready(task) => {
                let task = (**task).clone();
                return self.take_as_task(task, then, context);
            }
            CheckState::Checking(_, waiting) => return *waiting = then,
            _ if !self.authoring.source.is_edited() || context.python.absence().is_some() => {
                self.authoring.state = CheckState::Unchecked;
                return self.show_exercise(context);
            }
            _ => {}
        }
        let text = self.authoring.source.text(context.language);
        match exercise::check(&text, context.language.say(t!(UsualTitle))) {
            Ok(check) => {
                self.authoring.state = CheckState::Checking(Running::start(check, context), then)
            }
            Err(problem) => {
                self.authoring.state = CheckState::Invalid(problem);
                self.show_exercise(context);
            }
        }
    }

    pub(in super::super) fn take_exercise_reply(
        &mut self,
        job: JobId,
        reply: &Rc<Reply>,
        context: &mut Context,
    ) {
        let CheckState::Checking(check, then) = &mut self.authoring.state else { return };
        let then = *then;
        match check.take(job, reply, context) {
            Some(Ok(exercise)) => {
                self.authoring.state = CheckState::Ready(Task::of_exercise(exercise).into());
                self.check_exercise(then, context);
            }
            Some(Err(problem)) => {
                self.authoring.state = CheckState::Invalid(problem);
                self.show_exercise(context);
            }
            None => {}
        }
    }

    fn take_as_task(&mut self, task: Task, then: Then, context: &mut Context) {
        match then {
            Then::Stay => return,
            Then::HandOut => return context.request(Request::Share),
            Then::Try if !self.shows_report() => {
                self.show_exercise(context);
                self.change_text(context, |screen, context| {
                    screen.source.open(None, task.starter.clone(), context)
                });
                context.effect(Effect::PushHistory);
            }
            Then::Try | Then::BecomeTask => {}
        }
        self.authoring.is_in_front = false;
        if let Some(message) = self.offer_to_report(Message::ChooseTask(task.into()), context) {
            self.handle(message, context);
        }
    }

    /// The task for a link that names `task=exercise`. Until the teacher's text is checked, it has no judge.
    pub(in super::super) fn follow_exercise_link(
        &mut self,
        is_edited: bool,
        context: &Context,
    ) -> Task {
        if let Ok(exercise) = serde_json::from_str(&context.built_in_exercise) {
            return Task::of_exercise(exercise);
        }
        self.authoring.is_in_front = is_edited;
        if self.authoring.task().is_none() && !self.authoring.is_checking() {
            self.authoring.state =
                CheckState::Due(if is_edited { Then::Stay } else { Then::BecomeTask });
        }
        self.authoring.task().cloned().unwrap_or_else(Task::own)
    }

    pub(in super::super) fn start_due_check(&mut self, context: &mut Context) {
        if let CheckState::Due(then) = self.authoring.state {
            self.check_exercise(then, context);
        }
    }
}
