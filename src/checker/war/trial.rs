//! Has a program play its deals, and compares each result with the rules'.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::deals::{MAX_TURNS, RightResult, deals, right_result};
use super::finding::{Case, Found, FoundIn, Obstacle, Tried};
use super::held::{self, Places};
use super::miss::Miss;
use super::own_deal::OwnDeal;
use super::printed::Printed;
use super::run::{Item, ItemHands, MANY_PASSES, Outcome, Program, Request, Run, items_of};
use crate::checker::mistakes::{Goal, Hands};
use crate::python::{Failure, Limit};

/// Every given deal is played with it, for a program that uses chance for more than its deal.
pub const TEST_SEED: u64 = 42;
const OWN_SEEDS: usize = 300;
/// Fewer different deals could let a wrong program pass.
const FEWEST_OWN_DEALS: usize = 50;
/// Most wrong programs fail on the first few deals, and each job has to read the program anew.
const BATCHES: [usize; 3] = [12, 120, usize::MAX];
/// A test may make this many passes of loops for each deal, and the first few deals a little more.
const PASSES_A_DEAL: u64 = 25_000;
const SPARE_PASSES: u64 = 3_000_000;

/// Where a program's cards come from.
pub enum Dealing {
    Given,
    Own(OwnDeal),
    /// The judge cannot tell the deal, and so can only see whether the program fails.
    Unknown(Obstacle),
}

pub enum Conclusion {
    Right { tried: Tried, closing_words: Option<String> },
    Unprinted { tried: Tried, case: Case },
    Faulty(Case),
}

impl Dealing {
    pub fn runs(&self) -> Vec<Run> {
        let seeds = |count| (0..count as u64).map(|seed| Run { seed, hands: None }).collect();
        match self {
            Self::Given => deals()
                .iter()
                .map(|deal| Run { seed: TEST_SEED, hands: Some(deal.clone()) })
                .collect(),
            Self::Own(_) => seeds(OWN_SEEDS),
            Self::Unknown(_) => seeds(BATCHES[0]),
        }
    }

    pub fn looks(&self) -> Option<Vec<u32>> {
        if let Self::Own(own) = self { own.lines() } else { None }
    }

    pub fn deals(&self, run: &Run, outcome: &Outcome, printed: &Printed) -> Vec<Hands> {
        match self {
            Self::Own(own) => own.deals(outcome, printed),
            _ => run.hands.iter().cloned().collect(),
        }
    }

    fn is_certain(&self) -> bool {
        matches!(self, Self::Given | Self::Own(OwnDeal { is_certain: true, .. }))
    }
}

/// Whether the right result is the last that is printed. One file may do both tasks.
pub fn prints_result(printed: &Printed, deal: &Hands, right: &ItemHands, goal: Goal) -> bool {
    let ends_with_other_task = || {
        right_result(goal.other(), deal)
            .is_some_and(|other| printed.ends_with(&items_of(&other.hands)))
    };
    printed.ends_with(right) || (printed.has_apart(right) && ends_with_other_task())
}

pub async fn conclude(program: &Program<'_>, dealing: &Dealing) -> Result<Conclusion, Obstacle> {
    let runs = dealing.runs();
    let mut trial = Trial::new(program.goal, dealing);
    let mut sizes = BATCHES.into_iter();
    while trial.done < runs.len() {
        // Lists are slow to collect, and a program that prints its results does not need them.
        let wants_lists = trial.done == 0 || trial.needs_lists;
        let size = sizes.next().unwrap_or(usize::MAX).min(if trial.needs_lists {
            250
        } else {
            usize::MAX
        });
        let batch = runs[trial.done..].iter().take(size).cloned().collect_vec();
        let looks = dealing.looks();
        let request = Request {
            runs: batch,
            max_passes: MANY_PASSES,
            wants_lists,
            looks,
            ..Request::default()
        };
        let outcomes = program.ask(request).await?.outcomes;
        if outcomes.is_empty() || (wants_lists && outcomes.iter().any(|one| one.lists.is_none())) {
            return Err(Obstacle::PythonStopped(Failure::Crash));
        }
        for outcome in outcomes {
            if !trial.take(&runs[trial.done], outcome)? {
                break;
            }
        }
        if let Some(case) = trial.fault()? {
            return Ok(Conclusion::Faulty(case));
        }
        program.python.show_progress(trial.done, runs.len());
    }
    trial.end()
}

