//! Finds out which hands a program deals, if it deals in its own way.
//!
//! A deal is two hands of one size, not empty, that the program prints or holds on every seed. A
//! wrong guess could not make hundreds of results come out right, so any such pair can show that a
//! program is correct. Only a pair that is beyond doubt can show that it is wrong.

use itertools::Itertools;

use super::deals::right_result;
use super::finding::Obstacle;
use super::held::{self, are_two};
use super::printed::{Printed, seat_in_name};
use super::run::{HeldList, Item, Mend, Outcome, cards_of, items_of};
use crate::checker::mistakes::{Goal, Hands};
use crate::games::war::MAX_CARDS;

/// A program with more pairs of lists is not read any further.
const MAX_READINGS: usize = 200;

pub struct OwnDeal {
    reading: Reading,
    /// Nothing else could be the deal, and the program prints it or gives it the players' names.
    pub is_certain: bool,
    /// Where the given dealing lines would have to go.
    pub mend: Mend,
}

#[derive(Clone, PartialEq)]
enum Reading {
    /// The first hands in the output.
    Printed,
    /// Two variables, just before this line runs.
    Held { line: u32, is_in_loop: bool, names: [String; 2] },
}

/// A reading, with the first deal that it gives in each trial run.
struct Candidate {
    reading: Reading,
    deals: Vec<Hands>,
}

impl OwnDeal {
    /// Takes the outcomes of a few seeds, with looks before all lines.
    pub fn find(outcomes: &[Outcome], goal: Goal) -> Result<Self, Obstacle> {
        let candidates = candidates(outcomes);
        let right_results = |candidate: &&Candidate| {
            let runs = outcomes.iter().zip(&candidate.deals);
            runs.filter(|(outcome, deal)| has_result(outcome, deal, goal)).count()
        };
        // Of equals the last is taken, and the likeliest are first.
        let Some(chosen) = candidates.iter().rev().max_by_key(right_results) else {
            return Err(if has_foreign_cards(outcomes) {
                Obstacle::CardsAreNotNumbers
            } else {
                Obstacle::NoDeal
            });
        };
        let agreeing = || candidates.iter().filter(|other| other.agrees_with(chosen));
        let is_printed = agreeing().any(|one| one.reading == Reading::Printed);
        let is_named = agreeing().any(|one| one.reading.is_named());
        if !is_printed && candidates[0].reading == Reading::Printed {
            return Err(Obstacle::UnclearDeal);
        }
        let is_alone = agreeing().count() == candidates.len();
        Ok(Self {
            reading: chosen.reading.clone(),
            is_certain: (is_printed && is_named) || (is_alone && (is_printed || is_named)),
            mend: agreeing().find_map(|one| one.reading.mend()).unwrap_or_default(),
        })
    }

    /// The lines before which Python has to look at the lists.
    pub fn lines(&self) -> Option<Vec<u32>> {
        match self.reading {
            Reading::Printed => None,
            Reading::Held { line, .. } => Some(vec![line]),
        }
    }

    /// There are several if the program plays several games, or comes back to hands of that size.
    pub fn deals(&self, outcome: &Outcome, printed: &Printed) -> Vec<Hands> {
        self.reading.deals(outcome, printed)
    }
}

impl Reading {
    fn deals(&self, outcome: &Outcome, printed: &Printed) -> Vec<Hands> {
        let Self::Held { line, names, .. } = self else {
            return printed.first_hands().into_iter().collect();
        };
        let looks = outcome.looks.iter().filter(|look| look.line == *line);
        let deals = looks.filter_map(|look| {
            let [first, second] =
                names.each_ref().map(|name| look.lists.iter().find(|list| list.name == *name));
            deal_in(first?, second?)
        });
        deals.max_set_by_key(|deal| deal[0].len())
    }

    fn is_named(&self) -> bool {
        matches!(self, Self::Held { names, .. } if names.iter().all(|name| seat_in_name(name).is_some()))
    }

    fn mend(&self) -> Option<Mend> {
        let Self::Held { line, names, .. } = self else { return None };
        Some(Mend { line: Some(*line), names: names.to_vec() })
    }
}

impl Candidate {
    fn agrees_with(&self, other: &Self) -> bool {
        let is_swapped = |(one, other): (&Hands, &Hands)| one[0] == other[1] && one[1] == other[0];
        self.deals == other.deals || self.deals.iter().zip(&other.deals).all(is_swapped)
    }

