//! The lectures, as data over links. `docs/architecture.md` has the syntax of a `.lesson` file.
//!
//! The files travel in `index.html`, so a new lesson needs no Rust. `app/lesson.rs` carries them out.

mod file;
mod position;
pub mod view;

pub use self::position::LessonPosition;
use crate::i18n::Phrase;
use crate::setup::Query;
use crate::ui::{Assets, Input};

pub const ASSETS: Assets = Assets {
    markup: &[include_str!("lesson.html")],
    styles: &[include_str!("lesson.css"), include_str!("notes.css")],
};

#[derive(Debug)]
pub struct Lesson {
    /// The value of `lesson` in a link.
    pub name: String,
    /// Never empty.
    pub parts: Vec<LessonPart>,
}

#[derive(Debug)]
pub struct LessonPart {
    pub title: Phrase,
    pub link: Query,
    /// The listing that the link opens on the program screen.
    pub program: Option<String>,
    /// The first is how the part opens, and each press of the clicker leads to the next.
    pub slides: Vec<Slide>,
}

/// What one press does on the screen, and what is said then.
#[derive(Debug, Default)]
pub struct Slide {
    pub actions: Vec<Action>,
    /// Without words of its own a slide keeps those of the one before.
    pub words: Option<Phrase>,
    pub is_question: bool,
    /// Selectors for what the words claim of the page, which the tests look for.
    pub facts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Opens the part's link again, with these parameters in it.
    With(Query),
    Press(Input),
}

impl Lesson {
    pub fn title(&self) -> Phrase {
        Phrase::by_id(format!("lesson-{}", self.name))
    }

    pub fn summary(&self) -> Phrase {
        Phrase::by_id(format!("lesson-{}.summary", self.name))
    }
}

impl LessonPart {
    pub fn words_at(&self, slide: usize) -> Option<&Phrase> {
        self.slides[..=slide].iter().rev().find_map(|slide| slide.words.as_ref())
    }
}
