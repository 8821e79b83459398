//! The calls that are running: each method with the class that it was found in, and its `self`.

use super::cards;
use crate::i18n::{Language, Phrase, t};
use crate::python::trace::{Call, Moment, Receiver};
use crate::ui::patch::{Patch, item, list, shown, text};

/// A function that calls itself can be hundreds deep.
const SHOWN_CALLS: usize = 6;

pub fn view(moment: &Moment, typed: Option<&str>, language: Language) -> Patch {
    let (outer, inner) = moment.calls.split_at(moment.calls.len().saturating_sub(SHOWN_CALLS));
    let plain = |code: String| frame(code).part(".receiver", shown(false));
    let prompt = typed.into_iter().map(|line| plain(line.into()).flag("data-prompt", true));
    let left_out = (!outer.is_empty()).then(|| plain("…".into()));
    let calls = inner.iter().map(|call| {
        let Some(receiver) = &call.receiver else { return plain(code(call)) };
        let face = receiver.card.map(|card| cards::face(card, language));
        let name = if face.is_some() { "" } else { name(receiver, moment) };
        let about = shown(true)
            .part("code", text(format!("self: {}", receiver.class)))
            .part("strong", text(name))
            .part(".held", list(face));
        frame(code(call)).part(".receiver", about)
    });
    list(prompt.chain(left_out).chain(calls))
}

fn frame(code: String) -> Patch {
    item("running-call").part(".function", text(code))
}

fn code(call: &Call) -> String {
    match &call.found_in {
        Some(class) => format!("{class}.{}()", call.function),
        None => format!("{}()", call.function),
    }
}

/// It is empty for an object that has no name but `self`.
fn name<'a>(receiver: &'a Receiver, moment: &'a Moment) -> &'a str {
    let pile = moment.lists.iter().find(|one| Some(one.id) == receiver.pile);
    let name = pile.map_or(receiver.text.as_str(), cards::title);
    if name.rsplit('.').next() == Some("self") { "" } else { name }
}

/// Of the innermost call, if that is a method.
pub fn spoken(moment: &Moment, language: Language) -> Option<Phrase> {
    let call = moment.calls.last()?;
    let receiver = call.receiver.as_ref()?;
    let object = format!(
        "{} {}",
        receiver.class,
        cards::spoken(receiver.card, name(receiver, moment), language)
    );
    Some(t!(
        SpokenMethod,
        method = &call.function,
        class = call.found_in.as_ref()?,
        object = object.trim_end()
    ))
}
