//! The deck screen as a whole: the classes, the table, the transcript and the buttons.

use super::call::{DeckCall, PileMethod};
use super::session::Session;
use super::{DeckScreen, card_numbers, controls, diagram, narration, piles};
use crate::i18n::Emphasis;
use crate::ui::card::Face;
use crate::ui::patch::{Patch, item, list, patch, sentence, sentence_if, shown, spans, text};
use crate::ui::{Context, python_panel};

pub fn view(screen: &DeckScreen, context: &Context) -> Patch {
    let session = &screen.session;
    let language = context.language;
    let moment = session.moment();
    let caption = moment.caption.clone().or_else(|| narration::remark(session));
    let spotlight = narration::spotlight(session)
        .into_iter()
        .map(|card| piles::face(session, card, Face::picture));
    let python =
        screen.listing(context).map(|listing| python_panel::view(&listing, false, context));
    item("deck")
        .flag(
            "data-printing",
            matches!(session.latest().call, Some(DeckCall::On(_, PileMethod::Print))),
        )
        .part(".diagram", diagram::view(session))
        .part(".deed", sentence(language, narration::deed(session)))
        .part(".origin", sentence(language, session.latest().member.origin(language)))
        .part(".caption", sentence_if(language, caption))
        .part(".spotlight", list(spotlight))
        .part(
            ".numbers-slot",
            list(session.selected.is_none().then(|| card_numbers::view(session))),
        )
        .part(".piles", piles::view(session, &moment))
        .part("[data-transcript]", transcript(session))
        .part(".python-slot", list(python))
        .part("[data-action=code]", python_panel::button(context))
        .part("[data-action=go-on]", shown(context.offers_listings()))
        .part(
            "[data-action=undo]",
            patch().enabled(session.entries.len() > 1 || screen.cleared.is_some()),
        )
        .part(".follow", controls::follow(session, &context.options))
        .part(".object-choice", controls::objects(session))
        .part(".methods", controls::methods(session, &context.options))
}

fn transcript(session: &Session) -> Patch {
    list(session.entries.iter().enumerate().map(|(number, entry)| {
        let is_print = matches!(entry.call, Some(DeckCall::On(_, PileMethod::Print)));
        let lines =
            if is_print { with_indents_apart(&entry.lines) } else { text(entry.lines.clone()) };
        // An element that has held plain text cannot be reused for spans.
        let key = 2 * number as u32 + u32::from(is_print);
        lines.template("span").key(key).flag("aria-current", number + 1 == session.entries.len())
    }))
}

/// The style sheet narrows the indents of a printed pile, of which there may be 51.
fn with_indents_apart(lines: &str) -> Patch {
    spans(lines.split_inclusive('\n').flat_map(|line| {
        let (indent, rest) = line.split_at(line.len() - line.trim_start_matches(' ').len());
        [Emphasis::Code.of(indent), Emphasis::Plain.of(rest)]
    }))
}
