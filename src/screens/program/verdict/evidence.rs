//! The run that a verdict rests on: what was expected, what was found, and the program to copy.

use super::values;
use crate::checker::{CallRow, Column, Comparison, Evidence, Part};
use crate::i18n::{Language, t};
use crate::plain_text::items_of_literal;
use crate::setup::WarSetup;
use crate::ui::patch::{Patch, item, list, paragraphs, patch, sentence, sentence_if, shown, text};

/// A program that multiplies its cards can end with thousands.
const MAX_SHOWN_CARDS: usize = 60;

pub fn view(evidence: &Evidence, language: Language) -> Patch {
    let columns =
        if let Comparison::Hands(columns) = &evidence.comparison { &columns[..] } else { &[] };
    let rows = if let Comparison::Values(rows) = &evidence.comparison { &rows[..] } else { &[] };
    let lists = rows.iter().filter_map(|row| Some(items_of_literal(row.literal.as_ref()?)?.len()));
    // A row of values has the whole width, which three columns of hands share.
    let longest = columns
        .iter()
        .flat_map(|column| &column.hands)
        .map(Vec::len)
        .chain(lists.map(|length| length * 2 / 3))
        .max();
    let step = if evidence.deal.is_some() { t!(StepThroughDeal) } else { t!(StepThrough) };
    item("case")
        .var("--longest", longest.unwrap_or(0))
        .part(
            ".columns",
            list(columns.iter().map(|one| column(one, language))).shown(!columns.is_empty()),
        )
        .part(".value-rows", values::rows(rows, language).shown(!rows.is_empty()))
        .part(".sentence", sentence_if(language, evidence.caption.clone()))
        .part("[data-action=step-through] span", text(language.say(step)))
}

fn column(column: &Column, language: Language) -> Patch {
    let rows = (0..2).map(|seat| {
        let hand = &column.hands[seat];
        let cards = hand.iter().take(MAX_SHOWN_CARDS).map(|card| {
            item("number-card")
                .attr("aria-label", card)
                .attr("data-digits", card.chars().count())
                .flag("data-odd", card.parse::<u8>().is_err())
                .part("b", text(card.as_str()))
        });
        let unshown = hand.len().saturating_sub(MAX_SHOWN_CARDS);
        let rest = if hand.is_empty() { t!(EmptyList) } else { t!(MoreItems, n = unshown) };
        item("case-hand")
            .flag("data-differs", column.is_wrong[seat])
            .part("strong", text(WarSetup::USUAL_NAMES[seat]))
            .part(".cards", list(cards))
            .part(".rest", shown(hand.is_empty() || unshown > 0).text(language.say(rest)))
            .part(".cross", shown(column.is_wrong[seat]))
    });
    item("case-column").part("h3", sentence(language, &column.heading)).part(".hands", list(rows))
}

pub fn calls(part: &Part, evidence: &Evidence, language: Language) -> Patch {
    let rows = if let Comparison::Calls(rows) = &evidence.comparison { &rows[..] } else { &[] };
    let row = |CallRow { code, values, is_wrong }: &CallRow| {
        let row = match values {
            None => item("class-statement"),
            Some([got, expected]) => item("class-call")
                .flag("data-wrong", *is_wrong)
                .part(".got", text(language.say(got)))
                .part(".expected", text(language.say(expected))),
        };
        row.part("code", text(code.as_str()))
    };
    item("class-calls")
        .part("tbody", list(rows.iter().map(row)))
        .part(".details", paragraphs(language, part.details.clone()))
        .part("[data-action=step-through]", patch().attr("data-value", &part.name))
        .part("[data-action=show-evidence]", patch().attr("data-value", &part.name))
}

/// The contents of the dialog with the program that was run.
pub fn program(evidence: &Evidence, language: Language) -> Patch {
    let answers = &evidence.recording.answers;
    let typed = answers.iter().map(|answer| format!("{answer}⏎")).collect::<Vec<_>>().join(" ");
    let typing = if answers.is_empty() {
        t!(PressEnterIfAsked)
    } else {
        t!(TypeTheseAnswers, answers = typed)
    };
    item("evidence-dialog")
        .part(".answers", sentence_if(language, Some(typing)))
        .part(".sentence", sentence_if(language, evidence.caption.clone()))
        .part(
            "[data-evidence]",
            text(evidence.program.as_str()).attr("data-seed", evidence.recording.seed),
        )
}
