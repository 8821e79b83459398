//! The scheduler with simulated workers, whose messages go through postcard as in the browser.

use std::cell::Cell;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::*;
use crate::games::old_maid::KING_OF_SPADES;
use crate::games::war::{Pack, Rules};
use crate::simulation::portion::PortionRunner;
use crate::simulation::{Progress, Scope, Subject};
use crate::testing::all_rules;

fn classroom_sample(games: u32) -> Experiment {
    let subject = Subject::War(Pack::CLASSROOM, Rules::CLASSROOM);
    Experiment::new(subject, Scope::Sample { games, seed: 5 }).unwrap()
}

fn through_postcard<T: Serialize + DeserializeOwned>(message: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(message).unwrap()).unwrap()
}

/// Does the browser's part.
#[derive(Default)]
struct FakePool {
    scheduler: Scheduler,
    runner: PortionRunner,
    sent: VecDeque<(usize, Portion)>,
    time: Cell<f64>,
    /// What the clock gains at each reading.
    tick: f64,
}

impl FakePool {
    fn new(workers: usize, tick: f64) -> Self {
        let mut pool = Self { tick, ..Self::default() };
        (1..=workers).for_each(|worker| pool.scheduler.add_worker(worker));
        pool
    }

    fn start(&mut self, experiment: Experiment) {
        self.scheduler.start(experiment, self.time.get());
        self.send_portions();
    }

    fn send_portions(&mut self) {
        self.sent.extend(std::iter::from_fn(|| self.scheduler.next_portion()));
    }

    /// Answers the oldest portion, and says whether there was one.
    fn answer(&mut self) -> bool {
        let Some((worker, portion)) = self.sent.pop_front() else { return false };
        let now = || self.time.replace(self.time.get() + self.tick);
        let result = self.runner.play(through_postcard(&portion), 5.0, &now);
        self.scheduler.finish_portion(worker, &through_postcard(&result));
        self.send_portions();
        true
    }

    fn break_worker(&mut self, worker: usize) {
        self.sent.retain(|(to, _)| *to != worker);
        self.scheduler.remove_worker(worker);
        self.send_portions();
    }

    fn reports(&mut self, while_running: bool) -> Vec<Progress> {
        let mut reports = Vec::new();
        while self.answer() {
            reports.extend(self.scheduler.report(while_running, self.time.get()));
        }
        reports
    }

    fn total(&mut self) -> Tally {
        let mut total = Tally::default();
        self.reports(true).iter().for_each(|progress| total.merge(&progress.tally));
        total
    }

    fn receivers(&self) -> Vec<usize> {
        self.sent.iter().map(|(worker, _)| *worker).collect()
    }
}

#[test]
fn the_figures_do_not_depend_on_workers_or_their_speed() {
    let census = (Subject::War(Pack::new(5, 2).unwrap(), Rules::CLASSROOM), Scope::Census);
    let old_maid = Subject::OldMaid { players: 3, maid: KING_OF_SPADES };
    let others = [census, (old_maid, Scope::Sample { games: 200, seed: 5 })];
    let others = others.map(|(subject, scope)| Experiment::new(subject, scope).unwrap());
    for experiment in [classroom_sample(3000)].into_iter().chain(others) {
        for (workers, tick) in [(0, 0.0), (0, 3.0), (1, 0.9), (MAX_WORKERS, 0.9), (5, 100.0)] {
            let mut pool = FakePool::new(workers, tick);
            pool.start(experiment);
            assert_eq!(pool.total(), experiment.play_all(), "{experiment:?}, {workers} workers");
        }
    }
}

#[test]
fn the_answers_to_a_replaced_run_do_not_count() {
    for workers in [0, 3] {
        let mut pool = FakePool::new(workers, 0.9);
        pool.start(classroom_sample(5000));
        pool.answer();
        pool.start(classroom_sample(300));
        assert_eq!(pool.total(), classroom_sample(300).play_all());
    }
}

#[test]
fn a_stopped_run_reports_nothing() {
    let mut pool = FakePool::new(2, 500.0);
    pool.start(classroom_sample(300));
    pool.scheduler.stop();
    assert_eq!(pool.reports(true), []);
}

#[test]
fn a_broken_workers_portions_go_to_the_others_or_to_the_page() {
    for workers in [1, 3] {
        let mut pool = FakePool::new(workers, 0.9);
        pool.start(classroom_sample(3000));
        pool.answer();
        pool.break_worker(1);
        assert!(!pool.receivers().contains(&1));
        assert_eq!(pool.receivers().contains(&PAGE), workers == 1);
        assert_eq!(pool.total(), classroom_sample(3000).play_all());
    }
}

#[test]
fn the_page_plays_only_until_a_worker_is_ready() {
    let mut pool = FakePool::new(0, 0.9);
    pool.start(classroom_sample(3000));
    assert_eq!(pool.receivers(), [PAGE]);
    pool.scheduler.add_worker(2);
    pool.answer();
    assert_eq!(pool.receivers(), [2; PORTIONS_PER_WORKER]);
}

#[test]
fn figures_come_at_intervals_if_they_are_wanted_and_always_at_the_end() {
    let reports = |while_running| {
        let mut pool = FakePool::new(2, 10.0);
        pool.time.set(1e6);
        pool.start(classroom_sample(100));
        pool.reports(while_running)
    };
    // Each portion has time for one game, and reads the clock twice.
    let times: Vec<_> = reports(true).iter().map(|progress| progress.millis).collect();
    assert_eq!(times, [260, 520, 780, 1040, 1300, 1560, 1820, 2000]);
    assert_eq!(
        reports(false),
        [Progress { tally: classroom_sample(100).play_all(), millis: 2000 }]
    );
}

#[test]
fn every_subject_reaches_a_worker_unchanged() {
    let packs = [Pack::STANDARD, Pack::new(13, 4).unwrap(), Pack::new(208, 1).unwrap()];
    let wars =
        all_rules().into_iter().flat_map(|rules| packs.map(|pack| Subject::War(pack, rules)));
    let old_maids = crate::cards::Card::all().map(|maid| Subject::OldMaid { players: 8, maid });
    for subject in wars.chain(old_maids) {
        assert_eq!(through_postcard(&subject), subject);
    }
}

#[test]
fn only_a_worker_that_owes_an_answer_for_long_is_taken_for_dead() {
    let mut pool = FakePool::new(2, 0.0);
    let ticks =
        |pool: &mut FakePool, count| (0..count).flat_map(|_| pool.scheduler.tick()).collect_vec();
    assert_eq!(ticks(&mut pool, 20), [0; 0]);
    pool.start(classroom_sample(1000));
    assert_eq!(ticks(&mut pool, MAX_SILENT_TICKS - 1), [0; 0]);
    pool.answer();
    assert_eq!(ticks(&mut pool, 1), [2]);
    assert_eq!([2, 3].map(|worker| pool.scheduler.remove_worker(worker)), [true, false]);
}
