//! An exercise's statement with its examples. The statement is CommonMark, and its HTML stays text.

use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::super::verdict::values;
use crate::checker::cases::{CaseForm, Exercise, example};
use crate::i18n::{Language, t};
use crate::tasks::Task;
use crate::ui::patch::{Patch, item, list, sentence, sentence_if, shown, text};

const EXAMPLES: usize = 3;
/// Deeper quotations and lists are drawn flat.
const MAX_DEPTH: usize = 16;

/// Gives nothing for a built-in task.
pub fn statement(task: &Task, language: Language) -> Option<Patch> {
    let exercise = task.exercise()?;
    let forbidden = (!exercise.forbidden.is_empty())
        .then(|| t!(DoNotUse, names = exercise.forbidden.join(", ")));
    let view = item("exercise-statement")
        .part("h2", text(exercise.title.as_str()))
        .part(".prose", list(blocks(&exercise.statement)))
        .part(".forbidden", sentence_if(language, forbidden.clone()).shown(forbidden.is_some()))
        .part(".compared", sentence(language, task.details[0].clone()))
        .part(".examples", list(examples(exercise, language)));
    Some(view)
}

fn examples(exercise: &Exercise, language: Language) -> Vec<Patch> {
    if let CaseForm::Tests { text } = &exercise.form {
        let lines = text.trim().lines().dedup_by(|one, other| one.is_empty() && other.is_empty());
        return vec![item("exercise-tests").text(lines.format("\n").to_string())];
    }
    let shown_case = |case| {
        item("exercise-example")
            .part(".value-rows", values::rows(&example(case), language))
            .part(".call", shown(exercise.form == CaseForm::Calls).text(&*case.text))
    };
    exercise.cases.iter().take(EXAMPLES).map(shown_case).collect()
}

fn blocks(markdown: &str) -> Vec<Patch> {
    // Each open element, with the children that it has so far. The first stands for the whole.
    let mut open: Vec<(Patch, Vec<Patch>)> = vec![(item("block"), Vec::new())];
    let mut addresses = Vec::new();
    let mut too_deep = 0;
    for event in Parser::new(markdown) {
        let child = match event {
            Event::Start(_) if open.len() > MAX_DEPTH => {
                too_deep += 1;
                continue;
            }
            Event::End(_) if too_deep > 0 => {
                too_deep -= 1;
                continue;
            }
            Event::Start(tag) => {
                if let Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } = &tag {
                    addresses.push(dest_url.to_string());
                }
                open.push((element(&tag), Vec::new()));
                continue;
            }
            Event::End(tag) => {
                let Some((element, mut children)) = open.pop() else { break };
                // A link is written out, since a statement must not lead anywhere by itself.
                let address = addresses.pop_if(|_| matches!(tag, TagEnd::Link | TagEnd::Image));
                children.extend(address.map(|address| item("span").text(format!(" ({address})"))));
                element.list(children)
            }
            Event::Code(code) => item("code").text(&*code),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                item("span").text(&*text)
            }
            Event::SoftBreak => item("span").text(" "),
            Event::HardBreak => item("line-break"),
            _ => continue,
        };
        open.last_mut()
            .into_iter()
            .zip([child])
            .for_each(|((_, children), child)| children.push(child));
    }
    open.swap_remove(0).1
}

fn element(tag: &Tag) -> Patch {
    match tag {
        Tag::Paragraph | Tag::HtmlBlock => item("paragraph"),
        Tag::Heading { .. } => item("prose-heading"),
        Tag::BlockQuote(_) => item("quotation"),
        Tag::CodeBlock(_) => item("code-block"),
        Tag::List(Some(start)) => item("numbered-list").attr("start", start),
        Tag::List(None) => item("bullet-list"),
        Tag::Item => item("list-item"),
        Tag::Emphasis => item("emphasis"),
        Tag::Strong => item("strong"),
        _ => item("span"),
    }
}
