//! The values of a case. A list of short items is a row of cards, and anything else is written as in Python.

use crate::checker::{RowRole, ValueRow};
use crate::i18n::{Language, t};
use crate::plain_text::{items_of_literal, text_of_literal};
use crate::ui::patch::{Patch, item, list, sentence, shown, text};

const MAX_CARDS: usize = 60;
const MAX_LETTERS_ON_CARD: usize = 12;

pub fn rows(rows: &[ValueRow], language: Language) -> Patch {
    list(rows.iter().map(|row| {
        let value = row.literal.as_deref().map(|literal| value(literal, row.is_output, language));
        item("value-row")
            .flag("data-differs", row.role == RowRole::Found)
            .part("strong", sentence(language, &row.label))
            .part(
                ".value-slot",
                list([value.unwrap_or_else(|| words(language.say(t!(DoesNotExist))))]),
            )
            .part(".cross", shown(row.role == RowRole::Found))
    }))
}

fn value(literal: &str, is_output: bool, language: Language) -> Patch {
    let items = items_of_literal(literal).unwrap_or_default();
    let fit_on_cards = items.len() <= MAX_CARDS
        && items.iter().all(|one| one.chars().count() <= MAX_LETTERS_ON_CARD);
    match (is_output, &items[..]) {
        (true, []) if literal == "[]" => words(language.say(t!(NoOutput))),
        (true, [_, ..]) => item("value-output")
            .text(items.iter().map(|line| text_of_literal(line) + "\n").collect::<String>()),
        (false, [_, ..]) if fit_on_cards => {
            let cards = items.iter().map(|&card| {
                item("number-card")
                    .attr("aria-label", card)
                    .attr("data-digits", card.chars().count())
                    .flag("data-wide", card.chars().count() > 2)
                    .part("b", text(card))
            });
            // The brackets tell a list from a tuple, and a list of one card from a number.
            item("value-cards")
                .attr("data-opening", &literal[..1])
                .attr("data-closing", &literal[literal.len() - 1..])
                .list(cards)
        }
        _ => item("value-text").text(literal),
    }
}

fn words(words: String) -> Patch {
    item("value-words").text(words)
}
