//! A program with its data filled in and its current lines lit.
//!
//! A line of a `.py` file that the page needs to find ends in markers, as in `seed(42)  # @seed`.
//! The page shows neither them nor the annotations, which are for mypy.

use std::collections::BTreeMap;
use std::ops::Range;

use super::PythonNames;
use super::syntax::without_annotations;
use crate::i18n::{Language, Phrase};

/// The text of each `.py` file, by its name without the ending.
pub type Programs = BTreeMap<String, String>;

pub struct Listing {
    pub name: &'static str,
    pub lines: Vec<Line>,
    /// Python expressions with their values at this step.
    pub variables: Vec<(String, String)>,
    pub warning: Option<Phrase>,
    /// The `task` under which the program screen runs it, if the panel leads there.
    pub task: Option<&'static str>,
}

#[derive(Clone)]
pub struct Line {
    pub code: String,
    /// It has run in the current step.
    pub is_lit: bool,
    pub is_focus: bool,
    /// The panel leaves it out, but it is still a part of the program.
    pub is_folded: bool,
    markers: Vec<String>,
}

impl Line {
    fn parse(line: &str) -> Self {
        let (code, comment) = line.split_once("  # ").unwrap_or((line, ""));
        let markers =
            comment.split(' ').filter_map(|word| word.strip_prefix('@')).map(String::from);
        Self {
            code: without_annotations(code),
            is_lit: false,
            is_focus: false,
            is_folded: false,
            markers: markers.collect(),
        }
    }

    pub fn indent(&self) -> usize {
        self.code.len() - self.code.trim_start_matches(' ').len()
    }

    fn has(&self, marker: &str) -> bool {
        self.markers.iter().any(|own| own == marker)
    }
}

impl Listing {
    pub fn new(name: &'static str, programs: &Programs) -> Self {
        let source = programs.get(name).map_or("", String::as_str);
        let lines = source.lines().map(Line::parse).collect();
        Self { name, lines, variables: Vec::new(), warning: None, task: None }
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.code, "\n"]).collect()
    }

    /// Puts `code` in the place of the marked lines. It takes the indent and the markers of the
    /// first. The lines stand together, but for blank ones.
    pub fn fill(&mut self, marker: &str, code: &str) {
        let Some(first) = self.find(marker) else { return };
        let old = self.lines[first].clone();
        let last = self.lines.iter().rposition(|line| line.has(marker)).unwrap_or(first);
        let indented = |code| Line { code: " ".repeat(old.indent()) + code, ..old.clone() };
        self.lines.splice(first..=last, code.lines().map(indented));
    }

    pub fn light(&mut self, marker: &str) {
        let Some(first) = self.find(marker) else { return };
        for line in &mut self.lines[first..] {
            line.is_lit |= line.has(marker);
        }
    }

    /// Lights the lines that the step is about, which the panel keeps in sight.
    pub fn focus(&mut self, marker: &str) {
        self.light(marker);
        for line in &mut self.lines {
            line.is_focus |= line.has(marker);
        }
    }

    /// Puts the focus on the marked line and the block under it, less the lines that have not run.
    pub fn focus_block(&mut self, marker: &str, not_run: &[&str]) {
        let Some(block) = self.block(marker) else { return };
        for line in &mut self.lines[block] {
            line.is_lit = !not_run.iter().any(|marker| line.has(marker));
            line.is_focus = line.is_lit;
        }
    }

    /// Leaves in sight only the marked lines, the blocks under them, and the first lines of their classes.
    pub fn fold_all_but(&mut self, markers: &[String]) {
        let mut shown = Vec::new();
        for block in markers.iter().filter_map(|marker| self.block(marker)) {
            let above = &self.lines[..block.start];
            shown.extend(above.iter().rposition(|line| line.code.starts_with("class ")));
            shown.extend(block);
        }
        for (place, line) in self.lines.iter_mut().enumerate() {
            if !shown.contains(&place) {
                (line.is_folded, line.is_lit, line.is_focus) = (true, false, false);
            }
        }
    }

    /// The places of the marked line and of the indented lines under it.
    fn block(&self, marker: &str) -> Option<Range<usize>> {
        let first = self.find(marker)?;
        let indent = self.lines[first].indent();
        let inner = self.lines[first + 1..].iter().take_while(|line| line.indent() > indent);
        Some(first..first + 1 + inner.count())
    }

    /// Gives the program and its variables the names that the lesson has in this language.
    pub fn translate(&mut self, names: &PythonNames, language: Language) {
        let variables = self.variables.iter_mut().map(|(expression, _)| expression);
        for code in self.lines.iter_mut().map(|line| &mut line.code).chain(variables) {
            *code = names.translate(code, language);
        }
    }

    pub fn show(&mut self, expression: &str, value: impl ToString) {
        self.variables.push((expression.into(), value.to_string()));
    }

    fn find(&self, marker: &str) -> Option<usize> {
        let place = self.lines.iter().position(|line| line.has(marker));
        debug_assert!(place.is_some(), "{}.py has no line marked @{marker}", self.name);
        place
    }
}
