//! The course of one test: which deals the program gets, and the proof of what goes wrong.

use super::deals::{USUAL_SIZE, right_result};
use super::finding::{Case, CaseText, Finding, Obstacle};
use super::own_deal::OwnDeal;
use super::printed::Printed;
use super::results::fingerprint_of;
use super::run::{
    DealingLines, EvidenceRequest, FEW_PASSES, MANY_PASSES, Mend, Outcome, Program, Request, Run,
    cards_of, items_of,
};
use super::suspects;
use super::trial::{self, Conclusion, Dealing, prints_result};
use crate::checker::mistakes::Hands;
use crate::python::Failure;

/// A pair of lists that is no deal has one size on so many seeds hardly ever.
const TRIAL_SEEDS: u64 = 8;
/// The starter's deck is the numbers from 1 to this, twice.
pub const HIGHEST_CARD: u8 = 6;

pub async fn examine(program: &Program<'_>) -> Finding {
    examine_until_obstacle(program).await.unwrap_or_else(Finding::from)
}

async fn examine_until_obstacle(program: &Program<'_>) -> Result<Finding, Obstacle> {
    let mut first = program.ask(quick_request(Run { seed: 0, hands: None })).await?;
    if let Some(failure) = first.unreadable {
        return Ok(Finding::Unreadable(failure));
    }
    let (lines, unchanged) = (first.dealing_lines, first.outcomes.pop().unwrap_or_default());
    if !plays_with_dealing_lines(program, lines, &unchanged).await? {
        let unused = lines.filter(|lines| lines.are_named && unchanged.dealt.is_none());
        let why_unused = unused.map(|lines| match unchanged.has_reached_limit() {
            true => Obstacle::TooSlow,
            false => Obstacle::NeverDeals { line: lines.line },
        });
        return with_own_deals(program, why_unused).await;
    }
    let conclusion = trial::conclude(program, &Dealing::Given).await?;
    if matches!(&conclusion, Conclusion::Faulty(case) if may_be_refusal(case))
        && let finding @ (Finding::Right { .. }
        | Finding::Unprinted { .. }
        | Finding::Untestable { .. }) = with_own_deals(program, None).await?
    {
        return Ok(finding);
    }
    prove(program, &Dealing::Given, conclusion).await
}

fn quick_request(run: Run) -> Request {
    Request { runs: vec![run], max_passes: FEW_PASSES, wants_lists: true, ..Request::default() }
}

/// Writes the program's own deal on its dealing lines, and runs it with another seed. If it ends
/// as before, then those lines alone decide what it plays.
async fn plays_with_dealing_lines(
    program: &Program<'_>,
    lines: Option<DealingLines>,
    unchanged: &Outcome,
) -> Result<bool, Obstacle> {
    let dealt = unchanged.dealt.as_ref().and_then(|[first, second]| cards_of([first, second]));
    let Some((lines, dealt)) = lines.zip(dealt) else { return Ok(false) };
    let printed = Printed::read(&unchanged.printed);
    let is_right = || {
        right_result(program.goal, &dealt).is_some_and(|right| {
            prints_result(&printed, &dealt, &items_of(&right.hands), program.goal)
        })
    };
    if !lines.are_named && !is_right() {
        return Ok(false);
    }
    let again =
        program.ask(quick_request(Run { seed: 1, hands: Some(dealt.clone()) })).await?.outcomes;
    Ok(again.first().is_some_and(|again| end_alike(unchanged, again, &dealt)))
}

fn end_alike(unchanged: &Outcome, again: &Outcome, dealt: &Hands) -> bool {
    let last_hands =
        |outcome: &Outcome| Printed::read(&outcome.printed).last_hands().map(|found| found.hands);
    // The deck has become the two hands joined.
    let deck = items_of(dealt).concat();
    let mut lists = unchanged.held_lists().iter().zip(again.held_lists());
    match (&unchanged.failure, &again.failure, last_hands(unchanged)) {
        (Some(Failure::Limit { .. }), Some(Failure::Limit { .. }), _) => true,
        (None, None, None) => {
            lists.all(|(before, after)| before.items == after.items || after.items == deck)
        }
        (None, None, printed) => printed == last_hands(again),
        (before, after, _) => before == after,
    }
}

