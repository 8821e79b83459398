//! Going between the report, a student's program and the teacher's own text.

use super::super::ProgramScreen;
use super::super::deal::Deal;
use super::super::message::ProgramDialog;
use super::super::source::Source;
use super::{Arrival, Pane, Report};
use crate::checker::Verdict;
use crate::i18n::{Phrase, t};
use crate::python::Modules;
use crate::setup::{Query, parse_step};
use crate::tasks::Task;
use crate::ui::{Context, Request};

pub enum Showing {
    Report,
    OwnText,
    /// The editor has the program of the student at this place, and what it had before waits here.
    Submission(usize, Box<Own>),
}

pub struct Own {
    task: Task,
    source: Source,
    deal: Deal,
    /// The name of the student's file that has taken their place.
    file: String,
}

/// The value of `report` in a link. It holds no name and no program, and serves only the history.
#[derive(Clone, Copy)]
pub enum Place {
    Report,
    /// By the student's alias.
    Submission(usize),
}

impl Place {
    pub fn parse(text: &str) -> Result<Self, Phrase> {
        Ok(if text == "all" { Self::Report } else { Self::Submission(parse_step(text)? as usize) })
    }
}

impl Report {
    pub fn is_in_front(&self) -> bool {
        matches!(self.showing, Showing::Report)
    }

    /// The student whose program is in the editor.
    pub(super) fn opened(&self) -> Option<usize> {
        if let Showing::Submission(place, _) = self.showing { Some(place) } else { None }
    }

    pub fn opened_name(&self) -> Option<String> {
        Some(self.name_of(self.opened()?))
    }
}

impl ProgramScreen {
    pub(in super::super) fn shows_report(&self) -> bool {
        self.report.as_ref().is_some_and(Report::is_in_front)
    }

    /// What the program in the editor can import, if it is a student's.
    pub(in super::super) fn modules(&self) -> Modules {
        let student = self.report.as_ref().and_then(|one| one.class.students.get(one.opened()?));
        student.map(|student| student.modules(student.counted())).unwrap_or_default()
    }

    pub(in super::super) fn report_link(&self) -> Option<Query> {
        let report = self.report.as_ref()?;
        Some(match report.showing {
            Showing::OwnText => return None,
            Showing::Report => Query::new().with("task", report.task.id).with("report", "all"),
            Showing::Submission(place, _) => {
                self.link_with(None).with("report", report.class.students[place].alias)
            }
        })
    }

    /// Says whether the link has led into the report. If not, the editor has the teacher's text.
    pub(in super::super) fn follow_report_link(
        &mut self,
        place: Option<Place>,
        context: &mut Context,
    ) -> bool {
        if place.is_some() && self.report.is_none() {
            context.request(Request::Notice(t!(ReportIsGone)));
        }
        self.show(place, context);
        place.is_some() && self.report.is_some()
    }

    /// With no place, it shows the teacher's own text.
    pub(super) fn show(&mut self, place: Option<Place>, context: &mut Context) {
        self.close_submission(context);
        self.dialog.take_if(|dialog| matches!(dialog, ProgramDialog::Returning));
        let Some(report) = &mut self.report else { return };
        report.showing = if place.is_some() { Showing::Report } else { Showing::OwnText };
        report.arrival = matches!(place, Some(Place::Report)).then_some(Arrival::AtRow);
        report.drawn.outdate();
        self.authoring.is_in_front &= place.is_none();
        // The teacher may have changed their exercise since the class was tested.
        let changed = self.authoring.task().filter(|own| own.exercise() != report.task.exercise());
        if let Some(task) = changed.filter(|_| place.is_some() && report.task.is_own()) {
            report.test_again(task.clone(), context);
        }
        // The editor needs the sandboxes for itself.
        match matches!(place, Some(Place::Report)) {
            true => report.search_for_hints(context),
            false => report.stop_searches(context),
        }
        if place.is_some() {
            self.stop_work(context);
            self.pause();
        }
        if let Some(Place::Submission(alias)) = place {
            self.open_submission(alias, context);
        }
    }

    fn open_submission(&mut self, alias: usize, context: &mut Context) {
        let Some(report) = &mut self.report else { return };
        let Some(place) = report.place_of(alias) else { return };
        let student = &report.class.students[place];
        let Some(text) = student.counted().program() else { return };
        let file = student.counted().name.clone();
        let source =
            report.edited.remove(&(place, file.clone())).unwrap_or_else(|| Source::unkept(text));
        let verdict = student.verdict().filter(|_| !source.is_edited()).cloned();
        let own = Own {
            task: std::mem::replace(&mut self.task, report.task.clone()),
            source: std::mem::replace(&mut self.source, source),
            deal: self.deal.clone(),
            file,
        };
        report.showing = Showing::Submission(place, Box::new(own));
        // An example is stepped through on the projector.
        report.hides_names |= matches!(report.pane, Pane::Example(_));
        self.forget_results(context);
        self.shows_verdict = verdict.is_some();
        self.verdict = verdict;
        if self.verdict.as_ref().and_then(Verdict::deal).is_some() {
            self.step_through("", context);
        }
    }

    fn close_submission(&mut self, context: &mut Context) {
        let Some(report) = &mut self.report else { return };
        let showing = std::mem::replace(&mut report.showing, Showing::OwnText);
        let Showing::Submission(place, own) = showing else { return };
        report.edited.insert((place, own.file), std::mem::replace(&mut self.source, own.source));
        self.task = own.task;
        self.change_deal(own.deal, context);
        self.forget_results(context);
    }
}
