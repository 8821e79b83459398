//! Check: turns a teacher's Python file into an exercise, or refuses whatever would mislead a student.
//!
//! `cells` splits the file. Python runs the solution on the cases and reports the expected values.
//! The solution, each mistake and the starter are then judged as a student's program would be.

mod cells;
mod problem;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::cells::has_cells;
use self::cells::{Cell, Cells, Code};
use self::problem::FoundProblem;
pub use self::problem::Problem;
use crate::checker::cases::{
    Answer, Case, CaseForm, Exercise, ExerciseMistake, Refusal, Results, SEED,
};
use crate::i18n::{excerpt, t};
use crate::plain_text::plain_source;
use crate::python::{Job, Python, Series};

const MAX_EXERCISE_BYTES: usize = 200 * 1024;
const MAX_CASES: usize = 5_000;
const MAX_CASES_BYTES: usize = 2 << 20;

#[derive(Serialize)]
#[serde(tag = "kind", rename = "authoring")]
struct Request {
    task: String,
    given: String,
    /// The given lines, the solution and the cases, the last two of which start at these lines.
    source: String,
    solution_line: usize,
    cases_line: usize,
    has_cells: bool,
    max_cases: usize,
    max_cases_bytes: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    Working,
    Problem(FoundProblem),
    Read(Box<Read>),
}

#[derive(Deserialize)]
struct Read {
    /// The title and the statement.
    docstring: String,
    forbidden: Vec<String>,
    form: CaseForm,
    parts: Vec<String>,
    cases: Vec<Case>,
    /// For a file without the cell `starter`.
    starter: String,
}

/// A problem with the cells themselves is known at once. `usual_title` is for a file of tests that has none.
pub fn check(
    text: &str,
    usual_title: String,
) -> Result<Series<Result<Exercise, Problem>>, Problem> {
    if text.len() > MAX_EXERCISE_BYTES {
        return Err(Problem::at(1, t!(ExerciseTooLong, n = MAX_EXERCISE_BYTES >> 10)));
    }
    let cells = cells::split(&plain_source(text))?;
    Ok(Series::new(async move |python| {
        let exercise = read(&cells, usual_title, &python).await?;
        let trial = Trial { cells: &cells, exercise: &exercise, python: &python };
        trial.solution().await?;
        let mistakes = trial.mistakes().await?;
        trial.starter().await?;
        Ok(Exercise { mistakes, ..exercise })
    }))
}

async fn read(cells: &Cells, usual_title: String, python: &Python) -> Result<Exercise, Problem> {
    let answer = cells.given.code.then(&cells.solution.code);
    let whole = answer.then(&cells.cases.code);
    let request = Request {
        task: cells.task.code.text(),
        given: cells.given.code.text(),
        source: whole.text(),
        solution_line: cells.given.code.next_line(),
        cases_line: answer.next_line(),
        has_cells: cells.has_cells,
        max_cases: MAX_CASES,
        max_cases_bytes: MAX_CASES_BYTES,
    };
    let reply = python.run(Job::new(&request)).await;
    let read = match reply.values().find(|line| !matches!(line, Line::Working)) {
        Some(Line::Read(read)) if read.cases.iter().all(|case| case.part < read.parts.len()) => {
            *read
        }
        Some(Line::Problem(problem)) => return Err(problem.in_file(cells, &whole)),
        _ => return Err(Problem::of_failure(&reply.failure(), "", &whole, cells.solution.line)),
    };
    let has_tests = matches!(read.form, CaseForm::Tests { .. });
    let (title, statement) =
        read.docstring.trim().split_once('\n').unwrap_or((read.docstring.trim(), ""));
    if !cells.has_cells && !has_tests {
        return Err(Problem::at(1, t!(NoCells)));
    } else if !has_tests && cells.solution.code.is_empty() {
        return Err(Problem::at(cells.solution.line, t!(NoSolution)));
    } else if read.cases.is_empty() {
        return Err(Problem::at(cells.cases.line, t!(NoCases)));
    } else if !has_tests && title.is_empty() {
        return Err(Problem::at(cells.task.line, t!(NoTitle)));
    }
    let own = if cells.starter.line > 0 { cells.starter.code.text() } else { read.starter };
    let pieces =
        [request.given.trim_end(), own.trim_end()].into_iter().filter(|piece| !piece.is_empty());
    let room_to_write = if own.is_empty() { "\n\n" } else { "\n" };
    Ok(Exercise {
        title: if title.is_empty() {
            usual_title
        } else {
            title.trim_start_matches('#').trim().into()
        },
        statement: statement.trim_matches('\n').into(),
        starter: pieces.format("\n\n").to_string() + room_to_write,
        given: request.given.clone(),
        forbidden: read.forbidden,
        form: read.form,
        parts: read.parts,
        cases: read.cases,
        mistakes: Vec::new(),
    })
}

struct Trial<'a> {
    cells: &'a Cells,
    exercise: &'a Exercise,
    python: &'a Python,
}

