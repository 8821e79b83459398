//! What the teacher can do in the report.

use std::rc::Rc;

use super::super::ProgramScreen;
use super::super::message::Message;
use super::submission::Submission;
use super::table::{Column, Filter};
use super::unpack::unpack;
use super::{Place, Report};
use crate::setup::{Keyword, parse_flag};
use crate::tasks::Task;
use crate::ui::files::PickedFile;
use crate::ui::{Context, Effect, Input, Request};

pub enum ReportMessage {
    OpenFiles(Rc<[PickedFile]>),
    /// With no place, the teacher's own text.
    Show(Option<Place>),
    Continue,
    HideNames(bool),
    Sort(Column),
    /// The same filter again shows all rows.
    Filter(Option<Filter>),
    DownloadCsv,
}

impl ReportMessage {
    pub fn parse(input: &Input) -> Option<Self> {
        Some(match input {
            Input::Files(files) => Self::OpenFiles(files.clone()),
            Input::Change { field, value } if field == "hide-names" => {
                Self::HideNames(parse_flag(value).ok()?)
            }
            Input::Press { action, value } => match (action.as_str(), value.as_str()) {
                ("report", place) => Self::Show(Some(Place::parse(place).ok()?)),
                ("leave-report", _) => Self::Show(None),
                ("continue-report", _) => Self::Continue,
                ("sort", column) => Self::Sort(Column::from_keyword(column)?),
                ("filter", "") => Self::Filter(None),
                ("filter", filter) => Self::Filter(Some(Filter::parse(filter)?)),
                ("download", "csv") => Self::DownloadCsv,
                _ => return None,
            },
            _ => return None,
        })
    }
}

impl ProgramScreen {
    /// Gives back a message that is the editor's.
    pub(in super::super) fn offer_to_report(
        &mut self,
        message: Message,
        context: &mut Context,
    ) -> Option<Message> {
        let hides_own_text = self.report_link().is_some();
        match (message, self.report.as_mut().filter(|report| report.is_in_front())) {
            (Message::Report(message), _) => self.handle_report(message, context),
            (Message::Stop, Some(report)) => report.stop(context),
            (Message::ChooseTask(task), Some(report)) => report.test_again(*task, context),
            (message @ Message::OpenFile(Ok(_)), _) if hides_own_text => {
                self.handle_report(ReportMessage::Show(None), context);
                return Some(message);
            }
            (message, _) => return Some(message),
        }
        None
    }

    fn handle_report(&mut self, message: ReportMessage, context: &mut Context) {
        match (message, &mut self.report) {
            (ReportMessage::OpenFiles(files), _) => self.make_report(&files, context),
            (_, None) => {}
            (ReportMessage::Show(place), _) => {
                self.show(place, context);
                context.effect(Effect::PushHistory);
            }
            (ReportMessage::Continue, Some(report)) => report.go_on(context),
            (ReportMessage::HideNames(hides), Some(report)) => report.hides_names = hides,
            (ReportMessage::Sort(column), Some(report)) => report.order.choose(column),
            (ReportMessage::Filter(filter), Some(report)) => {
                report.filter = filter.filter(|new| report.filter.as_ref() != Some(new));
            }
            (ReportMessage::DownloadCsv, Some(report)) => context.effect(Effect::Download {
                name: "kibitz-report.csv".into(),
                text: report.csv(context.language),
            }),
        }
    }

    /// A refusal leaves an earlier report as it is.
    fn make_report(&mut self, picked: &[PickedFile], context: &mut Context) {
        let files = match unpack(picked) {
            Ok(files) => files,
            Err(refusal) => return context.request(Request::Alert(refusal)),
        };
        let task = self.chosen_task().clone();
        self.show(None, context);
        self.stop_work(context);
        self.pause();
        self.dialog = None;
        self.report.iter_mut().for_each(|old| old.stop(context));
        let hides_names = self.report.as_ref().is_some_and(|old| old.hides_names);
        self.report = Some(Report::start(Submission::all(files), task, hides_names, context));
        context.effect(Effect::PushHistory);
    }

    /// The task that the list above the editor or the report shows.
    pub(in super::super) fn chosen_task(&self) -> &Task {
        self.report
            .as_ref()
            .filter(|report| report.is_in_front())
            .map_or(&self.task, |one| &one.task)
    }
}
