//! One test of one program's classes, as a series of jobs for Python.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::outline::{MEMBERS, Outline};
use super::pile_checks::{self, Calls};
use super::results::{CheckState, Results, Row, Skipped};
use super::scenario::Scenario;
use super::value::Value;
use super::{Check, card_checks};
use crate::python::{Failure, Job, Reply};
use crate::setup::Keyword;

/// Each statement that hangs costs five seconds and a new Python.
const MAX_HANGING_STATEMENTS: usize = 3;
const MAX_SKIPPED: usize = 50;

pub struct ClassTest {
    source: String,
    outline: Option<Outline>,
    /// The lines of the top-level statements that have reached a limit, and are not run again.
    left_out: Vec<u32>,
    hangs: usize,
    card_texts: Vec<String>,
    /// The states so far. The next check is the one to run.
    results: Results,
}

#[derive(Serialize)]
struct Request<'a> {
    kind: &'a str,
    source: &'a str,
    left_out: &'a [u32],
    members: BTreeMap<&'a str, &'a [&'a str]>,
    /// The expression that makes a card of `suit` and `rank`.
    card: Option<String>,
    scenarios: Vec<Scenario>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    Broken(Failure),
    /// The top-level statement on this line is about to run.
    Statement(u32),
    Skipped(Skipped),
    Loaded,
    /// A long call is getting on.
    Working,
    Outline(Outline),
    Values(Vec<Value>),
}

impl ClassTest {
    pub fn new(source: &str) -> Self {
        Self {
            source: source.into(),
            outline: None,
            left_out: Vec::new(),
            hangs: 0,
            card_texts: Vec::new(),
            results: Results { states: Vec::new(), skipped: Vec::new() },
        }
    }

    /// The job to run now.
    pub fn job(&self) -> Job {
        let outline = self.outline.as_ref();
        Job::new(&Request {
            kind: if outline.is_some() { "calls" } else { "outline" },
            source: &self.source,
            left_out: &self.left_out,
            members: MEMBERS.into(),
            card: outline.map(|outline| outline.card_of("suit", "rank")),
            scenarios: outline.map(|outline| self.scenarios(outline)).unwrap_or_default(),
        })
    }

    /// The checks that are done, and the number of all.
    pub fn progress(&self) -> (usize, usize) {
        (self.results.states.len(), Check::ALL.len())
    }

    /// Takes the reply to `job`. Without a result, there is another job to run. The error is for a
    /// file that cannot be loaded at all.
    pub fn take(&mut self, reply: &Reply) -> Option<Result<Results, Failure>> {
        match self.outline.take() {
            Some(outline) => {
                let state = self.judge(&outline, reply);
                self.results.states.push(state);
                self.outline = Some(outline);
            }
            None => {
                if let Err(failure) = self.read_outline(reply) {
                    return Some(Err(failure));
                }
            }
        }
        let outline = self.outline.as_ref()?;
        for &check in &Check::ALL[self.results.states.len()..] {
            let unmet = |&&need: &&Check| self.results.states[need as usize] != CheckState::Passed;
            let blocked = || check.needs().iter().find(unmet).copied().map(CheckState::Blocked);
            let state = check.missing(outline).map(CheckState::Missing).or_else(blocked)?;
            self.results.states.push(state);
        }
        Some(Ok(self.results.clone()))
    }

    fn read_outline(&mut self, reply: &Reply) -> Result<(), Failure> {
        let mut running = None;
        self.results.skipped.retain(|skipped| self.left_out.contains(&skipped.line));
        for line in reply.values() {
            match line {
                Line::Broken(failure) => return Err(failure),
                Line::Statement(line) => running = Some(line),
                Line::Skipped(skipped) => self.skip(skipped),
                Line::Loaded | Line::Working | Line::Values(_) => running = None,
                Line::Outline(outline) => self.outline = Some(outline),
            }
        }
        if self.outline.is_none() {
            self.hangs += 1;
            let line = running.filter(|_| self.hangs <= MAX_HANGING_STATEMENTS);
            let line = line.ok_or_else(|| reply.failure())?;
            self.left_out.push(line);
            self.skip(Skipped { line, failure: reply.failure() });
        }
        Ok(())
    }

    fn skip(&mut self, skipped: Skipped) {
        if self.results.skipped.len() < MAX_SKIPPED {
            if let Failure::Limit { .. } = skipped.failure {
                self.left_out.push(skipped.line);
            }
            self.results.skipped.push(skipped);
        }
    }

    fn current_check(&self) -> Check {
        Check::ALL[self.results.states.len().min(Check::ALL.len() - 1)]
    }

    fn scenarios(&self, outline: &Outline) -> Vec<Scenario> {
        let calls = Calls { outline, card_texts: &self.card_texts };
        let mut scenarios = match self.current_check() {
            Check::CardStr => card_checks::printing(outline),
            Check::CardEq => card_checks::equality(outline),
            Check::CardOrder => card_checks::order(outline),
            Check::Deck => calls.deck(),
            Check::Shuffle => calls.shuffle(),
            Check::RemoveCard => calls.remove_card(),
            Check::PopCard => calls.pop_card(),
            Check::Hand => {
                calls.hand(self.results.states[Check::PopCard as usize] == CheckState::Passed)
            }
            Check::Deal => calls.deal(),
            Check::RemoveMatches => calls.remove_matches(),
            Check::Game => calls.game(),
        };
        (0..).zip(&mut scenarios).for_each(|(seed, scenario)| scenario.seed = seed);
        scenarios
    }

    fn judge(&mut self, outline: &Outline, reply: &Reply) -> CheckState {
        let results = results(&self.scenarios(outline), reply);
        let check = self.current_check();
        let evidence = match check {
            Check::CardStr => card_checks::judge_printing(&results),
            Check::CardEq => card_checks::judge_equality(outline, &results),
            Check::CardOrder => card_checks::judge_order(outline, &results),
            _ => pile_checks::judge(check, &results),
        };
        match (evidence, outline.empty_game_method(&self.source)) {
            (Some(_), Some(method)) if check == Check::Game => CheckState::Missing(method),
            (Some(evidence), _) => CheckState::Failed(evidence),
            (None, _) => {
                if check == Check::CardStr {
                    let text =
                        |row: Row| if let Value::Text(text) = row.got { Some(text) } else { None };
                    self.card_texts = results.into_iter().flatten().filter_map(text).collect();
                }
                CheckState::Passed
            }
        }
    }
}

/// The rows of each scenario, up to one that Python has not answered, which counts as failed.
fn results(scenarios: &[Scenario], reply: &Reply) -> Vec<Vec<Row>> {
    let mut answers = reply.values().filter_map(|line| match line {
        Line::Values(values) => Some(values),
        _ => None,
    });
    let mut results = Vec::new();
    for scenario in scenarios {
        let Some(values) = answers.next().filter(|values| scenario.is_answered_by(values)) else {
            results.push(scenario.rows(scenario.stopped_by(Value::Raised(reply.failure()))));
            break;
        };
        results.push(scenario.rows(values));
    }
    results
}
