//! The class report: many students' programs, tested several at a time.

mod csv;
mod opening;
mod overview;
mod submission;
mod table;
#[cfg(test)]
mod tests;
mod unpack;
mod update;
pub mod view;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use self::opening::Place;
use self::opening::Showing;
use self::submission::Submission;
use self::table::{Filter, Order};
pub use self::update::ReportMessage;
use super::running::Running;
use crate::checker::Verdict;
use crate::python::{JobId, Reply};
use crate::tasks::Task;
use crate::ui::{Assets, Context};

pub const ASSETS: Assets = Assets {
    markup: &[include_str!("report.html")],
    styles: &[include_str!("report.css"), include_str!("table.css")],
};

/// One more than the most sandboxes, so that none waits while the page reads a reply.
const TESTS_AT_ONCE: usize = 5;

pub struct Report {
    /// Apart from the editor's task, a change of which would change the teacher's text.
    task: Task,
    submissions: Vec<Submission>,
    /// The tests under way, by the places of their submissions.
    tests: BTreeMap<usize, Running<Verdict>>,
    showing: Showing,
    hides_names: bool,
    order: Order,
    filter: Option<Filter>,
    last_opened: Option<usize>,
    /// Until the next reply. Otherwise each reply would take the focus back to the last row opened.
    has_just_returned: bool,
}

impl Report {
    fn start(
        submissions: Vec<Submission>,
        task: Task,
        hides_names: bool,
        context: &mut Context,
    ) -> Self {
        let mut report = Self {
            task,
            submissions,
            tests: BTreeMap::new(),
            showing: Showing::Report,
            hides_names,
            order: Order::default(),
            filter: None,
            last_opened: None,
            has_just_returned: false,
        };
        report.go_on(context);
        report
    }

    pub fn is_running(&self) -> bool {
        !self.tests.is_empty()
    }

    /// Starts the tests of the next programs that have no verdict.
    pub fn go_on(&mut self, context: &mut Context) {
        for (place, submission) in self.submissions.iter().enumerate() {
            if self.tests.len() == TESTS_AT_ONCE || context.python.absence().is_some() {
                break;
            }
            if let (Ok(source), None) = (&submission.source, submission.verdict())
                && !self.tests.contains_key(&place)
                && let Some(test) = self.task.test(source)
            {
                self.tests.insert(place, Running::start(test, context));
            }
        }
    }

    pub fn take(&mut self, job: JobId, reply: &Rc<Reply>, context: &mut Context) {
        self.has_just_returned = false;
        let mut tests = self.tests.iter_mut();
        if let Some((place, verdict)) =
            tests.find_map(|(place, test)| Some((*place, test.take(job, reply, context)?)))
        {
            self.tests.remove(&place);
            self.submissions[place].set_verdict(Some(verdict));
            self.go_on(context);
        }
    }

    pub fn stop(&mut self, context: &mut Context) {
        std::mem::take(&mut self.tests).values().for_each(|test| test.stop(context));
    }

    fn test_again(&mut self, task: Task, context: &mut Context) {
        self.stop(context);
        self.submissions.iter_mut().for_each(|one| one.set_verdict(None));
        (self.task, self.filter) = (task, None);
        self.go_on(context);
    }

    fn judged_count(&self) -> usize {
        self.submissions.iter().filter(|one| one.kind().is_some()).count()
    }

    fn name_of(&self, submission: &Submission) -> String {
        if self.hides_names { format!("#{}", submission.number) } else { submission.path.clone() }
    }
}
