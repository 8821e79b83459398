//! One test of one program, as a series of jobs for Python.

use std::mem;

use serde::Serialize;

use super::deals::{deal_count, deals};
use super::outcome::{Outcome, cut};
use super::places::{Form, Places};
use super::prediction::right_result;
use super::printed::Printed;
use super::suspects::Suspects;
use super::verdict::{Case, Obstacle, Verdict};
use crate::checker::mistakes::{Goal, Hands};
use crate::checker::output::text;
use crate::python::{Failure, Job, Reply};

/// Every deal is played with it, for a program that uses chance for more than its deal.
pub const TEST_SEED: u64 = 42;
// Most wrong programs fail on the first few deals, so the batches start small.
const FIRST_BATCH: usize = 12;
const LARGEST_BATCH: usize = 96;
const MAX_CLOSING_BYTES: usize = 200;

pub struct Test {
    source: String,
    task: Goal,
    /// The indices of the deals of the current job.
    batch: Vec<usize>,
    /// The index after that of the last deal that was judged.
    next: usize,
    /// The most that `next` has been.
    done: usize,
    places: Places,
    first_unprinted: Option<Case>,
    closing_words: Option<String>,
    /// The first deal that has gone wrong. The deals are then played again, to find the cause.
    fault: Option<(Case, Suspects)>,
}

#[derive(Serialize)]
struct Request<'a> {
    kind: &'a str,
    source: &'a str,
    deals: Vec<&'a Hands>,
    seed: u64,
    expects_errors: bool,
}

impl Test {
    pub fn new(source: &str, task: Goal) -> Self {
        Self {
            source: source.into(),
            task,
            batch: (0..FIRST_BATCH).collect(),
            next: 0,
            done: 0,
            places: Places::default(),
            first_unprinted: None,
            closing_words: None,
            fault: None,
        }
    }

    /// The job to run now.
    pub fn job(&self) -> Job {
        Job::new(&Request {
            kind: "play",
            source: &self.source,
            deals: self.batch.iter().map(|&index| &deals()[index]).collect(),
            seed: TEST_SEED,
            expects_errors: self.fault.is_some(),
        })
    }

    /// The deals that are done, and the number of all. It never goes back.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, deal_count())
    }

    /// Takes the reply to `job`. Without a verdict, there is another job to run.
    pub fn take(&mut self, reply: &Reply) -> Option<Verdict> {
        let batch = mem::take(&mut self.batch);
        let mut outcomes = reply.values::<Outcome>();
        for &index in &batch {
            self.next = index + 1;
            self.done = self.done.max(self.next);
            let deal = &deals()[index];
            let Some(outcome) = outcomes.next().map(Outcome::tidied) else {
                return Some(self.verdict_without_outcome(deal, reply.failure()));
            };
            let printed = Printed::read(&outcome.printed, deal);
            if let Some((_, suspects)) = &mut self.fault {
                suspects.check(deal, &outcome, &printed);
                // The harness ends a job at a limit.
                if matches!(outcome.failure, Some(Failure::Limit { .. })) {
                    break;
                }
            } else if let Some(verdict) = obstacle(&outcome) {
                return Some(verdict);
            } else if let Some(case) = self.judge(deal, &outcome, &printed) {
                self.fault = Some((case, Suspects::new(self.task, deal, &outcome, &printed)));
                self.next = 0;
                break;
            }
        }
        let size = (2 * self.next).clamp(FIRST_BATCH, LARGEST_BATCH);
        let is_needed = |&index: &usize| {
            self.fault.as_ref().is_none_or(|(_, suspects)| suspects.need(&deals()[index]))
        };
        self.batch = (self.next..deal_count()).filter(is_needed).take(size).collect();
        self.batch.is_empty().then(|| self.verdict())
    }

    /// Gives the case if the deal has gone wrong.
    fn judge(&mut self, deal: &Hands, outcome: &Outcome, printed: &Printed) -> Option<Case> {
        let expected = right_result(self.task, deal);
        let is_held = self.places.check(outcome, printed, self.task, &expected, Form::Plain);
        let case = |found| Case {
            deal: deal.clone(),
            expected: expected.clone(),
            found,
            failure: outcome.failure.clone(),
            question_line: outcome.question_line,
        };
        if !is_held || outcome.failure.is_some() {
            return Some(case(self.places.found(outcome, printed)));
        }
        if let Some(line) = printed.ends_with(&expected, Form::Plain, self.task) {
            // After a draw the program would not name a winner.
            if self.closing_words.is_none() && expected.iter().any(|hand| !hand.is_empty()) {
                self.closing_words = words_after(&outcome.printed, line);
            }
        } else if self.first_unprinted.is_none()
            && !(self.task == Goal::Round && printed.has(&expected))
        {
            self.first_unprinted = Some(case(printed.last_hands()));
        }
        None
    }

    fn verdict(&self) -> Verdict {
        match (&self.fault, &self.first_unprinted) {
            (Some((case, suspects)), _) => {
                Verdict::Faulty { case: case.clone(), cause: suspects.cause() }
            }
            (None, Some(case)) => Verdict::Unprinted(case.clone()),
            (None, None) => Verdict::Correct { closing_words: self.closing_words.clone() },
        }
    }

    /// No known mistake stops Python itself, and each try would cost another restart.
    fn verdict_without_outcome(&self, deal: &Hands, failure: Failure) -> Verdict {
        let case = match &self.fault {
            Some((case, _)) => case.clone(),
            None if self.next == 1 && failure == Failure::Crash => return Verdict::Broken(failure),
            None => Case {
                deal: deal.clone(),
                expected: right_result(self.task, deal),
                found: None,
                failure: Some(failure),
                question_line: None,
            },
        };
        Verdict::Faulty { case, cause: None }
    }
}

/// The verdict on a program whose play cannot be judged.
fn obstacle(outcome: &Outcome) -> Option<Verdict> {
    if outcome.needs_input() {
        let error_line = match &outcome.failure {
            Some(Failure::Error(error)) => error.line,
            _ => None,
        };
        let line = error_line.or(outcome.question_line);
        return Some(Verdict::Untestable(Obstacle::NeedsInput { line }));
    }
    let no_hands = Verdict::Untestable(Obstacle::NoHands);
    (!outcome.has_dealt).then(|| outcome.failure.clone().map_or(no_hands, Verdict::Broken))
}

fn words_after(printed: &str, line: u32) -> Option<String> {
    let number = text::first_words_after(printed, line)?;
    let mut words = printed.lines().nth(number as usize - 1)?.trim().to_owned();
    cut(&mut words, MAX_CLOSING_BYTES);
    Some(words)
}
