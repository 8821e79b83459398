//! The search for each student's hint. It starts once all verdicts are in, so that it delays none of them.

use std::rc::Rc;

use super::super::running::Running;
use super::Report;
use crate::python::{JobId, Reply};
use crate::ui::Context;

/// A search takes seconds, and more of them would slow the teacher's computer while they read.
const SEARCHES_AT_ONCE: usize = 2;

impl Report {
    /// The student who is being marked comes first, and then those after them.
    pub(super) fn search_for_hints(&mut self, context: &mut Context) {
        let students = &mut self.class.students;
        let is_ready = students.iter().all(|student| !student.is_waiting());
        if !is_ready || context.python.absence().is_some() {
            return;
        }
        let first = self.selected.unwrap_or(0);
        for place in (first..students.len()).chain(0..first) {
            let student = &mut students[place];
            if self.searches.len() == SEARCHES_AT_ONCE {
                return;
            } else if !student.waits_for_hint() || self.searches.contains_key(&place) {
                continue;
            }
            let tested = student.counted().program().zip(student.verdict());
            let search = tested.and_then(|(source, verdict)| self.task.hint(source, verdict));
            let Some(search) = search else { continue };
            let search = search.with_modules(student.modules(student.counted()));
            match Running::try_start(search, context) {
                Ok(running) => drop(self.searches.insert(place, running)),
                Err(hint) => student.hint = Some(hint),
            }
        }
    }

    pub(super) fn take_hint(&mut self, job: JobId, reply: &Rc<Reply>, context: &mut Context) {
        let mut searches = self.searches.iter_mut();
        if let Some((place, hint)) =
            searches.find_map(|(place, search)| Some((*place, search.take(job, reply, context)?)))
        {
            self.searches.remove(&place);
            self.class.students[place].hint = Some(hint);
            self.arrival = None;
            self.drawn.outdate();
            self.search_for_hints(context);
        }
    }

    pub(super) fn stop_searches(&mut self, context: &mut Context) {
        std::mem::take(&mut self.searches).values().for_each(|search| search.stop(context));
    }
}
