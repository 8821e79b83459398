//! What the search for a hint needs to know about the checks of classes.

use serde::Serialize;

use super::pile_checks::Calls;
use super::program::{Names, Program, Run};
use super::results::{CheckState, FailedCalls};
use super::scenario::{Scenario, ScenarioRequest};
use super::test::{judge, run_check, scenarios, texts};
use super::value::Value;
use super::{Check, card_checks};
use crate::checker::Verdict;
use crate::checker::hint::search::{Candidate, Search};
use crate::setup::Keyword;

/// So many changes may go on to the whole check, which is slow.
const MAX_CHECKED: usize = 12;
/// Its place among the scenarios of the game.
const GAME_OF_FOUR: usize = 2;
const MAX_FAILED: usize = 5;

#[derive(Serialize)]
#[serde(tag = "kind", rename = "classes")]
struct Sieve<'a> {
    scenarios: Vec<ScenarioRequest>,
    #[serde(flatten)]
    names: Names,
    /// Its lines are tried first.
    first_class: &'a str,
}

/// Tries one change after another, and gives those after which the first failing check passes.
pub struct Mender<'a> {
    search: Search<'a>,
    check: Check,
    program: Program<'a>,
    /// The calls that the program has failed, and then some that changed programs have failed.
    failed: Vec<Scenario>,
    all: Vec<Scenario>,
    checked: usize,
}

impl<'a> Mender<'a> {
    pub async fn new(search: Search<'a>, verdict: &Verdict) -> Option<Self> {
        let check = Check::from_keyword(&verdict.first_failed_part()?.name)?;
        let program = Program::load(search.source, search.python).await.ok()?;
        let printing = program.run(&card_checks::printing(&program.outline)).await.ok()?;
        let prints_cards = card_checks::judge_printing(&printing).is_none();
        let card_texts = if prints_cards { texts(&printing) } else { Vec::new() };
        let calls = Calls { outline: &program.outline, card_texts: &card_texts, knows_empty: true };
        let (state, _) = run_check(check, &program, &calls).await;
        let CheckState::Failed(FailedCalls { rows, seed, .. }) = state else { return None };
        let (mut failed, all) = (vec![Scenario::of_rows(&rows, seed)], scenarios(check, &calls));
        // Many wrong changes play a game of two players rightly.
        if check == Check::Game {
            failed.extend(scenarios(check, &calls).into_iter().nth(GAME_OF_FOUR));
        }
        Some(Self { search, check, program, failed, all, checked: 0 })
    }

    /// Gives nothing once the search is over.
    pub async fn next(&mut self) -> Option<Vec<Candidate>> {
        let first_class = self.program.outline.class(match self.check {
            Check::CardStr | Check::CardEq | Check::CardOrder => "Card",
            Check::Hand => "Hand",
            Check::RemoveMatches => "OldMaidHand",
            Check::Game => "OldMaidGame",
            _ => "Deck",
        });
        let sieve = Sieve {
            scenarios: self.failed.iter().map(Scenario::request).collect(),
            names: self.program.names(),
            first_class,
        };
        let mut passing = Vec::new();
        for candidate in self.search.sift_some::<Vec<Vec<Value>>>(sieve).await? {
            let results = candidate.results.iter().flatten();
            let is_right = self.failed.iter().zip(results).all(|(scenario, values)| {
                !scenario.rows(values.clone()).iter().any(|row| row.is_wrong())
            });
            if is_right && self.checked < MAX_CHECKED && self.passes(&candidate.source).await {
                passing.push(candidate.without_results());
            }
        }
        Some(passing)
    }

    async fn passes(&mut self, source: &str) -> bool {
        self.program.change_text(source);
        // The search may not have known the later ones yet.
        if let later @ [_, ..] = &self.failed[1..]
            && !self
                .program
                .run_afresh(later)
                .await
                .is_ok_and(|runs| !runs.iter().any(Run::is_wrong))
        {
            return false;
        }
        self.checked += 1;
        let Ok(runs) = self.program.run_afresh(&self.all).await else { return false };
        let Some(failed) = judge(self.check, &self.program.outline, &runs) else { return true };
        // What has refuted one change will probably refute the next.
        if self.failed.len() < MAX_FAILED {
            self.failed.push(Scenario::of_rows(&failed.rows, failed.seed));
        }
        false
    }
}
