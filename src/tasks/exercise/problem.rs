//! Why an exercise is refused. `harness/authoring/` finds most of the causes.

use serde::Deserialize;

use super::cells::{Cells, Code};
use super::{MAX_CASES, MAX_CASES_BYTES};
use crate::checker::explanation;
use crate::i18n::{Phrase, excerpt, t};
use crate::python::{Failure, Limit};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// In the teacher's file.
    pub line: u32,
    pub words: Vec<Phrase>,
}

#[derive(Deserialize)]
pub struct FoundProblem {
    kind: ProblemKind,
    /// In the text that Python was given.
    line: Option<u32>,
    text: String,
    failure: Option<Failure>,
    #[serde(default)]
    is_in_task: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum ProblemKind {
    Failure,
    LacksInput,
    NotASetting,
    UnknownSetting,
    NotNames,
    CompareOfCalls,
    CompareOfScript,
    CompareOfTests,
    NoLiteral,
    TooManyCases,
    TwoResults,
    PrintsAndReturns,
    ChangesAndReturns,
    NotDictionaries,
    NoSuchVariable,
    InputIsNoList,
    NotGiven,
    NoModule,
}

impl Problem {
    pub fn at(line: u32, words: Phrase) -> Self {
        Self { line: line.max(1), words: vec![words] }
    }

    /// `case` is empty if the failure has not come from one.
    pub fn of_failure(failure: &Failure, case: &str, code: &Code, cell_line: u32) -> Self {
        let line = code.line_in_file(failure.line()).unwrap_or(cell_line).max(1);
        let on_case = (!case.is_empty()).then(|| t!(SolutionFailsOn, case = excerpt(case)));
        let cause = match failure {
            Failure::Limit { limit: Limit::Lines | Limit::Time, .. } => vec![t!(CodeDoesNotEnd)],
            Failure::Error(error) => vec![t!(PythonSays, error = &error.text)],
            _ => explanation::details(failure, &code.text()),
        };
        Self { line, words: on_case.into_iter().chain(cause).collect() }
    }
}

impl FoundProblem {
    pub fn in_file(self, cells: &Cells, code: &Code) -> Problem {
        let code = if self.is_in_task { &cells.task.code } else { code };
        let (text, name) = (excerpt(&self.text), self.text.as_str());
        let of_compare = cells.task.code.line_in_file(
            (1..)
                .zip(cells.task.code.text().lines())
                .find_map(|(number, line)| line.starts_with("compare").then_some(number)),
        );
        let (words, usual_line) = match self.kind {
            ProblemKind::Failure => {
                let cell = if self.text.is_empty() { &cells.cases } else { &cells.solution };
                return Problem::of_failure(
                    &self.failure.unwrap_or(Failure::Crash),
                    &self.text,
                    code,
                    code.line_in_file(self.line).unwrap_or(cell.line),
                );
            }
            ProblemKind::LacksInput => (t!(SolutionLacksInput), Some(cells.solution.line)),
            ProblemKind::NotASetting => (t!(NotASetting), None),
            ProblemKind::UnknownSetting => (t!(UnknownSetting, name = text), None),
            ProblemKind::NotNames => (t!(NotNames), None),
            ProblemKind::CompareOfCalls => (t!(CompareOfCalls), of_compare),
            ProblemKind::CompareOfScript => (t!(CompareOfScript), of_compare),
            ProblemKind::CompareOfTests => (t!(CompareOfTests), of_compare),
            ProblemKind::NoLiteral => (t!(NoLiteral, kind = text), None),
            ProblemKind::TooManyCases => {
                (t!(TooManyCases, n = MAX_CASES, megabytes = MAX_CASES_BYTES >> 20), None)
            }
            ProblemKind::TwoResults => (t!(TwoResults, case = text), None),
            ProblemKind::PrintsAndReturns => {
                (t!(PrintsAndReturns, case = text).then(t!(SetCompare)), None)
            }
            ProblemKind::ChangesAndReturns => {
                (t!(ChangesAndReturns, case = text).then(t!(SetCompare)), None)
            }
            ProblemKind::NotDictionaries => (t!(NotDictionaries), None),
            ProblemKind::NoSuchVariable => (t!(SolutionLacksVariable, name = name), of_compare),
            ProblemKind::InputIsNoList => (t!(InputIsNoList), None),
            ProblemKind::NotGiven => (t!(NotGiven, name = text), None),
            ProblemKind::NoModule => (t!(NoModule, name = text), None),
        };
        let words = match self.kind {
            ProblemKind::LacksInput if !self.text.is_empty() => {
                t!(SolutionFailsOn, case = excerpt(name)).then(words)
            }
            _ => words,
        };
        Problem::at(code.line_in_file(self.line).or(usual_line).unwrap_or(cells.cases.line), words)
    }
}
