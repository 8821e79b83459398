//! Runs the lab's experiments in Web Workers, or on the page in slices where workers are blocked.

mod protocol;
mod worker;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use wasm_bindgen::prelude::*;
use web_sys::{Event, Worker};

pub use self::worker::serve;

use self::protocol::WorkerMessage;
use super::dom::{self, now};
use crate::simulation::portion::{Portion, PortionRunner};
use crate::simulation::scheduler::{MAX_WORKERS, PAGE, Scheduler};
use crate::simulation::{Experiment, Progress};

/// The page plays for this long at a time, which leaves it time to draw and to take clicks.
const SLICE_MILLIS: f64 = 12.0;

const WATCHDOG_MILLIS: u32 = 1000;

pub enum PoolNews {
    Progress(Progress),
    /// A worker that had started is gone. The others, or the page, have taken its portions.
    WorkerDied,
}

#[wasm_bindgen]
extern "C" {
    /// In `boot.js`.
    #[wasm_bindgen(catch, js_namespace = kibitzBoot, js_name = startWorker)]
    fn start_worker() -> dom::Result<Worker>;
}

/// One worker for each core. They live as long as the page does.
pub struct WorkerPool(Rc<PoolState>);

/// What the pool shares with its listeners and timers.
struct PoolState {
    scheduler: RefCell<Scheduler>,
    /// The scheduler's number for a worker is its index here plus 1.
    workers: OnceCell<Vec<Worker>>,
    page_runner: RefCell<PortionRunner>,
    reports_while_running: Cell<bool>,
    on_news: Box<dyn Fn(PoolNews)>,
}

impl WorkerPool {
    /// `on_news` is called from the event loop, never from inside a method of the pool, and may
    /// call those methods.
    pub fn new(on_news: impl Fn(PoolNews) + 'static) -> Self {
        Self(Rc::new(PoolState {
            scheduler: RefCell::default(),
            workers: OnceCell::new(),
            page_runner: RefCell::default(),
            reports_while_running: Cell::new(true),
            on_news: Box::new(on_news),
        }))
    }

    /// Starts the workers, which then warm up. Later calls do nothing.
    pub fn spawn(&self) {
        self.0.workers.get_or_init(|| {
            let pool = Rc::clone(&self.0);
            Interval::new(WATCHDOG_MILLIS, move || pool.remove_silent_workers()).forget();
            let cores = dom::window().navigator().hardware_concurrency() as usize;
            let numbers = 1..=cores.clamp(1, MAX_WORKERS);
            numbers.map_while(|number| self.0.spawn_worker(number).ok()).collect()
        });
    }

    /// Replaces any earlier run.
    pub fn start(&self, experiment: Experiment) {
        self.spawn();
        self.0.scheduler.borrow_mut().start(experiment, now());
        self.0.send_portions();
    }

    pub fn stop(&self) {
        self.0.scheduler.borrow_mut().stop();
    }

    /// Says whether intermediate figures are wanted. The last ones are always reported.
    pub fn report_while_running(&self, wanted: bool) {
        self.0.reports_while_running.set(wanted);
    }
}

impl PoolState {
    fn spawn_worker(self: &Rc<Self>, number: usize) -> dom::Result<Worker> {
        let worker = start_worker()?;
        let pool = Rc::clone(self);
        let on_message = move |event: &Event| {
            match protocol::decode(event) {
                Some(WorkerMessage::Ready) => pool.scheduler.borrow_mut().add_worker(number),
                Some(WorkerMessage::Done(result)) => {
                    pool.scheduler.borrow_mut().finish_portion(number, &result)
                }
                None => pool.remove_worker(number),
            }
            pool.proceed();
        };
        let pool = Rc::clone(self);
        let on_error = move |_: &Event| {
            pool.remove_worker(number);
            pool.proceed();
        };
        EventListener::new(&worker, "message", on_message).forget();
        EventListener::new(&worker, "error", on_error).forget();
        Ok(worker)
    }

    fn worker(&self, number: usize) -> &Worker {
        &self.workers.get().expect_throw("a worker has a number only once it is spawned")
            [number - 1]
    }

    fn remove_worker(&self, number: usize) {
        self.worker(number).terminate();
        // One that has never started is blocked by the host, which is no fault.
        let had_started = self.scheduler.borrow_mut().remove_worker(number);
        if had_started {
            (self.on_news)(PoolNews::WorkerDied);
        }
    }

    /// The browser sends no event when it kills a worker, as it may when memory is short.
    fn remove_silent_workers(self: &Rc<Self>) {
        let silent = self.scheduler.borrow_mut().tick();
        for number in silent {
            self.remove_worker(number);
            self.proceed();
        }
    }

    /// Hands out more portions after an event, and reports the figures if they are due.
    fn proceed(self: &Rc<Self>) {
        self.send_portions();
        let progress = self.scheduler.borrow_mut().report(self.reports_while_running.get(), now());
        if let Some(progress) = progress {
            (self.on_news)(PoolNews::Progress(progress));
        }
    }

    fn send_portions(self: &Rc<Self>) {
        let mut scheduler = self.scheduler.borrow_mut();
        while let Some((number, portion)) = scheduler.next_portion() {
            if number == PAGE {
                let pool = Rc::clone(self);
                Timeout::new(0, move || pool.play_on_page(portion)).forget();
            } else {
                dom::log_failure(self.worker(number).post_message(&protocol::encode(&portion)));
            }
        }
    }

    fn play_on_page(self: &Rc<Self>, portion: Portion) {
        let result = self.page_runner.borrow_mut().play(portion, SLICE_MILLIS, &now);
        self.scheduler.borrow_mut().finish_portion(PAGE, &result);
        self.proceed();
    }
}
