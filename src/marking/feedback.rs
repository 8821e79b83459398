//! What a student is told: the verdict, the case that fails, the hint, and the teacher's comment.

use itertools::Itertools;

use super::{Class, Student};
use crate::checker::{Comparison, Evidence, PartState, Verdict};
use crate::i18n::{Language, Phrase, t};
use crate::plain_text::escape_markup;

/// A program that multiplies its cards can end with thousands.
const MAX_ITEMS: usize = 60;
const MAX_LETTERS: usize = 400;

#[derive(Debug, PartialEq)]
pub enum Paragraph {
    Words(String),
    /// Its lines and spaces matter.
    Code(String),
}

/// The verdict in one line, as in "Wrong: A tie goes to Pavel".
pub fn headline(student: &Student) -> Option<Phrase> {
    let title = student.verdict().map(|verdict| verdict.title.clone()).or(student.problem())?;
    Some(t!(FeedbackLabelled, label = student.kind()?.title(), text = title))
}

/// What the test has found. The teacher reads it beside the program, and the student in the feedback.
pub fn findings(student: &Student, language: Language) -> Vec<Paragraph> {
    let Some(verdict) = student.verdict() else { return Vec::new() };
    let words = |phrase: &Phrase| Paragraph::Words(language.say(phrase));
    let mut all = verdict.details.iter().map(words).collect_vec();
    all.extend(verdict.evidence.iter().flat_map(|evidence| case(evidence, language)));
    for part in verdict.parts.iter().filter(|part| part.state != PartState::Passed) {
        all.push(words(&t!(
            FeedbackLabelled,
            label = part.title.clone(),
            text = part.remark.clone()
        )));
        all.extend(part.evidence.iter().flat_map(|evidence| case(evidence, language)));
        all.extend(part.details.iter().map(words));
    }
    all
}

fn case(evidence: &Evidence, language: Language) -> Vec<Paragraph> {
    let lines = match &evidence.comparison {
        Comparison::None => Vec::new(),
        Comparison::Hands(columns) => {
            let hand = |items: &Vec<String>| {
                let rest = (items.len() > MAX_ITEMS).then_some("…");
                format!(
                    "[{}]",
                    items.iter().take(MAX_ITEMS).map(String::as_str).chain(rest).format(", ")
                )
            };
            let lines = columns.iter().map(|column| {
                let hands = column.hands.iter().map(hand).join(" / ");
                t!(FeedbackLabelled, label = column.heading.clone(), text = hands)
            });
            lines.collect()
        }
        Comparison::Values(rows) => {
            let lines = rows.iter().map(|row| {
                let value = row.literal.as_deref().map_or(t!(DoesNotExist), shortened);
                t!(FeedbackLabelled, label = row.label.clone(), text = value)
            });
            lines.collect()
        }
        Comparison::Calls(rows) => {
            let lines = rows.iter().map(|row| match row.values.clone() {
                Some([got, expected]) if row.is_wrong => {
                    t!(FeedbackWrongCall, call = &row.code, got = got, expected = expected)
                }
                _ => Phrase::text(&row.code),
            });
            lines.collect()
        }
    };
    let caption = evidence.caption.iter().map(|caption| Paragraph::Words(language.say(caption)));
    let lines = lines.iter().map(|line| language.say(line)).join("\n");
    caption.chain((!lines.is_empty()).then_some(Paragraph::Code(lines))).collect()
}

fn shortened(literal: &str) -> Phrase {
    let rest = literal.chars().nth(MAX_LETTERS).map(|_| '…');
    Phrase::text(literal.chars().take(MAX_LETTERS).chain(rest).collect::<String>())
}

/// What went wrong, in a few words.
pub fn summary(verdict: &Verdict) -> Phrase {
    match verdict.reason.clone() {
        Some(reason) => t!(ReportReason, title = verdict.title.clone(), reason = reason),
        None => verdict.title.clone(),
    }
}

fn feedback(class: &Class, student: &Student, language: Language) -> Vec<Paragraph> {
    let words = |phrase: Phrase| Paragraph::Words(language.say(phrase));
    let has_several = student.files.iter().filter(|file| file.verdict.is_some()).count() > 1;
    let file = has_several.then(|| words(t!(FeedbackFile, file = &student.counted().name)));
    let comment = Some(student.assessment.comment.trim_end()).filter(|text| !text.is_empty());
    // A comment with an indented line is taken to hold code.
    let comment =
        comment.map(|text| match text.lines().any(|line| line.starts_with([' ', '\t'])) {
            true => Paragraph::Code(text.into()),
            false => Paragraph::Words(text.into()),
        });
    let comment = comment.into_iter().flat_map(|comment| [words(t!(FeedbackComment)), comment]);
    let start = headline(student).map(words).into_iter().chain(file);
    let claim = student.change().map(|change| words(change.claim()));
    let change = student.change().filter(|_| class.gives_changes).map(|change| {
        let mut lines = change.diff.iter().map(|line| format!("{:>5} {}", line.sign(), line.text));
        Paragraph::Code(lines.join("\n"))
    });
    start.chain(findings(student, language)).chain(claim).chain(change).chain(comment).collect()
}

/// For Moodle's comments, which are HTML.
pub(super) fn html(class: &Class, student: &Student, language: Language) -> String {
    let paragraphs =
        feedback(class, student, language).into_iter().map(|paragraph| match paragraph {
            Paragraph::Words(text) => {
                format!("<p>{}</p>", escape_markup(&text).replace('\n', "<br>"))
            }
            Paragraph::Code(text) => format!("<pre>{}</pre>", escape_markup(&text)),
        });
    paragraphs.collect()
}

pub(super) fn text(class: &Class, student: &Student, language: Language) -> String {
    let paragraphs = feedback(class, student, language).into_iter();
    paragraphs.map(|(Paragraph::Words(text) | Paragraph::Code(text))| text + "\n").join("\n")
}
