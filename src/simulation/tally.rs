//! The counts of some games. Tallies add up to the same in any order.

use serde::{Deserialize, Serialize};

use crate::games::Outcome;

/// What it takes to play a game again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RecordedDeal<Cards = Vec<u8>> {
    /// Seat 0 has the first half, rounded down.
    Cards(Cards),
    Seed(u64),
}

impl RecordedDeal {
    fn borrowed(&self) -> RecordedDeal<&[u8]> {
        match self {
            Self::Cards(cards) => RecordedDeal::Cards(cards),
            Self::Seed(seed) => RecordedDeal::Seed(*seed),
        }
    }
}

/// The games that a tally remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    Shortest,
    Longest,
    Endless,
    Unfinished,
}

/// The game with the lowest rank holds a record. Among equal ranks the lowest deal does, so that the
/// order of play does not matter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RecordHolder {
    rank: u32,
    deal: RecordedDeal,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Wins in War, and losses in Old Maid.
    pub by_seat: [u32; 8],
    pub draws: u32,
    pub endless: u32,
    pub unfinished: u32,
    /// How many finished games had each number of steps. The last is never 0.
    pub lengths: Vec<u32>,
    /// Indexed by [`Record`].
    records: [Option<RecordHolder>; 4],
}

impl Tally {
    pub fn finished(&self) -> u32 {
        self.by_seat.iter().sum::<u32>() + self.draws
    }

    pub fn games(&self) -> u32 {
        self.finished() + self.endless + self.unfinished
    }

    pub fn record(&self, record: Record) -> Option<&RecordedDeal> {
        self.records[record as usize].as_ref().map(|holder| &holder.deal)
    }

    /// Counts `weight` games that have this outcome and length.
    #[inline(always)]
    pub fn add(&mut self, outcome: Outcome, steps: u32, weight: u32, deal: RecordedDeal<&[u8]>) {
        self.count(outcome, steps, weight);
        match outcome {
            Outcome::Endless { .. } => self.update_record(Record::Endless, 0, deal),
            Outcome::Unfinished => self.update_record(Record::Unfinished, 0, deal),
            Outcome::Win(_) | Outcome::Loser(_) | Outcome::Draw => {
                self.update_record(Record::Shortest, steps, deal);
                self.update_record(Record::Longest, u32::MAX - steps, deal);
            }
        }
    }

    /// Counts games of War that go as one just added, but with the seats swapped.
    #[inline(always)]
    pub(super) fn add_mirrored(&mut self, outcome: Outcome, steps: u32, weight: u32) {
        let mirrored =
            if let Outcome::Win(seat) = outcome { Outcome::Win(1 - seat) } else { outcome };
        self.count(mirrored, steps, weight);
    }

    #[inline(always)]
    fn count(&mut self, outcome: Outcome, steps: u32, weight: u32) {
        match outcome {
            Outcome::Endless { .. } => self.endless += weight,
            Outcome::Unfinished => self.unfinished += weight,
            Outcome::Win(seat) | Outcome::Loser(seat) => {
                self.by_seat[seat] += weight;
                self.count_length(steps, weight);
            }
            Outcome::Draw => {
                self.draws += weight;
                self.count_length(steps, weight);
            }
        }
    }

    #[inline(always)]
    fn count_length(&mut self, steps: u32, weight: u32) {
        let steps = steps as usize;
        if steps >= self.lengths.len() {
            self.lengths.resize(steps + 1, 0);
        }
        self.lengths[steps] += weight;
    }

    /// Gives the record to this game if it beats the holder.
    #[inline(always)]
    fn update_record(&mut self, record: Record, rank: u32, deal: RecordedDeal<&[u8]>) {
        let holder = &mut self.records[record as usize];
        // The rank alone rules out nearly every game, so the deals are seldom compared.
        if holder.as_ref().is_none_or(|holder| rank <= holder.rank) {
            keep_better(holder, rank, deal);
        }
    }

    /// Adds the games of another tally.
    pub fn merge(&mut self, other: &Self) {
        let Self { by_seat, draws, endless, unfinished, lengths, records } = other;
        add_counts(&mut self.by_seat, by_seat);
        self.draws += draws;
        self.endless += endless;
        self.unfinished += unfinished;
        self.lengths.resize(self.lengths.len().max(lengths.len()), 0);
        add_counts(&mut self.lengths, lengths);
        for (holder, other) in self.records.iter_mut().zip(records) {
            if let Some(other) = other {
                keep_better(holder, other.rank, other.deal.borrowed());
            }
        }
    }
}

fn add_counts(sums: &mut [u32], counts: &[u32]) {
    for (sum, count) in sums.iter_mut().zip(counts) {
        *sum += count;
    }
}

fn keep_better(holder: &mut Option<RecordHolder>, rank: u32, deal: RecordedDeal<&[u8]>) {
    if holder.as_ref().is_none_or(|holder| (rank, deal) < (holder.rank, holder.deal.borrowed())) {
        let deal = match deal {
            RecordedDeal::Cards(cards) => RecordedDeal::Cards(cards.to_vec()),
            RecordedDeal::Seed(seed) => RecordedDeal::Seed(seed),
        };
        *holder = Some(RecordHolder { rank, deal });
    }
}