/// Whether the error may only say that the program was written for its own deals: it asserts
/// something about them, or looks up a card that the starter never deals.
fn may_be_refusal(case: &Case) -> bool {
    let is_unusual = |deal: &Hands| {
        deal[0].len() <= USUAL_SIZE && deal.concat().iter().any(|&card| card > HIGHEST_CARD)
    };
    matches!(&case.failure, Some(Failure::Error(error))
        if ["AssertionError", "KeyError"].contains(&error.kind.as_str()) || case.deal.as_ref().is_some_and(is_unusual))
}

/// `why_unused` is given if the program has the dealing lines, and its first run has not reached them.
async fn with_own_deals(
    program: &Program<'_>,
    why_unused: Option<Obstacle>,
) -> Result<Finding, Obstacle> {
    let request = Request {
        runs: (0..TRIAL_SEEDS).map(|seed| Run { seed, hands: None }).collect(),
        looks: Some(Vec::new()),
        expects_errors: true,
        max_passes: FEW_PASSES,
        wants_lists: true,
        ..Request::default()
    };
    let outcomes = program.ask(request).await?.outcomes;
    let dealing = match (OwnDeal::find(&outcomes, program.goal), why_unused) {
        (Ok(own), _) => Dealing::Own(own),
        (Err(Obstacle::NoDeal), Some(obstacle)) => Dealing::Unknown(obstacle),
        (Err(obstacle), _) => Dealing::Unknown(obstacle),
    };
    let obstacle = match trial::conclude(program, &dealing).await {
        Ok(conclusion) => match prove(program, &dealing, conclusion).await {
            Ok(finding) => return Ok(finding),
            Err(obstacle) => obstacle,
        },
        Err(obstacle) => obstacle,
    };
    if matches!(
        obstacle,
        Obstacle::TooSlow | Obstacle::PythonStopped(_) | Obstacle::NeverDeals { .. }
    ) {
        return Err(obstacle);
    }
    let mend = if let Dealing::Own(own) = dealing { own.mend } else { Mend::default() };
    let mended = program.ask(Request { mend: Some(mend), ..Request::default() }).await?.mended;
    Ok(Finding::Untestable { obstacle, mended })
}

async fn prove(
    program: &Program<'_>,
    dealing: &Dealing,
    conclusion: Conclusion,
) -> Result<Finding, Obstacle> {
    Ok(match conclusion {
        Conclusion::Right { tried, closing_words } => Finding::Right { tried, closing_words },
        Conclusion::Unprinted { tried, case } => {
            Finding::Unprinted { tried, text: repeat(program, &case).await?.0, case }
        }
        Conclusion::Faulty(case) => {
            let (text, outcome) = repeat(program, &case).await?;
            let cause = suspects::cause(program, dealing, &case, &outcome).await;
            let fingerprint = fingerprint_of(program, dealing, &case, cause).await;
            Finding::Faulty { case, text, cause, fingerprint }
        }
    })
}

/// Runs the case once more, alone in a fresh Python and as the text that the student is given.
async fn repeat(program: &Program<'_>, case: &Case) -> Result<(CaseText, Outcome), Obstacle> {
    // A limit has been reached once, which takes long enough.
    let is_endless = matches!(case.failure, Some(Failure::Limit { .. }));
    let max_passes = if is_endless { FEW_PASSES } else { MANY_PASSES };
    let evidence = Some(EvidenceRequest { run: case.run.clone(), max_passes });
    let answer = program.ask(Request { evidence, wants_lists: true, ..Request::default() }).await?;
    let run = answer.evidence.ok_or(Obstacle::Unrepeatable)?;
    let is_right = |deal: &Hands| {
        let printed = Printed::read(&run.outcome.printed);
        right_result(program.goal, deal).is_some_and(|right| {
            prints_result(&printed, deal, &items_of(&right.hands), program.goal)
        })
    };
    let fails_alike = match (&case.failure, &run.outcome.failure) {
        (Some(Failure::Error(first)), Some(Failure::Error(again))) => {
            (&first.kind, first.line) == (&again.kind, again.line)
        }
        (Some(_), _) => is_endless && run.outcome.has_reached_limit(),
        (None, again) => again.is_none() && !case.deal.as_ref().is_some_and(is_right),
    };
    if !fails_alike || (run.outcome.used_system_chance && case.run.hands.is_none()) {
        return Err(Obstacle::Unrepeatable);
    }
    Ok((CaseText { text: run.text, seeded: run.seeded_text }, run.outcome))
}
