//! What the search for a hint needs to know about the checks of classes.

use itertools::Itertools;
use serde::Serialize;

use super::pile_checks::Calls;
use super::program::Program;
use super::scenario::{Scenario, ScenarioRequest};
use super::test::{judge, scenarios, texts};
use super::{Check, card_checks};
use crate::checker::Verdict;
use crate::checker::hint::search::{Candidate, Search};
use crate::setup::Keyword;

/// The whole test is slow, so only so many changes go on to it.
const MAX_CANDIDATES: usize = 3;

#[derive(Serialize)]
#[serde(tag = "kind", rename = "classes")]
struct Sieve<'a> {
    scenarios: Vec<ScenarioRequest>,
    /// Its lines are tried first.
    first_class: &'a str,
}

/// The changes after which the first failing check passes.
pub async fn candidates(search: &Search<'_>, verdict: &Verdict) -> Vec<Candidate> {
    let check = verdict.first_failed_part().and_then(|part| Check::from_keyword(&part.name));
    let Some((check, mut program)) =
        check.zip(Program::load(search.source, search.python).await.ok())
    else {
        return Vec::new();
    };
    let first_class = match check {
        Check::CardStr | Check::CardEq | Check::CardOrder => "Card",
        Check::Hand => "Hand",
        Check::RemoveMatches => "OldMaidHand",
        Check::Game => "OldMaidGame",
        _ => "Deck",
    };
    let printing = program.run(&card_checks::printing(&program.outline)).await.unwrap_or_default();
    let card_texts = if card_checks::judge_printing(&printing).is_none() {
        texts(&printing)
    } else {
        Vec::new()
    };
    let all = scenarios(
        check,
        &Calls { outline: &program.outline, card_texts: &card_texts, knows_empty: true },
    );
    let failing = program.run(&all).await.unwrap_or_default().iter().position(|run| run.is_wrong());
    // One game is enough for a first look, and takes long enough.
    let few = if check == Check::Game { &all[failing.unwrap_or(0)..][..1] } else { &all[..] };
    let sieve = Sieve {
        scenarios: few.iter().map(Scenario::request).collect(),
        first_class: program.outline.class(first_class),
    };

    let mut passing = Vec::new();
    for candidate in search.sift(sieve, 1).await {
        program.change_text(&candidate.source);
        let mut passes = true;
        for scenarios in [few, &all].into_iter().dedup_by(|one, other| one.len() == other.len()) {
            let is_whole = scenarios.len() == all.len();
            passes = passes
                && program.run_afresh(scenarios).await.is_ok_and(|runs| {
                    if is_whole {
                        judge(check, &program.outline, &runs).is_none()
                    } else {
                        !runs.iter().any(|run| run.is_wrong())
                    }
                });
        }
        passing.extend(passes.then_some(candidate));
        if passing.len() == MAX_CANDIDATES || (passes && check == Check::Game) {
            break;
        }
    }
    passing
}
