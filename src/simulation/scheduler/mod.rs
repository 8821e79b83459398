//! Decides which worker plays which units of a run, and when the page is given the figures.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::ops::Range;

use itertools::Itertools;

use super::portion::{Portion, PortionResult};
use super::{Experiment, Tally};

/// Workers are numbered from 1. The page is number 0, and gets portions only while no worker is ready.
pub const PAGE: usize = 0;
pub const MAX_WORKERS: usize = 16;
/// A worker has portions in reserve, so that it need not wait while the page is drawing.
const PORTIONS_PER_WORKER: usize = 2;
/// A portion takes a small part of a second, and a tick a whole one.
const MAX_SILENT_TICKS: u32 = 8;
const REPORT_MILLIS: f64 = 250.0;

/// The figures of a run since its previous report.
#[derive(Debug, PartialEq)]
pub struct Progress {
    /// The games since the previous report.
    pub tally: Tally,
    /// The time since the start of the run.
    pub millis: u32,
}

#[derive(Default)]
pub struct Scheduler {
    workers: [WorkerQueue; MAX_WORKERS + 1],
    run: Option<ActiveRun>,
}

#[derive(Default)]
struct WorkerQueue {
    is_ready: bool,
    /// The ticks that it has had a portion for since its last answer.
    silent_ticks: u32,
    /// The units of each portion that the worker has yet to answer, oldest first. A portion of a run that
    /// was stopped is `None`.
    portions: VecDeque<Option<Range<u32>>>,
}

struct ActiveRun {
    experiment: Experiment,
    unit_count: u32,
    unassigned: Vec<Range<u32>>,
    unreported: Tally,
    started_at: f64,
    reported_at: f64,
}

impl Scheduler {
    /// Replaces any earlier run.
    pub fn start(&mut self, experiment: Experiment, now: f64) {
        self.stop();
        let units = experiment.units();
        self.run = Some(ActiveRun {
            experiment,
            unit_count: units.end,
            unassigned: vec![units],
            unreported: Tally::default(),
            started_at: now,
            reported_at: now,
        });
    }

    pub fn stop(&mut self) {
        self.run = None;
        for portion in self.workers.iter_mut().flat_map(|worker| &mut worker.portions) {
            *portion = None;
        }
    }

    pub fn add_worker(&mut self, worker: usize) {
        self.workers[worker].is_ready = true;
    }

    /// Gives the portions of a worker that is blocked or broken to the others, and says whether it had
    /// been ready.
    pub fn remove_worker(&mut self, worker: usize) -> bool {
        let queue = std::mem::take(&mut self.workers[worker]);
        if let Some(run) = &mut self.run {
            run.unassigned.extend(queue.portions.into_iter().flatten());
        }
        queue.is_ready
    }

    /// Gives the workers that have owed an answer for too long. Ticks are counted, and not time,
    /// since a computer may have slept.
    pub fn tick(&mut self) -> Vec<usize> {
        for queue in
            self.workers.iter_mut().filter(|queue| queue.is_ready && !queue.portions.is_empty())
        {
            queue.silent_ticks += 1;
        }
        self.workers.iter().positions(|queue| queue.silent_ticks >= MAX_SILENT_TICKS).collect()
    }

    /// Takes a worker's answer to its oldest portion.
    pub fn finish_portion(&mut self, worker: usize, result: &PortionResult) {
        self.workers[worker].silent_ticks = 0;
        if let Some(Some(units)) = self.workers[worker].portions.pop_front()
            && let Some(run) = &mut self.run
        {
            run.unreported.merge(&result.tally);
            run.put_back(result.next_unit..units.end);
        }
    }

    /// The next portion and its worker, while there are units left and a worker has room for them.
    pub fn next_portion(&mut self) -> Option<(usize, Portion)> {
        let run = self.run.as_mut()?;
        let ready = (0..self.workers.len()).filter(|&worker| self.workers[worker].is_ready);
        let worker_count = ready.clone().count().max(1);
        let (worker, max_portions) =
            match ready.min_by_key(|&worker| self.workers[worker].portions.len()) {
                Some(least_busy) => (least_busy, PORTIONS_PER_WORKER),
                None => (PAGE, 1),
            };
        let portions = &mut self.workers[worker].portions;
        if portions.len() >= max_portions {
            return None;
        }
        let units = run.take_share(worker_count as u32)?;
        portions.push_back(Some(units.clone()));
        Some((worker, Portion { experiment: run.experiment, units }))
    }

    /// Gives the last figures of a run at once, and earlier ones at intervals if they are wanted.
    pub fn report(&mut self, while_running: bool, now: f64) -> Option<Progress> {
        let run = self.run.as_mut()?;
        let mut portions = self.workers.iter().flat_map(|worker| &worker.portions);
        let is_over = run.unassigned.is_empty() && portions.all(Option::is_none);
        let is_due = while_running && now - run.reported_at >= REPORT_MILLIS;
        if !is_over && !is_due {
            return None;
        }
        run.reported_at = now;
        let tally = std::mem::take(&mut run.unreported);
        let millis = (now - run.started_at) as u32;
        if is_over {
            self.stop();
        }
        Some(Progress { tally, millis })
    }
}

impl ActiveRun {
    /// Shares shrink towards the end of the run, so that all workers finish together.
    fn take_share(&mut self, worker_count: u32) -> Option<Range<u32>> {
        let left: u32 = self.unassigned.iter().map(|units| units.len() as u32).sum();
        let share = ((left / 4).max(self.unit_count / 12) / worker_count).max(1);
        let Range { start, end } = self.unassigned.pop()?;
        let cut = end.min(start + share);
        self.put_back(cut..end);
        Some(start..cut)
    }

    fn put_back(&mut self, units: Range<u32>) {
        if !units.is_empty() {
            self.unassigned.push(units);
        }
    }
}
