//! What the search for a hint needs to know about War.

use itertools::Itertools;
use serde::Serialize;

use super::deals::{USUAL_SIZE, deals, right_result};
use super::printed::Printed;
use super::run::{FEW_PASSES, Program, Request, Run, items_of};
use super::test::HIGHEST_CARD;
use super::trial::{TEST_SEED, prints_result};
use crate::checker::Verdict;
use crate::checker::hint::search::{Candidate, Search};
use crate::checker::mistakes::{Goal, Hands};
use crate::checker::output::text;
use crate::i18n::{Phrase, t};
use crate::python::Python;

const MAX_CHANGES: u8 = 2;
/// They are all the deals of one and two cards, and a few of three.
const DEALS_FOR_PATTERN: usize = 120;

#[derive(Serialize)]
#[serde(tag = "kind", rename = "war")]
struct Sieve<'a> {
    runs: &'a [SieveRun],
}

#[derive(Serialize)]
struct SieveRun {
    #[serde(flatten)]
    run: Run,
    #[serde(skip)]
    deal: Option<Hands>,
    result: Option<Hands>,
}

pub async fn candidates(search: &Search<'_>, goal: Goal, verdict: &Verdict) -> Vec<Candidate> {
    let Some(evidence) = &verdict.evidence else { return Vec::new() };
    let sieve_run = |seed, hands: Option<Hands>, deal: Option<Hands>| {
        let result = deal.as_ref().and_then(|deal| Some(right_result(goal, deal)?.hands));
        SieveRun { run: Run { seed, hands }, deal, result }
    };
    let failing =
        sieve_run(evidence.recording.seed, evidence.recording.hands.clone(), evidence.deal.clone());
    let mut runs = if failing.run.hands.is_some() {
        // The results of longer deals hardly ever turn up by chance.
        // A right program may refuse cards that the starter never deals.
        let plain =
            deals().iter().filter(|deal| deal.concat().iter().all(|&card| card <= HIGHEST_CARD));
        let usual = plain.clone().filter(|deal| deal[0].len() == USUAL_SIZE).take(3);
        let all = usual.chain(plain.skip(3).step_by(173));
        all.map(|deal| sieve_run(TEST_SEED, Some(deal.clone()), Some(deal.clone()))).collect()
    } else if failing.result.is_some() {
        // On another of the program's own deals, even a right game may never end.
        Vec::new()
    } else {
        (1..4).map(|step| sieve_run(failing.run.seed + step, None, None)).collect_vec()
    };
    runs.insert(usize::from(failing.run.hands.is_some()), failing);

    let prints_results = |candidate: &Candidate<Vec<String>>| {
        runs.iter().zip(candidate.results.iter().flatten()).all(|(run, printed)| {
            let known = run.deal.as_ref().zip(run.result.as_ref());
            known.is_none_or(|(deal, result)| {
                prints_result(&Printed::read(&text::tidy(printed)), deal, &items_of(result), goal)
            })
        })
    };
    search
        .sift(Sieve { runs: &runs }, MAX_CHANGES)
        .await
        .into_iter()
        .filter(prints_results)
        .map(Candidate::without_results)
        .collect()
}

/// What all the small deals that fail have, and none that passes.
pub async fn pattern(
    source: &str,
    goal: Goal,
    verdict: &Verdict,
    python: &Python,
) -> Option<Phrase> {
    verdict.evidence.as_ref()?.recording.hands.as_ref()?;
    let deals = &deals()[..DEALS_FOR_PATTERN];
    let runs =
        deals.iter().map(|deal| Run { seed: TEST_SEED, hands: Some(deal.clone()) }).collect();
    let request =
        Request { runs, max_passes: FEW_PASSES, expects_errors: true, ..Request::default() };
    let outcomes = Program { source, goal, python }.ask(request).await.ok()?.outcomes;
    let mut failing = Vec::new();
    for (deal, outcome) in deals.iter().zip(&outcomes).filter(|_| outcomes.len() == deals.len()) {
        let right = right_result(goal, deal)?;
        let passes = outcome.failure.is_none()
            && prints_result(&Printed::read(&outcome.printed), deal, &items_of(&right.hands), goal);
        let has_won = |seat: usize| !right.hands[seat].is_empty();
        failing.push((!passes, [right.has_tie, deal[0].len() > 1, has_won(0), has_won(1)]));
    }
    let features =
        [t!(FeatureTie), t!(FeatureSeveralCards), t!(FeatureFirstWins), t!(FeatureSecondWins)];
    let is_exact = |place: &usize| {
        !failing.is_empty() && failing.iter().all(|(fails, has)| *fails == has[*place])
    };
    let feature = features.into_iter().enumerate().find(|(place, _)| is_exact(place))?.1;
    Some(t!(FailingDealsHave, n = DEALS_FOR_PATTERN, feature = feature))
}
