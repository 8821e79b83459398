//! What a program is asked to do: the statement, the text to start from, and the judge.

pub mod exercise;
pub mod gallery;
mod own;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::checker::hint::Hint;
use crate::checker::mistakes::Goal;
use crate::checker::{DEAL_COUNT, Judge, Verdict, VerdictKind};
use crate::i18n::{Language, Phrase, t};
use crate::listings::{CLASS_NAMES, WAR_NAMES};
use crate::python::Series;
use crate::setup::find_word;

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// The value of `task` in a link.
    pub id: &'static str,
    pub title: Phrase,
    pub statement: Phrase,
    /// The paragraphs that More adds to the statement.
    pub details: Vec<Phrase>,
    pub starter: Starter,
    /// Without its ending.
    pub file_name: Phrase,
    /// Without one, a program can only be run.
    pub judge: Option<Judge>,
}

/// Tasks with the same starter share a text, so that a change between them leaves the editor alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Starter {
    /// The exercise's dealing lines.
    War,
    /// The lesson's classes without their bodies.
    Classes,
    /// That of a teacher's exercise. The name stays the same while the teacher changes its cases.
    Own { name: String, text: Rc<str> },
}

impl Task {
    /// In the order of the menu. The first is the default.
    pub fn all() -> [Self; 5] {
        let war = |id, goal, title, statement, details| Self {
            id,
            title,
            statement,
            details: vec![t!(WarTurnRules), details, t!(HowWarIsTested, n = DEAL_COUNT)],
            starter: Starter::War,
            file_name: t!(WarFileName),
            judge: Some(Judge::War(goal)),
        };
        let classes = Self {
            id: "classes",
            title: t!(TaskClasses),
            statement: t!(TaskClassesStatement),
            details: vec![
                t!(TaskClassesCards),
                t!(TaskClassesPiles),
                t!(TaskClassesGame),
                t!(HowClassesAreTested),
            ],
            starter: Starter::Classes,
            file_name: t!(ClassesFileName),
            judge: Some(Judge::Classes),
        };
        let none = Self {
            id: "none",
            title: t!(TaskNone),
            statement: t!(TaskNoneStatement),
            details: Vec::new(),
            starter: Starter::War,
            file_name: Phrase::text("program"),
            judge: None,
        };
        [
            war("round", Goal::Round, t!(TaskRound), t!(TaskRoundStatement), t!(TaskRoundDetails)),
            war("game", Goal::Game, t!(TaskGame), t!(TaskGameStatement), t!(TaskGameDetails)),
            classes,
            none,
            Self::own(),
        ]
    }

    pub fn parse(id: &str) -> Result<Self, Phrase> {
        let all = Self::all();
        Ok(all[find_word(id, &all.each_ref().map(|task| task.id))?].clone())
    }

    /// It differs between any two tasks, and stays the same from visit to visit.
    pub fn key(&self) -> String {
        match self.exercise() {
            Some(exercise) => own::key_of(exercise),
            None => self.id.into(),
        }
    }

    pub fn file_name(&self, language: Language) -> String {
        format!("{}.py", language.say(&self.file_name))
    }

    pub fn test(&self, source: &str) -> Option<Series<Verdict>> {
        let (judge, source) = (self.judge.clone()?, source.to_owned());
        let is_starter =
            Language::all().any(|language| self.starter.text(language).trim() == source.trim());
        Some(Series::new(async move |python| {
            let verdict = judge.test(&source, &python).await;
            if is_starter && verdict.kind == VerdictKind::Wrong && matches!(judge, Judge::War(_)) {
                Verdict {
                    title: t!(NothingWritten),
                    details: vec![t!(NothingWrittenHint)],
                    mistake: None,
                    ..verdict
                }
            } else {
                verdict
            }
        }))
    }

    /// `verdict` is what [`Self::test`] has said of this text.
    pub fn hint(&self, source: &str, verdict: &Verdict) -> Option<Series<Hint>> {
        let (judge, source, verdict) = (self.judge.clone()?, source.to_owned(), verdict.clone());
        Some(Series::new(async move |python| judge.hint(&source, &verdict, &python).await))
    }
}

impl Default for Task {
    fn default() -> Self {
        let [first, ..] = Self::all();
        first
    }
}

impl Starter {
    /// A student's edits are stored under it.
    pub fn name(&self) -> String {
        match self {
            Self::War => "war".into(),
            Self::Classes => "classes".into(),
            Self::Own { name, .. } => name.clone(),
        }
    }

    pub fn text(&self, language: Language) -> String {
        match self {
            Self::War => {
                let header = WAR_NAMES.translate(include_str!("starters/war.py"), language);
                format!("{header}\n# {}\n", language.say(t!(StarterComment)))
            }
            Self::Own { text, .. } => text.to_string(),
            Self::Classes => CLASS_NAMES.translate(include_str!("starters/classes.py"), language),
        }
    }
}
