//! A program's text with its data filled in and its current lines lit.

use crate::app::keyword::keywords;
use crate::app::words::Phrase;

keywords! {
    /// The files of `python/`.
    pub enum Program {
        WarTurns = "war_turns",
        WarRounds = "war_rounds",
        WarOneRound = "war_one_round",
        WarAnyRules = "war_any_rules",
        Cards = "cards",
        OldMaid = "old_maid",
    }
}

/// The programs as written. They come from the HTML, so that a homework page can go without.
pub type Sources = Vec<(Program, String)>;

pub struct Listing {
    pub program: Program,
    pub text: String,
    /// Line numbers, from 0.
    pub lit: Vec<usize>,
    /// Python expressions with their values at this step.
    pub variables: Vec<(&'static str, String)>,
    pub warning: Option<Phrase>,
}

impl Listing {
    /// Puts each piece of `wanted` in place of the same piece of `written`, the file's own data.
    pub fn new(program: Program, sources: &Sources, written: &[String], wanted: &[String]) -> Self {
        let source = sources.iter().find(|source| source.0 == program);
        let (mut rest, mut text) = (source.map_or("", |source| &source.1), String::new());
        // In one pass, so that a player's name is never taken for something to replace.
        for (old, new) in written.iter().zip(wanted) {
            let found = rest.split_once(old.as_str());
            debug_assert!(found.is_some(), "{program:?} lacks {old}");
            let Some((before, after)) = found else { continue };
            text.extend([before, new]);
            rest = after;
        }
        Self { program, text: text + rest, lit: Vec::new(), variables: Vec::new(), warning: None }
    }

    /// Lights the line that `path` leads to. Each of its parts, between slashes, is the start of a
    /// later line; an empty part is the next line, and `*` is the block that hangs under a line.
    pub fn light(&mut self, path: &str) {
        let lines: Vec<&str> = self.text.lines().collect();
        let (path, with_block) = path.strip_suffix("/*").map_or((path, false), |path| (path, true));
        let past = path.split('/').try_fold(0, |from, start| {
            Some(1 + (from..lines.len()).find(|&at| lines[at].trim_start().starts_with(start))?)
        });
        debug_assert!(past.is_some(), "{:?} lacks {path}", self.program);
        let Some(past) = past else { return };
        let depth = |at: usize| lines[at].len() - lines[at].trim_start().len();
        self.lit.push(past - 1);
        self.lit.extend(
            (past..lines.len()).take_while(|&at| with_block && depth(at) > depth(past - 1)),
        );
    }

    pub fn light_all(&mut self, paths: &[&str]) {
        paths.iter().for_each(|path| self.light(path));
    }

    pub fn show(&mut self, expression: &'static str, value: impl ToString) {
        self.variables.push((expression, value.to_string()));
    }
}
