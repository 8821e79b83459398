//! Every distinct deal of a pack, though far fewer are played.
//!
//! A deal is a *pairing*, which says what meets what in the first round, and a choice of who gets
//! the higher card of each pair. Two things make deals go alike:
//!
//! - Without a war, the first round leaves each seat the pairs that it won, in their order. How those
//!   and the ties were interleaved is forgotten, so one deal stands for all interleavings.
//! - Under rules that treat the seats alike, swapping the hands swaps the result.

use super::kernel::Weights;
use crate::games::war::{Pack, Pickup, Rules, Tie};

/// A unit has about this many deals or fewer, on average.
const DEALS_IN_UNIT: u64 = 1 << 14;
/// A prime that scatters the units, so that a census under way is not just its lowest cards.
const STRIDE: u64 = 2_654_435_761;

/// The number of distinct deals, unless a `u64` cannot hold it.
pub fn deals(pack: Pack) -> Option<u64> {
    factors(pack)
        .try_fold(1, |deals: u64, (up, down)| Some(deals.checked_mul(up.into())? / u64::from(down)))
}

/// How many digits that number has, however large it is.
pub fn digits(pack: Pack) -> u32 {
    let (mut leading, mut digits) = (1.0, 1);
    for (up, down) in factors(pack) {
        leading = leading * f64::from(up) / f64::from(down);
        while leading >= 10.0 {
            (leading, digits) = (leading / 10.0, digits + 1);
        }
    }
    digits
}

/// The multinomial coefficient, as fractions whose running product is always whole.
fn factors(pack: Pack) -> impl Iterator<Item = (u8, u8)> {
    (0..pack.values().len() as u8).map(move |card| (card + 1, card % pack.copies() + 1))
}

fn choose(n: usize, k: usize) -> u32 {
    (0..k as u64).fold(1, |ways, taken| ways * (n as u64 - taken) / (taken + 1)) as u32
}

type Visitor<'a> = &'a mut dyn FnMut(&[u8], Weights);

pub(super) struct Census {
    pack: Pack,
    discards_ties: bool,
    has_mirror: bool,
    /// A unit is all the pairings that start with the same so many cards.
    fixed: u32,
    /// The higher and the lower card of each pair, and then seat 1's odd card, if any.
    pairing: Vec<u8>,
    /// How many cards of each value are not in it yet.
    left: [u8; 256],
    deal: Vec<u8>,
    /// Pascal's triangle, by rows as long as a hand.
    ways: Vec<Vec<u32>>,
}

impl Census {
    pub fn new(pack: Pack, rules: Rules) -> Self {
        let (deal, ranks) = (pack.values(), pack.ranks().len() as u64);
        let deals = deals(pack).unwrap_or(0);
        let fixed = (0..).find(|&cards| ranks.pow(cards) * DEALS_IN_UNIT >= deals).unwrap_or(0);
        // A pack of one value has any number of pairs, but they are all ties.
        let pairs = if ranks == 1 { 0 } else { deal.len() / 2 };
        Self {
            pack,
            discards_ties: rules.tie == Tie::Discard,
            has_mirror: deal.len() % 2 == 0 && rules.pickup != Pickup::First,
            fixed,
            pairing: Vec::new(),
            left: [pack.copies(); 256],
            ways: (0..=pairs).map(|n| (0..=n).map(|k| choose(n, k)).collect()).collect(),
            deal,
        }
    }

    pub fn units(&self) -> u32 {
        (self.pack.ranks().len() as u32).pow(self.fixed)
    }

    pub fn visit(&mut self, unit: u32, visitor: Visitor) {
        let scattered = u64::from(unit) * STRIDE % u64::from(self.units());
        self.extend(scattered as u32, visitor);
    }

    /// Goes through all pairings that start as this one. The digits of `unit` are its first cards.
    fn extend(&mut self, unit: u32, visitor: Visitor) {
        let place = self.pairing.len();
        if place == self.deal.len() {
            return self.deal_pairing(visitor);
        }
        let (lowest, highest) = self.pack.ranks().into_inner();
        let (mut values, mut rest) = (lowest..highest + 1, 0);
        if place < self.fixed as usize {
            let value = lowest + (unit % values.len() as u32) as u8;
            (values, rest) = (value..value + 1, unit / values.len() as u32);
        }
        if place % 2 == 1 {
            values.end = values.end.min(self.pairing[place - 1] + u8::from(self.may_tie()));
        }
        for value in values {
            if self.left[usize::from(value)] > 0 {
                self.left[usize::from(value)] -= 1;
                self.pairing.push(value);
                self.extend(rest, visitor);
                self.pairing.pop();
                self.left[usize::from(value)] += 1;
            }
        }
    }

    /// Ties that are discarded come first, and stand for ties anywhere.
    fn may_tie(&self) -> bool {
        match self.pairing[..] {
            [.., higher, lower, _] if self.discards_ties => higher == lower,
            _ => true,
        }
    }

    fn deal_pairing(&mut self, visitor: Visitor) {
        let pairs = self.deal.len() / 2;
        let contests = self.pairing.chunks_exact(2).filter(|pair| pair[0] != pair[1]).count();
        if self.discards_ties || contests == pairs {
            let places_of_ties = self.ways.get(pairs).map_or(1, |row| row[contests]);
            for won in 0..=contests {
                let weight = places_of_ties * self.ways[contests][won];
                self.deal_out((1 << won) - 1, contests, weight, visitor);
            }
        } else {
            (0..1 << contests).for_each(|winners| self.deal_out(winners, contests, 1, visitor));
        }
    }

    /// `winners` has a bit for each pair that is no tie: 1 gives its higher card to seat 0.
    fn deal_out(&mut self, mut winners: u32, contests: usize, weight: u32, visitor: Visitor) {
        let weights = match (2 * winners.count_ones() as usize).cmp(&contests) {
            std::cmp::Ordering::Less if self.has_mirror => return,
            std::cmp::Ordering::Greater if self.has_mirror => [weight, weight],
            _ => [weight, 0],
        };
        let (pairs, last) = (self.deal.len() / 2, self.deal.len() - 1);
        self.deal[last] = self.pairing[last];
        for (place, pair) in self.pairing.chunks_exact(2).enumerate() {
            let to_first = winners as usize & 1;
            (self.deal[place], self.deal[pairs + place]) = (pair[1 - to_first], pair[to_first]);
            winners >>= u32::from(pair[0] != pair[1]);
        }
        visitor(&self.deal, weights);
    }
}
