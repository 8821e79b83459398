//! The bar over a lesson's screen, its printed notes, and the choice of a lesson.

use super::{Lesson, LessonPart, LessonPosition};
use crate::i18n::{Language, t};
use crate::ui::fields::option;
use crate::ui::patch::{Patch, item, list, patch, sentence, sentence_if, text};

pub fn bar(
    lessons: &[Lesson],
    position: LessonPosition,
    is_off_path: bool,
    language: Language,
) -> Patch {
    let parts = &lessons[position.lesson].parts;
    let part = &parts[position.part];
    let is_question = part.slides[position.slide].is_question && !is_off_path;
    let titles = (1usize..).zip(parts).map(|(number, part)| {
        let title = t!(PartOfLesson, n = number, all = parts.len(), title = part.title.clone());
        option(number, language.say(title))
    });
    let dots = (0..parts.len()).map(|place| item("mark").flag("data-done", place <= position.part));
    let (label, words) = if is_off_path {
        (t!(BackToLesson), Some(t!(OffThePath)))
    } else {
        (if is_question { t!(Reveal) } else { t!(GoOn) }, part.words_at(position.slide).cloned())
    };
    let length = words.as_ref().map_or(0, |words| language.say(words).chars().count());
    item("lesson-bar")
        .var("--length", length)
        .part("h1", text(language.say(lessons[position.lesson].title())))
        .part("select", list(titles).value(position.part + 1))
        .part(".dots", list(dots))
        .part(".words", sentence_if(language, words).flag("data-question", is_question))
        .part(
            "[data-action=lesson-back]",
            patch().enabled(is_off_path || position.previous(lessons).is_some()),
        )
        .part(
            "[data-action=lesson-next]",
            patch()
                .enabled(is_off_path || position.next(lessons).is_some())
                .part("span", text(language.say(label))),
        )
}

/// They are seen only on paper.
pub fn notes(lesson: &Lesson, language: Language) -> Patch {
    let parts = lesson.parts.iter().map(|part| {
        item("noted-part")
            .part("h3", text(language.say(&part.title)))
            .part("div", list(noted_slides(part, language)))
    });
    item("lesson-notes").part("h2", text(language.say(lesson.title()))).part("ol", list(parts))
}

fn noted_slides(part: &LessonPart, language: Language) -> Vec<Patch> {
    let mut awaits_answer = false;
    let noted = part.slides.iter().filter_map(|slide| {
        let words = slide.words.clone()?;
        let noted = match (slide.is_question, awaits_answer) {
            (true, _) => t!(NotedQuestion, text = words),
            (false, true) => t!(NotedAnswer, text = words),
            (false, false) => words,
        };
        awaits_answer = slide.is_question;
        Some(sentence(language, noted).template("paragraph"))
    });
    noted.collect()
}

pub fn choice(lessons: &[Lesson], language: Language) -> Patch {
    let buttons = lessons.iter().map(|lesson| {
        item("lesson-choice")
            .attr("data-value", &lesson.name)
            .part("strong", text(language.say(lesson.title())))
            .part("span", text(language.say(lesson.summary())))
    });
    item("lessons-dialog").part(".lessons", list(buttons))
}
