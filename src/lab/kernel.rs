//! Plays War without chance, several games at a time.
//!
//! A window has to wait for the one before it, so the processor is given other games to work on
//! meanwhile. A game that ends, stalls or grows old is taken out of that loop and settled alone.

use super::lane::{Lane, ROOMY_WINDOWS};
use super::tally::{Deal, Tally};
use super::window::Table;
use crate::cards::Chance;
use crate::games::war::{Card, Position, Rules, repeat};
use crate::games::{Outcome, STEP_LIMIT};

const LANES: usize = 4;
/// After this many windows for each of its cards, a game is suspected of being endless.
const PATIENCE: u32 = 4;

/// How many deals go as this one does, and how many as its mirror image.
pub type Weights = [u32; 2];

struct Slot {
    lane: Lane,
    deal: Vec<u8>,
    weights: Weights,
    windows_left: u32,
}

pub struct Kernel {
    referee: Referee,
    slots: Box<[Slot; LANES]>,
    /// The slots in use are the first so many.
    busy: usize,
}

impl Kernel {
    pub fn new(rules: Rules) -> Self {
        let slot =
            |_| Slot { lane: Lane::new(), deal: Vec::new(), weights: [0; 2], windows_left: 0 };
        Self { referee: Referee::new(rules), slots: Box::new(std::array::from_fn(slot)), busy: 0 }
    }

    pub fn rules(&self) -> Rules {
        self.referee.rules
    }

    /// Starts a game, in which seat 0 has the first half of `deal`. It may be tallied as late as
    /// in [`Self::finish`].
    pub fn play(&mut self, deal: &[u8], weights: Weights, tally: &mut Tally) {
        let slot = if self.busy < LANES {
            self.busy += 1;
            &mut self.slots[self.busy - 1]
        } else {
            let slot = play_until_one_stops(&mut self.slots, &self.referee.table);
            self.referee.settle(slot, tally);
            slot
        };
        let (first, second) = deal.split_at(deal.len() / 2);
        slot.lane.set_hand(0, first);
        slot.lane.set_hand(1, second);
        slot.lane.turns = 0;
        deal.clone_into(&mut slot.deal);
        slot.weights = weights;
        slot.windows_left = (PATIENCE * deal.len() as u32).min(ROOMY_WINDOWS);
    }

    pub fn finish(&mut self, tally: &mut Tally) {
        for slot in &mut self.slots[..std::mem::take(&mut self.busy)] {
            self.referee.settle(slot, tally);
        }
    }
}

/// Nearly all of the time is spent here.
#[inline(always)]
fn play_until_one_stops<'a>(slots: &'a mut [Slot; LANES], table: &Table) -> &'a mut Slot {
    let mut place = 0;
    loop {
        let slot = &mut slots[place];
        slot.windows_left -= 1;
        if !slot.lane.play_window(table) || slot.windows_left == 0 {
            return &mut slots[place];
        }
        place = (place + 1) % LANES;
    }
}

/// Decides games, and asks the stepping engine about whatever a window cannot tell.
struct Referee {
    rules: Rules,
    table: Table,
    position: Position,
    unused: Chance,
    values: Vec<u8>,
    /// The hands that Brent's method compares later ones with.
    mark: [Vec<u8>; 2],
}

impl Referee {
    fn new(rules: Rules) -> Self {
        Self {
            rules,
            table: Table::new(rules),
            position: Position::new(&[], &[]),
            unused: Chance::new(0),
            values: Vec::new(),
            mark: Default::default(),
        }
    }

    #[inline(always)]
    fn settle(&mut self, Slot { lane, deal, weights, .. }: &mut Slot, tally: &mut Tally) {
        let outcome =
            emptied(lane).or_else(|| self.play_out(lane)).unwrap_or_else(|| self.at_limit(deal));
        tally.add(outcome, lane.turns, weights[0] + weights[1], Deal::Cards(deal));
        if let Outcome::Win(seat) = outcome {
            tally.by_seat[seat] -= weights[1];
            tally.by_seat[1 - seat] += weights[1];
        }
    }

    /// Nothing if the game gets past the limit. The period of an endless game is a multiple of the true one.
    #[inline(never)]
    fn play_out(&mut self, lane: &mut Lane) -> Option<Outcome> {
        let mut marked_at = None;
        for window in 0u32.. {
            if window % ROOMY_WINDOWS == 0 {
                lane.rewind();
            }
            let outcome =
                if lane.play_window(&self.table) { emptied(lane) } else { self.play_turn(lane) };
            if lane.turns > STEP_LIMIT {
                break;
            } else if outcome.is_some() {
                return outcome;
            } else if let Some(turns) = marked_at.filter(|_| self.is_marked(lane)) {
                return Some(Outcome::Endless { period: lane.turns - turns });
            } else if window.is_power_of_two() {
                (0..2).for_each(|seat| lane.hand(seat).clone_into(&mut self.mark[seat]));
                marked_at = Some(lane.turns);
            }
        }
        None
    }

    #[inline(always)]
    fn is_marked(&self, lane: &Lane) -> bool {
        // The top cards alone tell most positions apart.
        let same_top = |seat: usize| lane.hand(seat).first() == self.mark[seat].first();
        same_top(0) & same_top(1) && lane.hand(0) == self.mark[0] && lane.hand(1) == self.mark[1]
    }

    fn play_turn(&mut self, lane: &mut Lane) -> Option<Outcome> {
        self.lay_out([lane.hand(0), lane.hand(1)]);
        let outcome = self.position.turn(self.rules, &mut self.unused, &mut drop);
        for (seat, hand) in self.position.hands.iter().enumerate() {
            self.values.clear();
            self.values.extend(hand.iter().map(|card| card.value));
            lane.set_hand(seat, &self.values);
        }
        lane.turns += 1;
        outcome
    }

    /// Windows can step over a repeat many times before they land on it.
    fn at_limit(&mut self, deal: &[u8]) -> Outcome {
        self.lay_out(deal.split_at(deal.len() / 2).into());
        let repeat = repeat::first(&self.position, self.rules, STEP_LIMIT);
        repeat.map_or(Outcome::Unfinished, |repeat| Outcome::Endless { period: repeat.period })
    }

    fn lay_out(&mut self, hands: [&[u8]; 2]) {
        self.position.clear();
        for (hand, values) in self.position.hands.iter_mut().zip(hands) {
            hand.extend(values.iter().map(|&value| Card { value, copy: 0 }));
        }
    }
}

#[inline(always)]
fn emptied(lane: &Lane) -> Option<Outcome> {
    Position::outcome_of([lane.hand(0).len(), lane.hand(1).len()])
}
