//! Work that takes several jobs, each of which depends on the replies so far.
//!
//! It is written as an `async` function. Nothing runs it in the background: it goes on only when
//! [`Series::go_on`] hands it a reply, so the page's update stays a plain function.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::{Job, Reply};

pub struct Series<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    python: Python,
    modules: Modules,
}

/// The texts of the files that a program can import, by their paths from its own folder.
pub type Modules = BTreeMap<String, String>;

/// What the function of a series asks to do its jobs.
#[derive(Clone, Default)]
pub struct Python(Rc<Exchange>);

#[derive(Default)]
struct Exchange {
    job: Cell<Option<Job>>,
    reply: Cell<Option<Rc<Reply>>>,
    percent_done: Cell<usize>,
}

pub enum Next<T> {
    Job(Job),
    Done(T),
}

impl<T> Series<T> {
    pub fn new<F: Future<Output = T> + 'static>(work: impl FnOnce(Python) -> F) -> Self {
        let python = Python::default();
        Self { work: Box::pin(work(python.clone())), python, modules: Modules::new() }
    }

    /// Every job of the series gets them, whatever its kind.
    pub fn with_modules(self, modules: Modules) -> Self {
        Self { modules, ..self }
    }

    /// Takes the reply to the last job, or nothing at the start.
    pub fn go_on(&mut self, reply: Option<Rc<Reply>>) -> Next<T> {
        self.python.0.reply.set(reply);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Next::Done(result),
            Poll::Pending => {
                let mut job = self.python.0.job.take().expect("only a job is awaited");
                if !self.modules.is_empty() {
                    job.0.insert_str(1, &format!("\"modules\":{},", Job::new(&self.modules).0));
                }
                Next::Job(job)
            }
        }
    }

    pub fn percent_done(&self) -> usize {
        self.python.0.percent_done.get()
    }
}

impl Python {
    /// The job meets a fresh Python.
    pub async fn run(&self, job: Job) -> Rc<Reply> {
        self.0.job.set(Some(job));
        poll_fn(|_| self.0.reply.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    /// The progress that is shown never goes back.
    pub fn show_progress(&self, done: usize, all: usize) {
        self.0.percent_done.update(|percent| percent.max(100 * done / all));
    }
}
