//! A place in a lesson, and its parameters in a link.

use super::Lesson;
use crate::i18n::{Phrase, t};
use crate::setup::{LinkReader, Query, find_word};

/// All three count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LessonPosition {
    pub lesson: usize,
    pub part: usize,
    pub slide: usize,
}

impl LessonPosition {
    pub fn read(link: &mut LinkReader, lessons: &[Lesson]) -> Option<Self> {
        let names: Vec<&str> = lessons.iter().map(|lesson| lesson.name.as_str()).collect();
        let lesson = link.read("lesson", |name| {
            if names.is_empty() { Err(t!(NoLessonsHere)) } else { find_word(name, &names) }
        });
        let Some(lesson) = lesson else {
            // Without a lesson the other two mean nothing, but they are still Kibitz's keys.
            link.read("part", |_| Ok(()));
            link.read("press", |_| Ok(()));
            return None;
        };
        let parts = &lessons[lesson].parts;
        let part = link.read("part", |text| number_in(text, 1, parts.len())).unwrap_or(1) - 1;
        let last_slide = parts[part].slides.len() - 1;
        let slide = link.read("press", |text| number_in(text, 0, last_slide)).unwrap_or(0);
        Some(Self { lesson, part, slide })
    }

    pub fn link(self, lessons: &[Lesson]) -> Query {
        Query::new()
            .with("lesson", &lessons[self.lesson].name)
            .with("part", self.part + 1)
            .with_some("press", (self.slide > 0).then_some(self.slide))
    }

    pub fn next(self, lessons: &[Lesson]) -> Option<Self> {
        let parts = &lessons[self.lesson].parts;
        if self.slide + 1 < parts[self.part].slides.len() {
            Some(Self { slide: self.slide + 1, ..self })
        } else {
            (self.part + 1 < parts.len()).then_some(Self { part: self.part + 1, slide: 0, ..self })
        }
    }

    pub fn previous(self, lessons: &[Lesson]) -> Option<Self> {
        if let Some(slide) = self.slide.checked_sub(1) {
            return Some(Self { slide, ..self });
        }
        let part = self.part.checked_sub(1)?;
        Some(Self { part, slide: lessons[self.lesson].parts[part].slides.len() - 1, ..self })
    }
}

fn number_in(text: &str, first: usize, last: usize) -> Result<usize, Phrase> {
    let number = text.trim().parse().ok().filter(|number| (first..=last).contains(number));
    number.ok_or_else(|| t!(NumberRange, first = first, last = last))
}
