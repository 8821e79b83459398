//! Spreads a run of the lab over Web Workers. While none answers, the page plays it in slices.

use std::collections::VecDeque;
use std::ops::Range;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Date, Uint32Array};
use kibitz::lab::Tally;
use wasm_bindgen::prelude::*;
use web_sys::{Event, Worker};

use super::runtime::{send, with_app};
use super::{dom, worker};
use crate::app::Message;
use crate::app::lab::work::{Desk, Pool};
use crate::app::link::View;

const MOST_WORKERS: usize = 16;
/// One to work on and one waiting, so that a worker never waits for the page.
const JOBS_EACH: usize = 2;
const SLICE_MILLIS: f64 = 12.0;
const REPORT_MILLIS: f64 = 150.0;

#[wasm_bindgen]
extern "C" {
    /// In `boot.js`.
    #[wasm_bindgen(catch, js_namespace = kibitzBoot, js_name = startWorker)]
    fn start_worker() -> dom::Result<Worker>;
}

#[derive(Default)]
pub struct Crew {
    /// Nothing until the lab is first opened.
    members: Option<Vec<Member>>,
    task: Option<Task>,
    desk: Desk,
    next_slice: Option<Timeout>,
}

struct Member {
    worker: Worker,
    is_ready: bool,
    /// In the order of its answers. The job of a run that is over is `None`.
    jobs: VecDeque<Option<Range<u32>>>,
}

struct Task {
    link: String,
    pool: Pool,
    unreported: Tally,
    started: f64,
    reported: f64,
}

impl Crew {
    pub fn hire(&mut self) {
        let cores =
            || (dom::window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
        self.members.get_or_insert_with(|| (0..cores()).map_while(Member::start).collect());
    }

    pub fn start(&mut self, link: String, units: Range<u32>) {
        self.stop();
        let (pool, now) = (Pool::new(units), Date::now());
        self.task =
            Some(Task { link, pool, unreported: Tally::default(), started: now, reported: now });
        self.hand_out();
    }

    pub fn stop(&mut self) {
        (self.task, self.next_slice) = (None, None);
        for member in self.members.iter_mut().flatten() {
            member.jobs.iter_mut().for_each(|job| *job = None);
        }
    }

    fn hand_out(&mut self) {
        let Some(task) = &mut self.task else { return };
        let mut ready: Vec<_> =
            self.members.iter_mut().flatten().filter(|member| member.is_ready).collect();
        let workers = ready.len();
        for waiting in 0..JOBS_EACH {
            for member in ready.iter_mut().filter(|member| member.jobs.len() == waiting) {
                let Some(units) = task.pool.take(workers) else { return };
                dom::log_failure(
                    member.worker.post_message(&worker::job(&task.link, &units).into()),
                );
                member.jobs.push_back(Some(units));
            }
        }
        if workers == 0 {
            self.next_slice = Some(Timeout::new(0, || work(Crew::play_slice)));
        }
    }

    fn play_slice(&mut self) -> Option<()> {
        let task = self.task.as_mut()?;
        let mut units = task.pool.take(1)?;
        task.unreported.merge(&self.desk.play(&task.link, &mut units, SLICE_MILLIS, &Date::now));
        task.pool.put_back(units);
        Some(())
    }

    fn hear(&mut self, number: usize, report: &[u32]) -> Option<()> {
        let member = &mut self.members.as_mut()?[number];
        member.is_ready = true;
        let (&next, words) = report.split_first()?;
        let (units, task) = (member.jobs.pop_front()??, self.task.as_mut()?);
        task.unreported.merge_words(words);
        task.pool.put_back(next..units.end);
        Some(())
    }

    /// The worker is blocked, or has broken down. Others get its jobs.
    fn dismiss(&mut self, number: usize) -> Option<()> {
        let member = &mut self.members.as_mut()?[number];
        member.worker.terminate();
        member.is_ready = false;
        let task = self.task.as_mut()?;
        member.jobs.drain(..).flatten().for_each(|units| task.pool.put_back(units));
        Some(())
    }

    /// The last figures at once; earlier ones now and then, and only while they are on show.
    fn report(&mut self, is_shown: bool) -> Option<Message> {
        let (task, now) = (self.task.as_mut()?, Date::now());
        let mut jobs = self.members.iter().flatten().flat_map(|member| &member.jobs);
        let is_over = task.pool.is_empty() && jobs.all(Option::is_none);
        if !is_over && (!is_shown || now - task.reported < REPORT_MILLIS) {
            return None;
        }
        task.reported = now;
        let (tally, millis) = (std::mem::take(&mut task.unreported), (now - task.started) as u32);
        if is_over {
            self.stop();
        }
        Some(Message::Tallied { tally: Box::new(tally), millis })
    }
}

impl Member {
    fn start(number: usize) -> Option<Self> {
        let worker = start_worker().ok()?;
        let heard = move |event: &Event| {
            let report = dom::property(event, "data").unchecked_into::<Uint32Array>().to_vec();
            work(|crew| crew.hear(number, &report));
        };
        EventListener::new(&worker, "message", heard).forget();
        EventListener::new(&worker, "error", move |_| work(|crew| crew.dismiss(number))).forget();
        Some(Self { worker, is_ready: false, jobs: VecDeque::new() })
    }
}

/// After any news the crew gets more to do, and the page may get figures.
fn work(news: impl FnOnce(&mut Crew) -> Option<()>) {
    let report = with_app(|app| {
        news(&mut app.crew);
        app.crew.hand_out();
        app.crew.report(app.model.options.view == View::Lab)
    });
    report.flatten().into_iter().for_each(send);
}