    /// A list that is the same on every seed has not been shuffled yet.
    fn is_shuffled(&self) -> bool {
        (0..2).all(|seat| !self.deals.iter().map(|deal| &deal[seat]).all_equal())
    }

    fn size(&self) -> usize {
        self.deals.iter().map(|deal| deal[0].len()).sum()
    }
}

/// The printed deal comes first, then the lists with the players' names, and then by their lines.
fn candidates(outcomes: &[Outcome]) -> Vec<Candidate> {
    let printed = outcomes.iter().map(|outcome| Printed::read(&outcome.printed)).collect_vec();
    let held = outcomes.iter().take(1).flat_map(|outcome| &outcome.looks).flat_map(|look| {
        let pairs = look.lists.iter().array_combinations().filter_map(by_seat);
        let deals = pairs.filter(|[first, second]| deal_in(first, second).is_some());
        deals.map(|pair| Reading::Held {
            line: look.line,
            is_in_loop: look.is_in_loop,
            names: pair.map(|list| list.name.clone()),
        })
    });
    let held = held.take(MAX_READINGS).sorted_by_key(|reading| !reading.is_named());
    let candidate = |reading: Reading| {
        let runs = outcomes.iter().zip(&printed);
        // A function may be called for the program's own tests first, and for its real deal last.
        let deals = runs.map(|(outcome, printed)| reading.deals(outcome, printed)).collect_vec();
        let differs = |place: &usize| !deals.iter().map(|deals| deals.get(*place)).all_equal();
        let place = (0..deals.first()?.len()).find(differs).unwrap_or(0);
        let deals: Vec<Hands> =
            deals.iter().map(|deals| deals.get(place).cloned()).collect::<Option<_>>()?;
        // A list and its copy are not two hands.
        deals.iter().any(|[first, second]| first != second).then_some(Candidate { reading, deals })
    };
    let mut all = [Reading::Printed].into_iter().chain(held).filter_map(candidate).collect_vec();
    if all.iter().any(Candidate::is_shuffled) {
        all.retain(Candidate::is_shuffled);
    }
    // Smaller hands are half dealt, or already half played.
    let mut all = all.into_iter().max_set_by_key(Candidate::size);
    // What happens to whole hands inside a loop is play, if they were whole before the loop.
    let is_in_loop =
        |one: &Candidate| matches!(one.reading, Reading::Held { is_in_loop: true, .. });
    if all.iter().any(|one| one.reading != Reading::Printed && !is_in_loop(one)) {
        all.retain(|one| !is_in_loop(one));
    }
    all
}

/// Puts two lists in the order of the seats, which without names is the order of their making.
fn by_seat([one, other]: [&HeldList; 2]) -> Option<[&HeldList; 2]> {
    match [one, other].map(|list| seat_in_name(&list.name)) {
        [Some(seat), Some(same)] if seat == same => None,
        [Some(1), _] | [_, Some(0)] => Some([other, one]),
        _ => Some([one, other]),
    }
}

fn deal_in(first: &HeldList, second: &HeldList) -> Option<Hands> {
    let size = first.items.len();
    let is_deal =
        are_two(first, second) && size == second.items.len() && (1..=MAX_CARDS / 2).contains(&size);
    cards_of([&first.items, &second.items]).filter(|_| is_deal)
}

fn has_result(outcome: &Outcome, deal: &Hands, goal: Goal) -> bool {
    right_result(goal, deal).map(|right| items_of(&right.hands)).is_some_and(|hands| {
        Printed::read(&outcome.printed).ends_with(&hands)
            || held::holds(outcome.held_lists(), &hands)
    })
}

/// Whether two lists of one size hold something else than numbers, such as texts or pairs.
fn has_foreign_cards(outcomes: &[Outcome]) -> bool {
    let is_foreign = |list: &&HeldList| {
        list.items.len() > 2 && list.items.iter().all(|item| matches!(item, Item::Other(_)))
    };
    let mut looks = outcomes.iter().take(1).flat_map(|outcome| &outcome.looks);
    looks
        .any(|look| !look.lists.iter().filter(is_foreign).map(|list| list.items.len()).all_unique())
}
