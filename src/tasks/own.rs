//! The task that a teacher's own exercise makes.

use std::hash::Hasher;
use std::rc::Rc;

use fnv::FnvHasher;
use itertools::Itertools;
use pulldown_cmark::{Event, Parser, TagEnd};

use super::{Starter, Task};
use crate::checker::Judge;
use crate::checker::cases::{CaseForm, Exercise};
use crate::i18n::{Phrase, t};
use crate::plain_text::unaccented;

const ID: &str = "exercise";
const MAX_FILE_NAME: usize = 40;

impl Task {
    /// The entry of the menu. It stands for the teacher's exercise until that has passed its check.
    pub fn own() -> Self {
        Self {
            id: ID,
            title: t!(TaskOwn),
            statement: t!(TaskOwnStatement),
            details: vec![t!(TaskOwnDetails)],
            starter: Starter::blank(),
            file_name: Phrase::text("program"),
            judge: None,
        }
    }

    pub fn of_exercise(exercise: Exercise) -> Self {
        let texts = exercise.parts.iter().chain([&exercise.starter]).map(String::as_str);
        let name = format!("exercise-{}", hash(texts.chain(own_title(&exercise))));
        let how = match exercise.form {
            CaseForm::Tests { .. } => t!(HowTestsAreRun, n = exercise.cases.len()),
            _ => t!(HowCasesAreTested, n = exercise.cases.len()),
        };
        Self {
            id: ID,
            title: Phrase::text(&exercise.title),
            statement: Phrase::text(first_paragraph(&exercise.statement)),
            details: vec![how],
            starter: Starter::Own { name, text: exercise.starter.as_str().into() },
            file_name: Phrase::text(file_name(&exercise.title)),
            judge: Some(Judge::Cases(exercise.into())),
        }
    }

    pub fn is_own(&self) -> bool {
        self.id == ID
    }

    pub fn exercise(&self) -> Option<&Rc<Exercise>> {
        if let Some(Judge::Cases(exercise)) = &self.judge { Some(exercise) } else { None }
    }
}

impl Starter {
    pub fn blank() -> Self {
        Self::Own { name: "blank".into(), text: "".into() }
    }
}

/// It stays the same when the teacher adds a case or mends the statement, so that their marks are kept.
pub fn key_of(exercise: &Exercise) -> String {
    let names = exercise.parts.iter().filter_map(|part| part.split('.').next()).unique();
    format!("{ID}-{}", hash(own_title(exercise).into_iter().chain(names)))
}

/// A file of tests may have no title, and then gets one in the page's language.
fn own_title(exercise: &Exercise) -> Option<&str> {
    (!exercise.has_tests()).then_some(&exercise.title)
}

/// Texts are stored under it, and the standard hasher may change with Rust.
fn hash<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = FnvHasher::default();
    for text in texts {
        hasher.write(text.as_bytes());
        hasher.write(b"\n");
    }
    format!("{:016x}", hasher.finish())
}

fn first_paragraph(markdown: &str) -> String {
    let events = Parser::new(markdown)
        .take_while(|event| !matches!(event, Event::End(TagEnd::Paragraph | TagEnd::Item)));
    let text_of = |event| match event {
        Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
            text.into_string()
        }
        Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Heading(_)) => " ".into(),
        _ => String::new(),
    };
    events.map(text_of).collect()
}

fn file_name(title: &str) -> String {
    let plain: String = unaccented(title).chars().take(MAX_FILE_NAME).collect();
    let name = plain
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .join("-");
    if name.is_empty() { "program".into() } else { name }
}
