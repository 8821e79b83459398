//! The program in a Jupyter notebook.

use itertools::Itertools;
use serde::Deserialize;

use crate::plain_text::tokens::lines;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    /// Every notebook has it, and a program that is one dictionary does not.
    #[serde(rename = "nbformat")]
    _version: u32,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Source,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Whole(String),
    Lines(Vec<String>),
}

/// The code cells, with an empty line between. Gives nothing if the text is no notebook.
pub fn code(text: &str) -> Option<String> {
    let cells = serde_json::from_str::<Notebook>(text).ok()?.cells;
    let code = cells.into_iter().filter(|cell| cell.cell_type == "code").map(|cell| {
        without_commands(&match cell.source {
            Source::Whole(text) => text,
            Source::Lines(lines) => lines.concat(),
        })
    });
    Some(code.filter(|code| !code.is_empty()).map(|code| code + "\n").join("\n"))
}

/// A line that starts with `%` or `!` is a command for Jupyter, and not Python.
fn without_commands(cell: &str) -> String {
    let mut kept = lines(cell).filter_map(|(line, is_start)| {
        let indent = &line[..line.len() - line.trim_start().len()];
        match is_start && line.trim_start().starts_with(['%', '!']) {
            false => Some(line.to_owned()),
            // It may be the only line of its block.
            true => (!indent.is_empty()).then(|| format!("{indent}pass")),
        }
    });
    kept.join("\n").trim_end().into()
}
