//! How each of the report's messages changes the screen.

use super::super::ProgramScreen;
use super::super::message::{Message, ProgramDialog};
use super::message::Action;
use super::{Arrival, Pane, Report, ReportMessage, table};
use crate::i18n::Phrase;
use crate::marking::Class;
use crate::tasks::Task;
use crate::ui::{Context, Effect, Request};

impl ProgramScreen {
    /// Gives back a message that is the editor's.
    pub(in super::super) fn offer_to_report(
        &mut self,
        message: Message,
        context: &mut Context,
    ) -> Option<Message> {
        let hides_own_text = self.report_link().is_some();
        self.report.iter_mut().for_each(|report| report.drawn.outdate());
        match (message, self.report.as_mut().filter(|report| report.is_in_front())) {
            (Message::Report(message), _) => self.handle_report(message, context),
            (Message::Stop, Some(report)) => report.stop(context),
            (Message::ChooseTask(task), Some(report)) => report.test_again(*task, context),
            (Message::ApplyDeal, Some(report)) => report.act(Action::Submit, context),
            (Message::OpenFile(file), Some(_)) if file.path.to_lowercase().ends_with(".csv") => {
                self.handle_report(ReportMessage::OpenWorksheet(file), context);
            }
            (Message::OpenFile(file), _)
                if hides_own_text && crate::program_file::read_picked(&file).is_ok() =>
            {
                self.handle_report(ReportMessage::Show(None), context);
                return Some(Message::OpenFile(file));
            }
            (message, _) => return Some(message),
        }
        None
    }

    fn handle_report(&mut self, message: ReportMessage, context: &mut Context) {
        match (message, &mut self.report) {
            (ReportMessage::OpenFiles(files), _) => self.make_report(Class::open(&files), context),
            (_, None) => {}
            (ReportMessage::ByFolder(is_by_folder), Some(report)) => {
                let class = report.class.regrouped(is_by_folder);
                self.make_report(class, context);
            }
            (ReportMessage::Show(place), _) => {
                self.show(place, context);
                context.effect(Effect::PushHistory);
            }
            (ReportMessage::OpenWorksheet(file), Some(report)) => {
                report.open_worksheet(&file, context);
                self.dialog = Some(ProgramDialog::Returning);
            }
            (ReportMessage::OpenReturning, Some(report)) => {
                report.returning.asks_to_forget = false;
                self.dialog = Some(ProgramDialog::Returning);
            }
            (ReportMessage::InReport(action), Some(report)) => report.act(action, context),
        }
    }

    /// A refusal leaves an earlier report as it is.
    fn make_report(&mut self, class: Result<Class, Phrase>, context: &mut Context) {
        self.dialog = None;
        let class = match class {
            Ok(class) => class,
            Err(refusal) => return context.request(Request::Alert(refusal)),
        };
        let task = self.chosen_task().clone();
        self.show(None, context);
        self.stop_work(context);
        self.pause();
        self.report.iter_mut().for_each(|old| old.stop(context));
        let hides_names = self.report.as_ref().is_some_and(|old| old.hides_names);
        self.report = Some(Report::start(class, task, hides_names, context));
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

impl Report {
    fn act(&mut self, action: Action, context: &mut Context) {
        self.arrival = None;
        match action {
            Action::Continue => self.go_on(context),
            Action::HideNames(hides) => {
                self.hides_names = hides;
                self.start_form();
            }
            Action::Sort(column) => self.order.choose(column),
            Action::Filter(filter) => {
                self.filter = filter.filter(|new| self.filter.as_ref() != Some(new));
                self.pane = Pane::Overview;
            }
            Action::MarkAll(filter) => {
                (self.filter, self.pane, self.selected) = (Some(filter), Pane::Overview, None);
                self.step(true, Arrival::AtRow, context);
            }
            Action::ShowOverview => {
                (self.pane, self.arrival) = (Pane::Overview, Some(Arrival::AtRow))
            }
            Action::ShowExample(fingerprint) => self.pane = Pane::Example(fingerprint),
            Action::Select(alias) => {
                if let Some(place) = self.place_of(alias) {
                    self.select(place, Arrival::AtRow);
                }
            }
            Action::Step { forward, to_mark } => {
                self.step(forward, if to_mark { Arrival::AtMark } else { Arrival::AtRow }, context);
            }
            Action::Type { field, text, is_finished } => {
                self.type_in(field, text, is_finished, context)
            }
            Action::Submit if self.form.is_in_mark() => self.step(true, Arrival::AtMark, context),
            Action::Submit => {}
            Action::ForGroup(is_on) => self.mark_for_group(is_on, context),
            Action::Choose(choice) => self.choose(choice, context),
            Action::DownloadCsv => context.effect(Effect::Download {
                name: "kibitz-report.csv".into(),
                text: self.class.csv(context.language),
            }),
            Action::DownloadWorksheet => self.download_worksheet(context),
            Action::DownloadFeedback => self.download_feedback(context),
            Action::ForgetMarks => self.forget_marks(context),
        }
        // Stop has also stopped these.
        self.search_for_hints(context);
    }

    pub(super) fn place_of(&self, alias: usize) -> Option<usize> {
        self.class.students.iter().position(|student| student.alias == alias)
    }

    fn select(&mut self, place: usize, arrival: Arrival) {
        (self.selected, self.pane, self.arrival) = (Some(place), Pane::Student, Some(arrival));
        self.start_form();
    }

    /// To the next mistake on the projector, and otherwise to the next row. A refused mark holds it up.
    fn step(&mut self, forward: bool, arrival: Arrival, context: &Context) {
        if let Pane::Example(shown) = self.pane {
            let all: Vec<_> = self.class.mistakes().into_iter().map(|group| group.0).collect();
            let next = neighbour(&all, shown.or(all.first().copied()), forward);
            self.pane = Pane::Example(next.or(shown));
        } else if self.mark_refusal(context.language).is_none()
            && let Some(place) = neighbour(&table::places(self), self.selected, forward)
        {
            self.select(place, arrival);
        }
    }
}

/// The first one, if there is none to go on from.
pub(super) fn neighbour<T: Copy + PartialEq>(
    all: &[T],
    from: Option<T>,
    forward: bool,
) -> Option<T> {
    match all.iter().position(|&one| Some(one) == from) {
        Some(place) => all.get(place.checked_add_signed(if forward { 1 } else { -1 })?).copied(),
        None => all.first().copied(),
    }
}
