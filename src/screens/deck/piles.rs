//! The deck and the hands on the table.

use super::call::{DeckCall, PileNumber};
use super::moment::ShownPiles;
use super::objects::Objects;
use super::session::Session;
use crate::cards::{Card, Pile};
use crate::i18n::t;
use crate::ui::card::{Face, fan};
use crate::ui::patch::{Patch, item, list, patch, text};

/// The style sheet takes whichever of these lengths of a row gives the largest cards.
const ROWS: [(&str, usize); 3] = [("--rows-of-13", 13), ("--rows-of-18", 18), ("--rows-of-26", 26)];

pub fn view(session: &Session, moment: &ShownPiles) -> Patch {
    let piles = (0..moment.piles.len()).map(|number| pile(session, number, moment));
    let table = list(piles).var("--piles", moment.piles.len());
    ROWS.into_iter().fold(table, |table, (name, length)| table.var(name, rows(session, length)))
}

/// Counts each pile at its longest, so that the cards keep their size while a deal is followed.
fn rows(session: &Session, length: usize) -> usize {
    let size = |objects: &Objects, number: PileNumber| {
        objects.piles.get(number).map_or(0, |object| object.pile.cards().len())
    };
    let rows = (0..session.objects.piles.len()).map(|number| {
        let cards = size(&session.before, number).max(size(&session.objects, number));
        if is_stacked(session, number) { 1 } else { cards.div_ceil(length).max(1) }
    });
    rows.sum()
}

/// After a deal, or while a hand is chosen, the deck shows only its top cards and leaves the room to the hands.
fn is_stacked(session: &Session, number: PileNumber) -> bool {
    let hands_matter = match &session.latest().call {
        Some(DeckCall::Deal { .. }) => true,
        Some(DeckCall::On(0, _)) if session.follow.is_some() => false,
        _ => session.selected.is_some_and(|pile| pile > 0),
    };
    number == 0 && hands_matter
}

pub fn face(session: &Session, card: Card, draw: fn(&Face) -> Patch) -> Patch {
    let renamed = session.objects.suit_names[card.suit as usize].as_ref();
    let mut face = Face::of(card, session.language);
    if renamed.is_some() {
        face.name = session.objects.printed(card, session.language);
    }
    draw(&face).attr_if("data-suit-name", renamed)
}

fn pile(session: &Session, number: PileNumber, moment: &ShownPiles) -> Patch {
    let object = &session.objects.piles[number];
    let cards = &moment.piles[number];
    let language = session.language;
    let is_selected = session.selected == Some(number);
    let faces = cards.iter().enumerate().map(|(place, &card)| {
        let pops_next =
            (is_selected || number == 0) && session.selected.is_some() && place + 1 == cards.len();
        face(session, card, Face::held)
            .flag("data-marked", moment.moved.contains(&(number, place)))
            .attr_if("data-pops", pops_next.then(|| language.say(t!(PopsNext))))
    });
    let name = object.pile.name();
    let button = patch().attr("data-value", number).attr("aria-pressed", is_selected);
    item("pile")
        .flag("aria-current", is_selected)
        .flag("data-stacked", is_stacked(session, number))
        .part("button", button.text(object.variable.as_str()))
        .part(".class", text(object.class.name(language)))
        .part(".count", text(language.say(t!(Cards, n = cards.len()))))
        .part(".hand", fan(faces.collect()).attr("data-pile", name).attr("aria-label", name))
}
