//! What Python is asked about a program's classes. `harness/classes/` is the other side.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::outline::{MEMBERS, Outline};
use super::results::{Row, Skipped};
use super::scenario::{Scenario, ScenarioRequest};
use super::value::Value;
use crate::python::{Failure, Job, Limit, Python};

/// Each statement that hangs costs five seconds and a new Python.
const MAX_HANGING_STATEMENTS: usize = 3;
const MAX_SKIPPED: usize = 50;

pub struct Program<'a> {
    python: &'a Python,
    pub outline: Outline,
    pub skipped: Vec<Skipped>,
    /// The student's text, with the statements that a test does not run turned into comments.
    pub text: String,
    /// The lines of the statements that have reached a limit, and are not run again.
    left_out: Vec<u32>,
    prepared: Vec<(ScenarioRequest, Answer)>,
}

/// A scenario with what its calls have given. They end at the first error.
#[derive(Clone)]
pub struct Run {
    pub rows: Vec<Row>,
    pub seed: u64,
    /// The line on which a call has asked for input.
    pub input_line: Option<u32>,
    pub uses_system_chance: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename = "classes")]
struct Request<'a> {
    source: &'a str,
    left_out: &'a [u32],
    #[serde(flatten)]
    wanted: Wanted<'a>,
}

#[derive(Serialize)]
#[serde(tag = "wanted", rename_all = "kebab-case")]
enum Wanted<'a> {
    Outline {
        members: BTreeMap<&'a str, &'a [&'a str]>,
    },
    Calls {
        #[serde(flatten)]
        names: Names,
        scenarios: &'a [ScenarioRequest],
    },
}

/// What Python needs in order to tell a program's cards and hands.
#[derive(Serialize)]
pub struct Names {
    /// The expression that makes a card of `suit` and `rank`.
    card: String,
    /// The program's names for `Card` and `Hand`.
    classes: [String; 2],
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
    Outline(Box<Outline>),
    Answer(Answer),
}

#[derive(Clone, Deserialize)]
struct Answer {
    values: Vec<Value>,
    input_line: Option<u32>,
    uses_system_chance: bool,
}

impl<'a> Program<'a> {
    /// The error is for a file that cannot be loaded at all.
    pub async fn load(source: &str, python: &'a Python) -> Result<Self, Failure> {
        let mut skipped: Vec<Skipped> = Vec::new();
        let lines_of = |skipped: &[Skipped]| -> Vec<u32> {
            skipped.iter().filter(|one| !one.is_error()).map(|one| one.line).collect()
        };
        let mut hangs = 0;
        loop {
            skipped.retain(|one| !one.is_error());
            let wanted = Wanted::Outline { members: MEMBERS.into() };
            let request = Request { source, left_out: &lines_of(&skipped), wanted };
            let reply = python.run(Job::new(&request)).await;
            let mut running = None;
            for line in reply.values() {
                match line {
                    Line::Broken(failure) => return Err(failure),
                    Line::Statement(line) => running = Some(line),
                    Line::Skipped(one) if skipped.len() < MAX_SKIPPED => skipped.push(one),
                    Line::Outline(outline) => {
                        skipped.sort_by_key(|one| one.line);
                        return Ok(Self {
                            python,
                            text: outline.without_unused_lines(source),
                            outline: *outline,
                            left_out: lines_of(&skipped),
                            skipped,
                            prepared: Vec::new(),
                        });
                    }
                    _ => running = None,
                }
            }
            hangs += 1;
            let line = running.filter(|_| hangs <= MAX_HANGING_STATEMENTS);
            let line = line.ok_or_else(|| reply.failure())?;
            skipped.push(Skipped { line, failure: reply.failure(), follows_input: false });
        }
    }

    pub fn names(&self) -> Names {
        let classes = ["Card", "Hand"].map(|class| self.outline.class(class).into());
        Names { card: self.outline.card_of("suit", "rank"), classes }
    }

    /// For a change that leaves the classes and their methods as they are named.
    pub fn change_text(&mut self, source: &str) {
        (self.text, self.left_out, self.prepared) = (source.into(), Vec::new(), Vec::new());
    }

    /// Runs the scenarios of many checks in one job, and keeps the answers for `run`.
    pub async fn prepare(&mut self, scenarios: &[Scenario]) {
        if !scenarios.is_empty() {
            let answers = self.ask(scenarios).await.0;
            self.prepared = scenarios.iter().map(Scenario::request).zip(answers).collect();
        }
    }

    /// Gives a run for each scenario, up to one that has reached the limit of lines. The error says
    /// why Python could not go on, which need not be a mistake of the student's.
    pub async fn run(&self, scenarios: &[Scenario]) -> Result<Vec<Run>, Failure> {
        let prepared = |scenario: &Scenario| {
            let request = scenario.request();
            self.prepared.iter().find(|(known, _)| *known == request).map(|found| found.1.clone())
        };
        let answers: Vec<_> = scenarios.iter().map_while(prepared).collect();
        match runs(scenarios, answers) {
            Some(runs) => runs,
            None => self.run_afresh(scenarios).await,
        }
    }

    /// The same in a Python that has run nothing else.
    pub async fn run_afresh(&self, scenarios: &[Scenario]) -> Result<Vec<Run>, Failure> {
        let (answers, ending) = self.ask(scenarios).await;
        runs(scenarios, answers).unwrap_or(Err(ending))
    }

    /// Gives the answers that have come, and the reason in case some have not.
    async fn ask(&self, scenarios: &[Scenario]) -> (Vec<Answer>, Failure) {
        let wanted = Wanted::Calls {
            names: self.names(),
            scenarios: &scenarios.iter().map(Scenario::request).collect::<Vec<_>>(),
        };
        let request = Request { source: &self.text, left_out: &self.left_out, wanted };
        let reply = self.python.run(Job::new(&request)).await;
        let answers = reply.values().filter_map(|line| match line {
            Line::Answer(answer) => Some(answer),
            _ => None,
        });
        let answers = answers.zip(scenarios).map_while(|(answer, scenario)| {
            scenario.is_answered_by(&answer.values).then_some(answer)
        });
        (answers.collect(), reply.failure())
    }
}

/// Gives nothing if answers are missing.
fn runs(scenarios: &[Scenario], answers: Vec<Answer>) -> Option<Result<Vec<Run>, Failure>> {
    let mut runs = Vec::new();
    for (scenario, Answer { values, input_line, uses_system_chance }) in
        scenarios.iter().zip(answers)
    {
        let failure = values.last().and_then(Value::failure).cloned();
        let (rows, seed) = (scenario.rows(values), scenario.seed);
        runs.push(Run { rows, seed, input_line, uses_system_chance });
        match failure {
            None | Some(Failure::Error(_)) => {}
            Some(Failure::Limit { limit: Limit::Lines, .. }) => return Some(Ok(runs)),
            Some(failure) => return Some(Err(failure)),
        }
    }
    (runs.len() == scenarios.len()).then_some(Ok(runs))
}

impl Run {
    pub fn is_wrong(&self) -> bool {
        self.rows.iter().any(Row::is_wrong)
    }
}
