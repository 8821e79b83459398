//! The course of one test: which checks run, and the proof of each failure.

use itertools::Itertools;

use super::design::{self, Design};
use super::outline::Outline;
use super::pile_checks::{self, Calls};
use super::program::{Program, Run};
use super::results::{CheckState, FailedCalls, Results};
use super::scenario::Scenario;
use super::{Check, card_checks, game};
use crate::cards::Card;
use crate::python::{Failure, Python};

/// The checks must come with those that they need. The error is for a file that cannot be loaded.
pub async fn examine(source: &str, checks: &[Check], python: &Python) -> Result<Results, Failure> {
    let mut program = Program::load(source, python).await?;
    python.show_progress(1, 3);
    program.prepare(&quick_scenarios(checks, &program.outline)).await;
    python.show_progress(2, 3);
    let mut states: Vec<(Check, CheckState)> = Vec::new();
    let mut card_texts = Vec::new();
    for &check in checks {
        let has_passed = |check: Check| states.contains(&(check, CheckState::Passed));
        let state = if let Some(state) = unwritten(check, &program.outline) {
            state
        } else if let Some(&need) = check.needs().iter().find(|&&need| !has_passed(need)) {
            CheckState::Blocked(need)
        } else {
            let knows_empty = has_passed(Check::PopCard);
            let calls = Calls { outline: &program.outline, card_texts: &card_texts, knows_empty };
            let (state, texts) = run_check(check, &program, &calls).await;
            if check == Check::CardStr {
                card_texts = texts;
            }
            state
        };
        states.push((check, state));
    }
    let Program { outline, skipped, text, .. } = program;
    Ok(Results { states, skipped, outline, text })
}

/// Gives the state, and the texts that the calls of a passed check have given.
pub async fn run_check(
    check: Check,
    program: &Program<'_>,
    calls: &Calls<'_>,
) -> (CheckState, Vec<String>) {
    let scenarios = scenarios(check, calls);
    let runs = match program.run(&scenarios).await {
        Ok(runs) => runs,
        Err(failure) => return (CheckState::Stopped(failure), Vec::new()),
    };
    let Some(failed) = judge(check, &program.outline, &runs) else {
        return (CheckState::Passed, texts(&runs));
    };
    let state = match not_the_task(check, program, &runs, &failed, calls.card_texts) {
        Some(state) => state,
        None => prove(program, &scenarios, failed).await,
    };
    (state, Vec::new())
}

fn unwritten(check: Check, outline: &Outline) -> Option<CheckState> {
    let differs = || design::of_parameters(check, outline).map(CheckState::Differs);
    check.missing(outline).map(CheckState::Missing).or_else(differs)
}

/// Those of all checks that will run if the others pass. A game is left until they have passed,
/// since it can take long on wrong classes.
fn quick_scenarios(checks: &[Check], outline: &Outline) -> Vec<Scenario> {
    let is_written =
        |check: Check| check.with_needs().iter().all(|&one| unwritten(one, outline).is_none());
    let will_run = |check: Check| checks.contains(&check) && is_written(check);
    let card_texts =
        vec![String::new(); if will_run(Check::CardStr) { Card::all().count() } else { 0 }];
    let calls = Calls { outline, card_texts: &card_texts, knows_empty: will_run(Check::PopCard) };
    let quick = checks.iter().filter(|&&check| check != Check::Game && is_written(check));
    quick.flat_map(|&check| scenarios(check, &calls)).collect()
}

pub fn scenarios(check: Check, calls: &Calls) -> Vec<Scenario> {
    let mut scenarios = match check {
        Check::CardStr => card_checks::printing(calls.outline),
        Check::CardEq => card_checks::equality(calls.outline),
        Check::CardOrder => card_checks::order(calls.outline),
        Check::Deck => calls.deck(),
        Check::Shuffle => calls.shuffle(),
        Check::RemoveCard => calls.remove_card(),
        Check::PopCard => calls.pop_card(),
        Check::Hand => calls.hand(),
        Check::Deal => calls.deal(),
        Check::RemoveMatches => calls.remove_matches(),
        Check::Game => game::scenarios(calls.outline),
    };
    (0..).zip(&mut scenarios).for_each(|(seed, scenario)| scenario.seed = seed);
    scenarios
}

pub fn judge(check: Check, outline: &Outline, runs: &[Run]) -> Option<FailedCalls> {
    match check {
        Check::CardStr => card_checks::judge_printing(runs),
        Check::CardEq => card_checks::judge_equality(outline, runs),
        Check::CardOrder => card_checks::judge_order(outline, runs),
        Check::Game => game::judge(runs),
        _ => pile_checks::judge(check, runs),
    }
}

pub fn texts(runs: &[Run]) -> Vec<String> {
    runs.iter().flat_map(|run| &run.rows).filter_map(|row| row.got.text()).map_into().collect()
}

/// Calls also go wrong where a method is still empty, or where the classes have another design.
fn not_the_task(
    check: Check,
    program: &Program,
    runs: &[Run],
    failed: &FailedCalls,
    card_texts: &[String],
) -> Option<CheckState> {
    if check == Check::Game
        && let Some(method) = program.outline.empty_game_method(&program.text)
    {
        return Some(CheckState::Missing(method));
    }
    let question = runs.iter().find(|run| run.is_wrong()).and_then(|run| run.input_line);
    let asks = question.filter(|_| failed.failure().is_some()).map(Design::AsksForInput);
    let design = asks.or_else(|| design::of_failure(check, &program.outline, failed));
    design.filter(|design| !design::is_disproved(design, card_texts)).map(CheckState::Differs)
}

/// A check has failed only if its calls fail again in a fresh Python, as they will for the student.
async fn prove(program: &Program<'_>, scenarios: &[Scenario], failed: FailedCalls) -> CheckState {
    // A class can remember something from one scenario to the next. Then all of them are needed.
    let alone = Scenario::of_rows(&failed.rows, failed.seed);
    for (scenario, is_alone) in [(alone, true), (Scenario::joined(scenarios), false)] {
        let runs = match program.run_afresh(&[scenario]).await {
            Ok(runs) => runs,
            Err(failure) => return CheckState::Stopped(failure),
        };
        if let Some(mut run) = runs.into_iter().find(Run::is_wrong) {
            let mut proven = failed;
            if !is_alone {
                run.rows =
                    run.rows.into_iter().take_while_inclusive(|row| !row.is_wrong()).collect();
                proven = FailedCalls::of_run(&run, None);
            }
            let Run { rows, uses_system_chance, .. } = run;
            return CheckState::Failed(FailedCalls { rows, uses_system_chance, ..proven });
        }
    }
    CheckState::Unrepeatable
}