struct Trial<'a> {
    goal: Goal,
    dealing: &'a Dealing,
    done: usize,
    passes: u64,
    needs_lists: bool,
    places: Places,
    played: BTreeSet<Hands>,
    has_played_tie: bool,
    /// On some deal with cards left, the right result was printed.
    prints_results: bool,
    closing_words: Option<String>,
    /// The runs that have not printed the right result.
    misses: Vec<Miss>,
    /// A run that has raised or reached a limit. None is made after it.
    failed: Option<Case>,
}

impl<'a> Trial<'a> {
    fn new(goal: Goal, dealing: &'a Dealing) -> Self {
        Self {
            goal,
            dealing,
            done: 0,
            passes: 0,
            needs_lists: false,
            places: Places::default(),
            played: BTreeSet::new(),
            has_played_tie: false,
            prints_results: false,
            closing_words: None,
            misses: Vec::new(),
            failed: None,
        }
    }

    /// Says whether the next outcome of the same job can be taken too.
    fn take(&mut self, run: &Run, outcome: Outcome) -> Result<bool, Obstacle> {
        let printed = Printed::read(&outcome.printed);
        let deals = self.dealing.deals(run, &outcome, &printed);
        let results = deals
            .iter()
            .filter_map(|deal| Some((deal, right_result(self.goal, deal)?)))
            .collect_vec();
        let is_printed = |(deal, right): &&(&Hands, RightResult)| {
            outcome.failure.is_none()
                && prints_result(&printed, deal, &items_of(&right.hands), self.goal)
        };
        let printed_result = results.iter().find(is_printed);
        if printed_result.is_none() && outcome.lists.is_none() {
            self.needs_lists = true;
            return Ok(false);
        }
        self.count(&outcome)?;

        let Some((deal, right)) = printed_result.or(results.last()) else {
            // The rules never end such a deal either.
            return if deals.is_empty() { self.take_without_deal(run, &outcome) } else { Ok(true) };
        };
        // A program may stop at a limit of its own, which only the usual games have to be within.
        if printed_result.is_none() && right.turns > MAX_TURNS && self.prints_results {
            return Ok(true);
        }
        if outcome.failure.is_some() {
            let deal =
                Some((*deal).clone()).filter(|_| self.dealing.is_certain() && deals.len() == 1);
            return self.take_failure(run, deal, &outcome);
        }
        let hands = items_of(&right.hands);
        self.played.insert((*deal).clone());
        self.has_played_tie |= right.has_tie;
        if let Some(lists) = &outcome.lists {
            self.places.add(lists, &hands);
        }
        if printed_result.is_none() {
            self.needs_lists = true;
            let (printed, is_held) =
                (printed.last_hands(), held::holds(outcome.held_lists(), &hands));
            let (run, deal, is_single) = (run.clone(), (*deal).clone(), deals.len() == 1);
            // Only a miss that could be the evidence is worth its memory.
            if self.misses.len() < BATCHES[0] || !is_held {
                self.misses.push(Miss { run, deal, outcome, printed, is_held, is_single });
            }
        } else if hands.iter().any(|hand| !hand.is_empty()) && !self.prints_results {
            self.prints_results = true;
            self.closing_words = printed.words_after(&hands);
        }
        Ok(true)
    }

    fn count(&mut self, outcome: &Outcome) -> Result<(), Obstacle> {
        self.done += 1;
        self.passes += u64::from(outcome.passes);
        let is_slow = outcome.failure.is_none()
            && self.passes > SPARE_PASSES + PASSES_A_DEAL * self.done as u64;
        let is_stopped = matches!(outcome.failure, Some(Failure::Limit { limit: Limit::Time, .. }));
        if is_slow || is_stopped { Err(Obstacle::TooSlow) } else { Ok(()) }
    }

    fn take_without_deal(&mut self, run: &Run, outcome: &Outcome) -> Result<bool, Obstacle> {
        match (&outcome.failure, self.dealing, outcome.question_line) {
            (Some(_), ..) => self.take_failure(run, None, outcome),
            (None, _, Some(line)) => Err(Obstacle::NeedsInput { line }),
            (None, Dealing::Unknown(_), None) => Ok(true),
            (None, ..) => Err(Obstacle::UnclearDeal),
        }
    }

