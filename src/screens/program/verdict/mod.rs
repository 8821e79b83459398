//! A verdict on the screen: its words, its parts, and the evidence.

pub mod evidence;
pub mod values;

use crate::checker::{PartState, Verdict, VerdictKind};
use crate::i18n::Language;
use crate::setup::{Keyword, hands_text};
use crate::ui::Assets;
use crate::ui::patch::{Patch, item, list, paragraphs, sentence, text};

pub const ASSETS: Assets = Assets {
    markup: &[include_str!("verdict.html")],
    styles: &[include_str!("verdict.css"), include_str!("checks.css"), include_str!("values.css")],
};

pub fn view(verdict: &Verdict, language: Language) -> Patch {
    let parts = (!verdict.parts.is_empty()).then(|| parts(verdict, language));
    let evidence = verdict.evidence.iter().map(|evidence| evidence::view(evidence, language));
    // Evidence has a button of its own, and a program that Python cannot read has no steps.
    let can_be_stepped = parts.is_none()
        && verdict.evidence.is_none()
        && ![VerdictKind::Error, VerdictKind::Forbidden].contains(&verdict.kind);
    let offers =
        [(verdict.testable_source.is_some(), "put-lines-in"), (can_be_stepped, "step-through")];
    item("verdict")
        .attr("data-result", verdict.kind.keyword())
        .attr("data-score", verdict.score)
        .attr_if("data-mistake", verdict.mistake.as_ref().map(|mistake| &mistake.name))
        .attr_if("data-line", verdict.line)
        .attr_if("data-case", verdict.case.as_ref())
        .attr_if("data-deals", verdict.deals)
        .attr_if("data-hands", verdict.deal().map(hands_text))
        .part(".status", sentence(language, verdict.kind.title()))
        .part("h2", text(language.say(&verdict.title)))
        .part(".details", paragraphs(language, verdict.details.clone()))
        .part(".case-slot", list(evidence.chain(parts)))
        .part(
            ".offers",
            list(offers.into_iter().filter(|offer| offer.0).map(|offer| item(offer.1))),
        )
}

fn parts(verdict: &Verdict, language: Language) -> Patch {
    let first_failed = verdict.parts.iter().position(|part| part.state == PartState::Failed);
    let parts = verdict.parts.iter().enumerate().map(|(place, part)| {
        let calls =
            part.evidence.as_ref().map(|evidence| evidence::calls(part, evidence, language));
        item("class-check")
            .attr("data-check", &part.name)
            .attr("data-state", part.state.keyword())
            .attr_if("data-mistake", part.mistake.as_ref().map(|mistake| &mistake.name))
            .flag("aria-current", first_failed == Some(place) && verdict.evidence.is_none())
            .part("h3", text(language.say(&part.title)))
            .part(".state", sentence(language, &part.remark))
            .part(".calls-slot", list(calls))
    });
    item("class-checks").part("ol", list(parts))
}