impl Trial<'_> {
    fn answer<'a>(&'a self, source: &'a str, seed: u64, forbids: bool) -> Answer<'a> {
        Answer { exercise: self.exercise, source, seed, forbids, python: self.python }
    }

    /// It runs with another seed, which shows whether its results depend on chance.
    async fn solution(&self) -> Result<(), Problem> {
        let Cells { given, solution, cases, .. } = self.cells;
        if solution.code.is_empty() {
            return Ok(());
        }
        let code = given.code.then(&solution.code);
        let source = code.text();
        let answer = self.answer(&source, SEED + 1, false);
        let refused = |refusal| problem_of(refusal, &code, solution);
        let results = answer.results().await.map_err(refused)?;
        self.python.show_progress(1, 2 + self.cells.mistakes.len());
        refuse_skipped(&results, &code, solution)?;
        if let Some((name, _)) =
            (0..self.exercise.parts.len()).find_map(|part| results.missing(part))
        {
            return Err(Problem::at(solution.line, t!(SolutionLacks, name = name)));
        }
        // The last case has had the most before it, and so shows best whether the solution remembers.
        let last = self.exercise.cases.len() - 1;
        let miss = match answer.first_miss(&results, None) {
            Some(miss) => {
                answer.details(miss).await.map_err(refused)?.unwrap_or_else(|| miss.clone())
            }
            None if self.exercise.form == CaseForm::Calls => {
                match answer.alone(last).await.map_err(refused)? {
                    Some(miss) => miss,
                    None => return Ok(()),
                }
            }
            None => return Ok(()),
        };
        let case = &self.exercise.cases[miss.case].text;
        Err(match (&miss.failure, &miss.assertion) {
            (Some(failure), _) => Problem::of_failure(failure, case, &code, solution.line),
            (_, Some(assertion)) => Problem {
                line: code.then(&cases.code).line_in_file(assertion.line).unwrap_or(solution.line),
                words: vec![
                    t!(SolutionFailsOn, case = case),
                    t!(PythonSays, error = &assertion.text),
                ],
            },
            _ => Problem::at(solution.line, t!(TwoResults, case = excerpt(case))),
        })
    }

    /// A mistake's cell may leave out the functions that it has right.
    async fn mistakes(&self) -> Result<Vec<ExerciseMistake>, Problem> {
        let Cells { given, solution, mistakes, .. } = self.cells;
        let is_script = self.exercise.form == CaseForm::Script;
        let start = if is_script { given.code.clone() } else { given.code.then(&solution.code) };
        let mut all: Vec<ExerciseMistake> = Vec::new();
        for (sentence, cell) in mistakes {
            let code = start.then(&cell.code);
            let results = self.answer(&code.text(), SEED, false).results().await;
            let results = results.map_err(|refusal| problem_of(refusal, &code, cell))?;
            refuse_skipped(&results, &code, cell)?;
            let fingerprint = results.fingerprint();
            if results.misses.is_empty() {
                return Err(Problem::at(cell.line, t!(MistakePasses)));
            } else if all.iter().any(|earlier| earlier.fingerprint == fingerprint) {
                return Err(Problem::at(cell.line, t!(MistakeIsThereTwice)));
            }
            all.push(ExerciseMistake { sentence: sentence.clone(), fingerprint });
            self.python.show_progress(1 + all.len(), 2 + mistakes.len());
        }
        Ok(all)
    }

    async fn starter(&self) -> Result<(), Problem> {
        let Cells { given, starter, cases, has_cells, .. } = self.cells;
        let code = given.code.then(&starter.code);
        let source = if starter.line > 0 { code.text() } else { self.exercise.starter.clone() };
        let line = if starter.line > 0 { starter.line } else { given.line.max(cases.line) };
        match self.answer(&source, SEED, true).first_look().await {
            Ok(results) if results.are_all_right() => Err(Problem::at(
                line,
                if *has_cells { t!(StarterPasses) } else { t!(TestsHoldTheirAnswer) },
            )),
            // A starter may have gaps that Python cannot read yet.
            Ok(_) | Err(Refusal::Unreadable(_)) => Ok(()),
            Err(refusal) => Err(problem_of(refusal, &code, &Cell { line, ..Cell::default() })),
        }
    }
}

fn refuse_skipped(results: &Results, code: &Code, cell: &Cell) -> Result<(), Problem> {
    results
        .skipped
        .first()
        .map_or(Ok(()), |skipped| Err(Problem::of_failure(&skipped.failure, "", code, cell.line)))
}

fn problem_of(refusal: Refusal, code: &Code, cell: &Cell) -> Problem {
    match refusal {
        Refusal::Unreadable(failure) | Refusal::PythonStopped(failure) => {
            Problem::of_failure(&failure, "", code, cell.line)
        }
        Refusal::Forbidden { name, line } => Problem::at(
            code.line_in_file(Some(line)).unwrap_or(cell.line),
            t!(StarterUsesForbidden, name = name),
        ),
        Refusal::GivenLinesAreGone(_) => Problem::at(cell.line, t!(GivenLinesAreGone)),
    }
}
