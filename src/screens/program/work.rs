//! Starts the screen's recordings and tests, and takes their results.

use std::rc::Rc;

use super::ProgramScreen;
use super::message::Move;
use super::running::Running;
use crate::checker::Verdict;
use crate::i18n::t;
use crate::plain_text::plain_source;
use crate::python::trace::{Recording, Trace};
use crate::python::{JobId, Reply};
use crate::setup::MAX_PROGRAM_BYTES;
use crate::ui::{Context, Request};

/// What Python is busy with.
pub enum Work {
    /// With the move that the user has asked for, which has to wait for the recording.
    Recording(Running<Trace>, Move),
    Testing(Running<Verdict>),
}

impl ProgramScreen {
    /// The text as Python gets it.
    pub(super) fn runnable_source(&self, context: &Context) -> String {
        plain_source(&self.source.text(context.language))
    }

    pub(super) fn test(&mut self, context: &mut Context) {
        let Some(test) = self.task.test(&self.runnable_source(context)) else { return };
        if self.make_room(context) {
            self.forget_hint(context);
            self.verdict = None;
            self.work =
                Some(Work::Testing(Running::start(test.with_modules(self.modules()), context)));
        }
    }

    pub(super) fn record(&mut self, wanted: Move, context: &mut Context) {
        let own = || Recording {
            hands: self.deal.hands.clone(),
            ..Recording::of(&self.runnable_source(context), self.deal.seed)
        };
        let recording = self.evidence.clone().unwrap_or_else(own);
        if self.make_room(context) {
            self.record_anew(recording, wanted, context);
        }
    }

    /// Stops what is under way, unless no new work can start.
    fn make_room(&mut self, context: &mut Context) -> bool {
        if self.runnable_source(context).len() > MAX_PROGRAM_BYTES {
            context.request(Request::Alert(t!(ProgramTooLong)));
            return false;
        }
        if context.python.absence().is_some() {
            return false;
        }
        self.stop_work(context);
        self.pause();
        self.shows_verdict = false;
        true
    }

    pub(super) fn stop_work(&mut self, context: &mut Context) {
        match self.work.take() {
            Some(Work::Recording(recording, _)) => recording.stop(context),
            Some(Work::Testing(test)) => test.stop(context),
            None => {}
        }
    }

    pub(super) fn take_reply(&mut self, job: JobId, reply: &Rc<Reply>, context: &mut Context) {
        self.report.iter_mut().for_each(|report| report.take(job, reply, context));
        self.take_exercise_reply(job, reply, context);
        self.take_hint_reply(job, reply, context);
        match &mut self.work {
            Some(Work::Recording(recording, wanted)) => {
                let Some(trace) = recording.take(job, reply, context) else { return };
                let wanted = *wanted;
                self.take_trace(trace, wanted, context);
            }
            Some(Work::Testing(test)) => {
                let Some(verdict) = test.take(job, reply, context) else { return };
                self.send_score(verdict.score, context);
                (self.work, self.verdict, self.shows_verdict) = (None, Some(verdict), true);
            }
            None => {}
        }
    }
}
