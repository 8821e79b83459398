//! The class report: a class's programs are tested several at a time, and the teacher marks them.
//!
//! All that needs no screen is in `crate::marking`.

mod form;
mod hiding;
mod hints;
mod message;
mod opening;
mod overview;
mod returning;
mod student;
mod table;
#[cfg(test)]
mod tests;
mod update;
pub mod view;

use std::collections::BTreeMap;
use std::rc::Rc;

use self::form::Form;
pub use self::message::ReportMessage;
pub use self::opening::Place;
use self::opening::Showing;
use self::returning::Returning;
use self::table::{Filter, Order};
use self::view::Drawn;
use super::running::Running;
use super::source::Source;
use crate::checker::Verdict;
use crate::checker::hint::Hint;
use crate::marking::{Class, Student};
use crate::python::{JobId, Reply};
use crate::tasks::Task;
use crate::ui::{Assets, Context};

pub const ASSETS: Assets = Assets {
    markup: &[include_str!("report.html"), include_str!("returning.html")],
    styles: &[include_str!("report.css"), include_str!("table.css"), include_str!("student.css")],
};

/// One more than the most sandboxes, so that none waits while the page reads a reply.
const TESTS_AT_ONCE: usize = 5;

/// Students are known by their places in the class.
pub struct Report {
    /// Apart from the editor's task, a change of which would change the teacher's text.
    task: Task,
    class: Class,
    /// The tests under way, by the places of their students and files.
    tests: BTreeMap<(usize, usize), Running<Verdict>>,
    /// The searches for hints that are under way, by the places of their students.
    searches: BTreeMap<usize, Running<Hint>>,
    showing: Showing,
    /// The editor's state for each file that was opened, with what the teacher has tried in it.
    edited: BTreeMap<(usize, String), Source>,
    pane: Pane,
    /// The student who is being marked, or was last.
    selected: Option<usize>,
    /// What the user has just gone to. Later replies must not scroll or move the focus back to it.
    arrival: Option<Arrival>,
    hides_names: bool,
    order: Order,
    filter: Option<Filter>,
    form: Form,
    returning: Returning,
    drawn: Drawn,
}

/// What is shown beside the table.
#[derive(Clone, Copy, PartialEq)]
enum Pane {
    /// The commonest mistakes.
    Overview,
    Student,
    /// A program with this fingerprint, for the projector. The mistakes take the table's place.
    Example(Option<u64>),
}

#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    AtRow,
    /// By a key that leads from one student's mark to the next.
    AtMark,
}

impl Report {
    fn start(mut class: Class, task: Task, hides_names: bool, context: &mut Context) -> Self {
        class.load_marks(&task.key(), &context.kept);
        let mut report = Self {
            drawn: Drawn::new(class.students.len()),
            task,
            class,
            tests: BTreeMap::new(),
            searches: BTreeMap::new(),
            showing: Showing::Report,
            edited: BTreeMap::new(),
            pane: Pane::Overview,
            selected: None,
            arrival: None,
            hides_names,
            order: Order::default(),
            filter: None,
            form: Form::default(),
            returning: Returning::default(),
        };
        report.go_on(context);
        report
    }

    pub fn is_running(&self) -> bool {
        !self.tests.is_empty()
    }

    /// Starts the tests of the next programs that have no verdict.
    pub fn go_on(&mut self, context: &mut Context) {
        for (place, student) in self.class.students.iter().enumerate() {
            for (file, source) in student.untested() {
                if self.tests.len() == TESTS_AT_ONCE || context.python.absence().is_some() {
                    return;
                } else if self.tests.contains_key(&(place, file)) {
                    continue;
                }
                let Some(test) = self.task.test(source) else { return };
                let test = test.with_modules(student.modules(&student.files[file]));
                self.tests.insert((place, file), Running::start(test, context));
            }
        }
        if self.is_in_front() {
            self.search_for_hints(context);
        }
    }

    pub fn take(&mut self, job: JobId, reply: &Rc<Reply>, context: &mut Context) {
        self.take_hint(job, reply, context);
        let mut tests = self.tests.iter_mut();
        if let Some(((place, file), verdict)) =
            tests.find_map(|(places, test)| Some((*places, test.take(job, reply, context)?)))
        {
            self.tests.remove(&(place, file));
            self.class.students[place].set_verdict(file, verdict);
            self.arrival = None;
            self.drawn.outdate();
            self.go_on(context);
        }
    }

    pub fn stop(&mut self, context: &mut Context) {
        std::mem::take(&mut self.tests).values().for_each(|test| test.stop(context));
        self.stop_searches(context);
    }

    fn test_again(&mut self, task: Task, context: &mut Context) {
        self.stop(context);
        self.class.students.iter_mut().for_each(Student::forget_verdicts);
        self.class.load_marks(&task.key(), &context.kept);
        self.drawn.outdate_rows();
        (self.task, self.filter, self.form) = (task, None, Form::default());
        self.go_on(context);
    }

    fn count(&self, is_so: impl Fn(&Student) -> bool) -> usize {
        self.class.students.iter().filter(|student| is_so(student)).count()
    }
}
