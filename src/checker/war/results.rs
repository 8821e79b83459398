//! The fingerprint of a faulty program, by which the class report finds those that fail alike.

use std::hash::{Hash, Hasher};

use fnv::FnvHasher;
use itertools::Itertools;

use super::finding::{Case, Cause, Found, FoundIn};
use super::printed::Printed;
use super::run::{FEW_PASSES, Item, Outcome, Program, Request};
use super::trial::Dealing;
use crate::checker::fingerprint;
use crate::python::Failure;

/// A run that reaches a limit ends its job, so an endless program is followed to so many of those.
const MAX_JOBS: usize = 6;

/// Gives nothing if Python stops before it has played the deals.
pub async fn fingerprint_of(
    program: &Program<'_>,
    dealing: &Dealing,
    case: &Case,
    cause: Option<Cause>,
) -> Option<u64> {
    // A cause is named only once it has explained every deal.
    if let Some(cause) = cause {
        return Some(fingerprint(cause));
    }
    let (runs, mut done, mut hasher) = (dealing.runs(), 0, FnvHasher::default());
    for _ in 0..MAX_JOBS {
        let request = Request {
            runs: runs[done..].to_vec(),
            max_passes: FEW_PASSES,
            expects_errors: true,
            wants_lists: !matches!(case.found, Some(Found { source: FoundIn::Output(_), .. })),
            ..Request::default()
        };
        for outcome in program.ask(request).await.ok()?.outcomes {
            done += 1;
            match &outcome.failure {
                Some(Failure::Error(error)) => error.kind.hash(&mut hasher),
                Some(_) => "limit".hash(&mut hasher),
                None => result(&outcome, case).hash(&mut hasher),
            }
        }
        if done == runs.len() {
            break;
        }
    }
    Some(hasher.finish())
}

/// The hands that a run has ended with, read from where the failing case has them.
fn result(outcome: &Outcome, case: &Case) -> Vec<Vec<Item>> {
    let lists = || outcome.held_lists().iter();
    if let Some(Found { source: FoundIn::Variables(names), .. }) = &case.found {
        let named = |name: &String| lists().find(|list| list.name == *name);
        return names.iter().filter_map(named).map(|list| list.items.clone()).collect();
    }
    match Printed::read(&outcome.printed).last_hands() {
        Some(found) => found.hands.into(),
        None => lists().map(|list| list.items.clone()).collect_vec(),
    }
}
