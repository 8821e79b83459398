//! A series of jobs that is under way in the sandboxes.

use std::rc::Rc;

use crate::python::{JobId, Next, Reply, Series};
use crate::ui::{Context, Effect};

pub struct Running<T> {
    series: Series<T>,
    job: JobId,
}

impl<T> Running<T> {
    pub fn start(series: Series<T>, context: &mut Context) -> Self {
        Self::try_start(series, context).unwrap_or_else(|_| unreachable!("this work needs Python"))
    }

    /// For work that may not need Python. The error is its result in that case.
    pub fn try_start(mut series: Series<T>, context: &mut Context) -> Result<Self, T> {
        match series.go_on(None) {
            Next::Job(job) => Ok(Self { series, job: context.run_python(job) }),
            Next::Done(result) => Err(result),
        }
    }

    /// Gives the result once the work is done. A reply to another's job changes nothing.
    pub fn take(&mut self, job: JobId, reply: &Rc<Reply>, context: &mut Context) -> Option<T> {
        if job != self.job {
            return None;
        }
        match self.series.go_on(Some(reply.clone())) {
            Next::Job(job) => self.job = context.run_python(job),
            Next::Done(result) => return Some(result),
        }
        None
    }

    pub fn stop(&self, context: &mut Context) {
        context.effect(Effect::StopPython(self.job));
    }

    pub fn percent_done(&self) -> usize {
        self.series.percent_done()
    }
}