    fn take_failure(
        &mut self,
        run: &Run,
        deal: Option<Hands>,
        outcome: &Outcome,
    ) -> Result<bool, Obstacle> {
        // These errors are what an empty answer leads to. A program may also ask again and again.
        const ABOUT_VALUES: [&str; 5] =
            ["ValueError", "IndexError", "KeyError", "EOFError", "ZeroDivisionError"];
        let is_plain_error = matches!(&outcome.failure, Some(Failure::Error(error)) if !ABOUT_VALUES.contains(&error.kind.as_str()));
        if let Some(line) = outcome.question_line.filter(|_| !is_plain_error) {
            return Err(Obstacle::NeedsInput { line });
        }
        self.failed =
            Some(Case { run: run.clone(), deal, found: None, failure: outcome.failure.clone() });
        Ok(false)
    }

    /// The first run that the program has really played wrongly, once there is one.
    fn fault(&mut self) -> Result<Option<Case>, Obstacle> {
        // Lists can hold the result by chance, as two emptied hands do after a tie.
        let shows_other_hands = |miss: &Miss| {
            let is_result = |found: &Found| {
                self.prints_results || held::holds(miss.outcome.held_lists(), &found.hands)
            };
            miss.printed
                .as_ref()
                .is_some_and(|found| found.hands != items_of(&miss.deal) && is_result(found))
        };
        let wrong = self.misses.iter().filter(|miss| !miss.is_held || shows_other_hands(miss));
        // Lists that are named for nobody cannot tell whose hand is whose, so the output decides that.
        let is_exchanged = |miss: &Miss| {
            miss.prints_exchanged_hands(self.goal)
                && !self.places.are_named(miss.outcome.held_lists())
        };
        let wrong = wrong.filter(|miss| !self.places.are_right() || is_exchanged(miss));
        let Some(miss) = wrong.min_by_key(|miss| !miss.is_single) else {
            return Ok(self.failed.take());
        };
        // The deal, printed at the start, is no result.
        let in_lists = || self.places.found(miss.outcome.held_lists());
        let found = match &miss.printed {
            Some(found) if found.hands != items_of(&miss.deal) || self.prints_results => {
                Some(found.clone())
            }
            printed => in_lists().or(printed.clone()),
        };
        match self.doubt(miss, found.as_ref()) {
            Some(obstacle) => self.failed.take().map(Some).ok_or(obstacle),
            None => Ok(Some(Case {
                run: miss.run.clone(),
                deal: Some(miss.deal.clone()),
                found,
                failure: None,
            })),
        }
    }

    /// Why a result that differs from the rules' need not be the program's fault.
    fn doubt(&self, miss: &Miss, found: Option<&Found>) -> Option<Obstacle> {
        let items = || found.iter().flat_map(|found| found.hands.iter().flatten());
        let is_always_the_same = self.misses.len() == self.done
            && self.played.len() > 1
            && items().next().is_some()
            && self.misses.iter().map(|miss| miss.printed.as_ref()).all(|printed| printed == found)
            && found.is_some_and(|found| matches!(found.source, FoundIn::Output(_)));
        // The lists are no evidence against a program whose output may be right in a form of its own.
        let is_overruled = found.is_some_and(|found| matches!(found.source, FoundIn::Variables(_)))
            && self.misses.len() > 1
            && self.misses.iter().all(|miss| miss.prints_numbers_of_result(self.goal));
        Some(match miss.outcome.question_line {
            Some(line) => Obstacle::NeedsInput { line },
            None if !self.dealing.is_certain() || !miss.is_single => Obstacle::UnclearDeal,
            None if found.is_none() || is_overruled || items().any(Item::is_foreign) => {
                Obstacle::UnreadableResult
            }
            None if is_always_the_same => Obstacle::IgnoresDeal,
            None => return None,
        })
    }

    fn end(self) -> Result<Conclusion, Obstacle> {
        let tried =
            Tried { deals: self.played.len(), are_own: !matches!(self.dealing, Dealing::Given) };
        match (self.dealing, self.misses.into_iter().next()) {
            (Dealing::Unknown(obstacle), _) => Err(obstacle.clone()),
            _ if tried.deals < FEWEST_OWN_DEALS => Err(Obstacle::FewDeals { count: tried.deals }),
            _ if !self.has_played_tie => Err(Obstacle::NoTies),
            (_, None) => Ok(Conclusion::Right { tried, closing_words: self.closing_words }),
            // Some lists have always held the result, but not always the same two.
            _ if !self.places.are_right() => Err(Obstacle::UnreadableResult),
            (_, Some(Miss { run, deal, printed, .. })) => Ok(Conclusion::Unprinted {
                tried,
                case: Case { run, deal: Some(deal), found: printed, failure: None },
            }),
        }
    }
}
