//! A portion of an experiment, as it travels to a worker and back, and playing it against the clock.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::simulator::Simulator;
use super::{Experiment, Scope, Subject, Tally};
use crate::games::old_maid::KING_OF_SPADES;
use crate::games::war::{Pack, Pickup, Rules};

/// The most units that are played between two readings of the clock.
const MAX_BATCH: u32 = 256;
/// How long each kind of experiment is played to warm up.
const WARM_UP_MILLIS: f64 = 25.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Portion {
    pub experiment: Experiment,
    pub units: Range<u32>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct PortionResult {
    /// The first unit that there was no time for.
    pub next_unit: u32,
    pub tally: Tally,
}

/// Plays portions, in a worker or on the page. It keeps the simulator of the latest experiment.
#[derive(Default)]
pub struct PortionRunner {
    latest: Option<(Experiment, Simulator)>,
}

impl PortionRunner {
    /// A browser optimises wasm only after it has run for a while. This plays each kind of
    /// experiment, so that the first real run is quick, and throws the figures away.
    pub fn warm_up(&mut self, now: &dyn Fn() -> f64) {
        let sample = Scope::Sample { games: 20_000, seed: 0 };
        let shuffled = Rules { pickup: Pickup::Shuffle, ..Rules::ORDINARY };
        for (subject, scope) in [
            (Subject::War(Pack::STANDARD, Rules::ORDINARY), sample),
            (Subject::War(Pack::STANDARD, shuffled), sample),
            (Subject::OldMaid { players: 3, maid: KING_OF_SPADES }, sample),
            (Subject::War(Pack::CLASSROOM, Rules::CLASSROOM), Scope::Census),
        ] {
            let experiment = Experiment::new(subject, scope).expect("these are within the limits");
            self.play(Portion { experiment, units: experiment.units() }, WARM_UP_MILLIS, now);
        }
    }

    /// Plays until the portion is done, or about `millis` have passed on the clock `now`.
    pub fn play(&mut self, portion: Portion, millis: f64, now: &dyn Fn() -> f64) -> PortionResult {
        let Portion { experiment, mut units } = portion;
        self.latest.take_if(|(latest, _)| *latest != experiment);
        let (_, simulator) =
            self.latest.get_or_insert_with(|| (experiment, Simulator::new(experiment)));

        let mut tally = Tally::default();
        let mut batch = 1;
        let started = now();
        let mut batch_started = started;
        while !units.is_empty() && batch_started - started < millis {
            let batch_end = units.end.min(units.start + batch);
            simulator.play(units.start..batch_end, &mut tally);
            units.start = batch_end;
            // A game takes from a microsecond to 50 ms, so batches adapt to last about a millisecond.
            let time = now();
            batch = if time - batch_started < 1.0 { 2 * batch } else { batch / 2 };
            batch = batch.clamp(1, MAX_BATCH);
            batch_started = time;
        }
        PortionResult { next_unit: units.start, tally }
    }
}
