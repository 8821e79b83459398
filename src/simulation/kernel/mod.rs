//! Plays War without chance with SIMD, several games at a time.
//!
//! Each game has a `lane`, and advances by a `window` of up to eight pairs of cards. A window depends
//! on the one before it, so the lanes take turns, which keeps the processor busy. A game that the
//! table of moves cannot advance, or that may be endless, is finished by the `slow_path`.

mod counters;
mod lane;
mod slow_path;
mod window;

use self::lane::{Lane, MAX_PAIRS_WITHOUT_REWIND};
use self::slow_path::SlowPath;
use self::window::{MoveTable, PAIRS};
use super::deal_buffer::DealBuffer;
use super::{RecordedDeal, Tally};
use crate::games::war::Rules;

const LANES: usize = 8;
/// A game goes to the slow path when it has laid this many pairs for each card of its deal.
const PAIRS_PER_CARD: u32 = 32;

/// How many deals a game stands for.
#[derive(Clone, Copy)]
pub struct Weights {
    /// Deals with the same result.
    pub own: u32,
    /// Deals with the same result for the opposite seats.
    pub mirrored: u32,
}

impl Weights {
    pub const SINGLE: Self = Self { own: 1, mirrored: 0 };
}

/// A game in progress, with what is needed to tally it.
struct Slot {
    lane: Lane,
    deal: DealBuffer,
    weights: Weights,
}

pub struct Kernel {
    slow_path: SlowPath,
    slots: Box<[Slot; LANES]>,
    /// How many slots are in use, counted from the first.
    busy: usize,
    /// The slot that was filled last.
    latest: usize,
}

impl Kernel {
    pub fn new(rules: Rules) -> Self {
        let slot =
            |_| Slot { lane: Lane::new(), deal: DealBuffer::new(0), weights: Weights::SINGLE };
        Self {
            slow_path: SlowPath::new(rules),
            slots: Box::new(std::array::from_fn(slot)),
            busy: 0,
            latest: 0,
        }
    }

    /// Starts a game. It is tallied during a later call, or in [`Self::finish`].
    pub fn play(&mut self, deal: &DealBuffer, weights: Weights, tally: &mut Tally) {
        if self.busy < LANES {
            self.latest = self.busy;
            self.busy += 1;
        } else {
            let max_pairs = (PAIRS_PER_CARD * u32::from(deal.len)).min(MAX_PAIRS_WITHOUT_REWIND);
            let table = &self.slow_path.table;
            self.latest = play_until_one_stops(&mut self.slots, self.latest, table, max_pairs);
            self.slots[self.latest].finish(&mut self.slow_path, tally);
        }
        let slot = &mut self.slots[self.latest];
        slot.lane.start(deal);
        slot.lane.read_window(PAIRS);
        slot.deal.copy_from(deal);
        slot.weights = weights;
    }

    /// Plays and tallies the games that are still in progress.
    pub fn finish(&mut self, tally: &mut Tally) {
        for slot in &mut self.slots[..self.busy] {
            slot.finish(&mut self.slow_path, tally);
        }
        self.busy = 0;
    }
}

/// Goes round the slots after `index`, and gives the one that stops. Most of the time is spent here.
#[inline(never)]
fn play_until_one_stops(
    slots: &mut [Slot; LANES],
    mut index: usize,
    table: &MoveTable,
    max_pairs: u32,
) -> usize {
    loop {
        index = (index + 1) % LANES;
        // A window is read half a cycle before it is played, so that neither step waits for the other.
        slots[(index + LANES / 2) % LANES].lane.read_window(PAIRS);
        let lane = &mut slots[index].lane;
        if lane.pairs_laid() > max_pairs || !lane.make_moves(table) {
            return index;
        }
    }
}

impl Slot {
    #[inline(always)]
    fn finish(&mut self, slow_path: &mut SlowPath, tally: &mut Tally) {
        let Self { lane, deal, weights } = self;
        let outcome = match lane.outcome() {
            Some(outcome) => outcome,
            None => slow_path.play_out(lane, deal),
        };
        tally.add(outcome, lane.turns(), weights.own, RecordedDeal::Cards(deal.cards()));
        tally.add_mirrored(outcome, lane.turns(), weights.mirrored);
    }
}
