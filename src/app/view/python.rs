//! The Python panel.

use crate::app::Model;
use crate::app::keyword::Keyword;
use crate::app::patch::{Patch, item, list, shown, spans, text};
use crate::app::python::literal::is_keyword;
use crate::app::python::{Listing, Program};
use crate::app::words::Style;

/// Fills a view's place for the panel, or empties it.
pub fn slot(model: &Model) -> Patch {
    list(model.listing().map(|listing| panel(model, listing)))
}

pub fn button(model: &Model) -> Patch {
    shown(model.has_python()).attr("aria-pressed", model.options.code)
}

fn panel(model: &Model, listing: Listing) -> Patch {
    let lines = listing.text.split_inclusive('\n').enumerate().map(|(number, line)| {
        let indent = line.len() - line.trim_start_matches(' ').len();
        let line = spans(emphasised(line)).template("span");
        line.flag("aria-current", listing.lit.contains(&number)).var("--indent", indent)
    });
    let variables = listing.variables.iter().map(|(name, value)| {
        let pair =
            spans(vec![(Style::Plain, format!("{name} = ")), (Style::Strong, value.clone())]);
        pair.template("span")
    });
    let has_methods =
        matches!(listing.program, Program::WarTurns | Program::WarRounds | Program::WarOneRound);
    let warning = listing.warning.clone().map(|warning| model.language().say(warning));
    item("python")
        .part("select", super::method_select(model, has_methods))
        .part("[data-listing]", list(lines))
        .part(".variables", list(variables))
        .part(".remark", shown(warning.is_some()).text(warning.unwrap_or_default()))
        .part("h2", text(format!("{}.py", listing.program.keyword())))
}

/// The line with its keywords in bold, except inside strings.
fn emphasised(line: &str) -> Vec<(Style, String)> {
    let mut runs = vec![(Style::Plain, String::new())];
    let (mut in_string, mut escaped) = (false, false);
    for piece in line.split_inclusive([' ', '"', '\\', '\n']) {
        match runs.last_mut() {
            _ if !in_string && is_keyword(piece.trim_end()) => {
                runs.push((Style::Strong, piece.into()))
            }
            Some((Style::Plain, run)) => run.push_str(piece),
            _ => runs.push((Style::Plain, piece.into())),
        }
        in_string ^= piece.ends_with('"') && !(escaped && piece.len() == 1);
        escaped = piece.ends_with('\\') && !(escaped && piece.len() == 1);
    }
    runs
}
