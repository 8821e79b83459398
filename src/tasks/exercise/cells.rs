//! Splits a teacher's file into its cells.

use itertools::Itertools;

use super::Problem;
use crate::i18n::{excerpt, t};

const NAMES: [&str; 5] = ["task", "given", "starter", "solution", "cases"];

/// Some lines of the file, or of several cells one after the other.
#[derive(Clone, Default)]
pub struct Code {
    lines: Vec<(u32, String)>,
}

#[derive(Clone, Default)]
pub struct Cell {
    /// Of its `# %%`, or 0 if the file has no such cell.
    pub line: u32,
    pub code: Code,
}

#[derive(Default)]
pub struct Cells {
    pub task: Cell,
    pub given: Cell,
    pub starter: Cell,
    pub solution: Cell,
    pub cases: Cell,
    /// Each with its sentence.
    pub mistakes: Vec<(String, Cell)>,
    /// Otherwise the whole file is in `cases`.
    pub has_cells: bool,
}

impl Code {
    pub fn text(&self) -> String {
        self.lines.iter().map(|(_, line)| format!("{line}\n")).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The number that the next line would have in this text.
    pub fn next_line(&self) -> usize {
        self.lines.len() + 1
    }

    pub fn then(&self, next: &Self) -> Self {
        Self { lines: [&self.lines[..], &next.lines].concat() }
    }

    /// The number that a line of this text has in the teacher's file.
    pub fn line_in_file(&self, line: Option<u32>) -> Option<u32> {
        let place = (line? as usize).checked_sub(1)?;
        Some(self.lines.get(place).or(self.lines.last())?.0)
    }

    fn of(lines: &[(u32, &str)]) -> Self {
        let is_blank = |line: &&(u32, &str)| line.1.trim().is_empty();
        let end = lines.len() - lines.iter().rev().take_while(is_blank).count();
        Self {
            lines: lines[..end]
                .iter()
                .skip_while(is_blank)
                .map(|&(number, line)| (number, line.into()))
                .collect(),
        }
    }
}

/// What follows the `# %%` of a line that starts a cell.
fn heading(line: &str) -> Option<&str> {
    Some(line.strip_prefix('#')?.trim_start().strip_prefix("%%")?.trim())
}

/// A student's program may have cells too, but not with these names.
pub fn has_cells(text: &str) -> bool {
    let mut headings = text.lines().filter_map(heading).map(str::to_lowercase);
    headings.any(|heading| ["solution", "cases"].contains(&heading.trim_end_matches(':')))
}

pub fn split(text: &str) -> Result<Cells, Problem> {
    let lines = (1..).zip(text.lines()).collect_vec();
    let starts = lines.iter().positions(|(_, line)| heading(line).is_some()).collect_vec();
    let Some(&first) = starts.first() else {
        return Ok(Cells { cases: Cell { line: 1, code: Code::of(&lines) }, ..Cells::default() });
    };
    if let Some((line, _)) = lines[..first]
        .iter()
        .find(|(_, line)| !matches!(line.trim().chars().next(), None | Some('#')))
    {
        return Err(Problem::at(*line, t!(CodeBeforeCells)));
    }
    let mut cells = Cells { has_cells: true, ..Cells::default() };
    for (start, end) in starts.iter().copied().chain([lines.len()]).tuple_windows() {
        let (line, title) = (lines[start].0, heading(lines[start].1).unwrap_or_default());
        let cell = Cell { line, code: Code::of(&lines[start + 1..end]) };
        let (name, sentence) = title.split_once([' ', '\t', ':']).unwrap_or((title, ""));
        let place = match name.to_lowercase().as_str() {
            "mistake" if sentence.trim().is_empty() => {
                return Err(Problem::at(line, t!(MistakeLacksSentence)));
            }
            "mistake" => {
                cells.mistakes.push((sentence.trim().into(), cell));
                continue;
            }
            "task" => &mut cells.task,
            "given" => &mut cells.given,
            "starter" => &mut cells.starter,
            "solution" => &mut cells.solution,
            "cases" => &mut cells.cases,
            _ => {
                return Err(Problem::at(
                    line,
                    t!(UnknownCell, name = excerpt(title), names = NAMES.join(", ")),
                ));
            }
        };
        if place.line > 0 {
            return Err(Problem::at(line, t!(CellIsThereTwice, name = name)));
        }
        *place = cell;
    }
    Ok(cells)
}
