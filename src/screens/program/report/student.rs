//! The pane with one student's program and what its test has found: for marking, or as an example.

use super::super::hint::difference;
use super::table::{self, Filter};
use super::update::neighbour;
use super::{Report, overview};
use crate::checker::hint::{DiffLine, Hint};
use crate::i18n::{Language, t};
use crate::marking::feedback::{self, Paragraph};
use crate::marking::{Contents, Hider, Student, StudentFile};
use crate::ui::patch::{Patch, item, list, patch, shown, text};

pub fn for_marking(report: &Report, place: usize, language: Language) -> Patch {
    let student = &report.class.students[place];
    let hider = report.hides_names.then(|| report.class.hider(place));
    let places = table::places(report);
    let can_step = |forward| patch().enabled(neighbour(&places, Some(place), forward).is_some());
    let name = |number: usize, file: &StudentFile| match report.hides_names {
        true => language.say(t!(ReportFileNumber, n = number)),
        false => file.name.clone(),
    };
    let others = (2..).zip(student.other_files()).map(|(number, file)| {
        let verdict = file.verdict.as_ref().map(|verdict| verdict.kind.title());
        let state = verdict.or(file.problem()).unwrap_or(t!(ReportUntested));
        let title = t!(FeedbackLabelled, label = name(number, file), text = state);
        item("other-file")
            .part("summary", text(language.say(title)))
            .part("pre", text(shown_text(file, hider.as_ref())))
    });
    let has_own_name = student.name != student.counted().upload.path;
    let file_name = if has_own_name { name(1, student.counted()) } else { String::new() };
    let step_through =
        shown(student.counted().program().is_some()).attr("data-value", student.alias);
    item("student")
        .part("h2 span", text(report.name_of(place)))
        .part("h2 small", text(file_name))
        .part("[data-action=report]", step_through)
        .part("[data-value=previous]", can_step(false))
        .part("[data-value=next]", can_step(true))
        .part(".work-slot", list([work(report, place, hider.as_ref(), others.collect(), language)]))
        .part(".form-slot", list([report.form_view(place, language)]))
}

pub fn as_example(
    report: &Report,
    fingerprint: u64,
    group: &[usize],
    language: Language,
) -> Option<Patch> {
    let place = overview::example(report, group)?;
    let work = work(report, place, Some(&report.class.hider(place)), Vec::new(), language);
    let view = item("example")
        .part("h2", text(language.say(t!(ReportGroupSize, n = group.len()))))
        .part(
            "[data-action=report]",
            patch().attr("data-value", report.class.students[place].alias),
        )
        .part(
            "[data-action=mark-all]",
            patch().attr("data-value", Filter::Group(fingerprint).value()),
        );
    Some(view.part(".work-slot", list([work])))
}

/// A greeting is signed, perhaps with a name that no file has, so it is hidden whole.
fn shown_text(file: &StudentFile, hider: Option<&Hider>) -> String {
    match (&file.upload.contents, hider) {
        (Contents::Program(source), Some(hider)) => hider.program(source),
        (Contents::Program(text) | Contents::Words(text), None) => text.clone(),
        _ => String::new(),
    }
}

/// Each student has an element of their own, which starts scrolled to its top.
fn work(
    report: &Report,
    place: usize,
    hider: Option<&Hider>,
    others: Vec<Patch>,
    language: Language,
) -> Patch {
    let student = &report.class.students[place];
    let hidden = |text: String| hider.map(|hider| hider.text(&text)).unwrap_or(text);
    let faulty_lines = match student.change() {
        Some(change) => change.lines(),
        None => student.verdict().and_then(|verdict| verdict.line).into_iter().collect(),
    };
    let source = shown_text(student.counted(), hider);
    let lines = (1..).zip(source.trim_end().lines()).map(|(number, line)| {
        item("student-line").text(line).flag("aria-current", faulty_lines.contains(&number))
    });
    let findings =
        feedback::findings(student, language).into_iter().map(|paragraph| match paragraph {
            Paragraph::Words(words) => item("paragraph").text(hidden(words)),
            Paragraph::Code(code) => item("finding-code").text(hidden(code)),
        });
    let headline = feedback::headline(student).unwrap_or(t!(ReportUntested));
    item("student-work")
        .key(place as u32)
        .attr_if("data-mood", table::mood(student))
        .part(".student-files", patch().flag("data-follow", report.arrival.is_some()))
        .part("ol", list(lines))
        .part(".other-files", list(others))
        .part(".findings h3", text(hidden(language.say(headline))))
        .part(".findings .evidence-words", list(findings))
        .part(".findings .mending", list(mending(student, hider, language)))
}

/// The change that would mend the program, or how the search for one stands.
fn mending(student: &Student, hider: Option<&Hider>, language: Language) -> Vec<Patch> {
    let words = |phrase| item("paragraph").text(language.say(phrase));
    match &student.hint {
        None if student.waits_for_hint() => vec![words(t!(ReportHintIsComing))],
        None => Vec::new(),
        Some(Hint::None(_)) => vec![words(t!(ReportNoHint))],
        Some(Hint::Found(change)) => {
            let shown = |line: &DiffLine| DiffLine {
                number: line.number,
                text: hider.map_or(line.text.clone(), |hider| hider.program(&line.text)),
            };
            let lines: Vec<_> = change.diff.iter().map(shown).collect();
            vec![words(change.claim()), difference(&lines, language)]
        }
    }
}
