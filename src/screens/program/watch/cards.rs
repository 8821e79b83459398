//! A student's own cards, and the piles and lists that hold them.

use itertools::Itertools;

use super::rows;
use crate::cards::Card;
use crate::i18n::{Language, card_name};
use crate::python::trace::{List, Moment, Place};
use crate::ui::card::{Face, fan};
use crate::ui::patch::{Patch, item, list, text};

/// With more piles than this, the short ones lie side by side.
const FULL_ROWS: usize = 4;
const SHORT_PILE: usize = 13;

/// It is drawn as playing cards that overlap, and not as a row. `has_faces` is that of the trace.
pub fn is_fanned(one: &List, has_faces: bool) -> bool {
    let is_empty_pile = has_faces && one.pile.is_some() && one.length == 0;
    is_empty_pile || one.items.iter().any(|item| item.details.card.is_some())
}

pub fn face(card: Card, language: Language) -> Patch {
    Face::of(card, language).picture()
}

/// A card by its name, and any other value as it is written.
pub fn spoken(card: Option<Card>, written: &str, language: Language) -> String {
    card.map_or(written.into(), |card| language.say(card_name(card)))
}

/// Without the names that an inner call hides, such as `Deck.deal.self`, unless it has no other.
pub fn visible_names(one: &List) -> Vec<&str> {
    let is_hidden = |name: &&str| name.ends_with(".self");
    let names = one.names.iter().map(String::as_str);
    if names.clone().all(|name| is_hidden(&name)) {
        names.take(1).collect()
    } else {
        names.filter(|name| !is_hidden(name)).collect()
    }
}

pub fn title(one: &List) -> &str {
    own_name(one).or(visible_names(one).first().copied()).unwrap_or_default()
}

/// The Python that gives its list.
pub fn list_name(one: &List) -> String {
    let name = visible_names(one).first().copied().unwrap_or_default();
    one.pile.as_ref().map_or(name.into(), |pile| format!("{name}.{}", pile.attribute))
}

pub fn own_name(one: &List) -> Option<&str> {
    one.pile.as_ref()?.name.as_deref()
}

pub fn piles(moment: &Moment, has_faces: bool, language: Language) -> Patch {
    let rows = moment.lists.iter().filter(|one| is_fanned(one, has_faces)).collect_vec();
    let count = rows.iter().filter(|one| one.pile.is_some()).count();
    let is_short = |one: &List| {
        count > FULL_ROWS
            && (one.length == 0 || own_name(one).is_some() && one.length <= SHORT_PILE)
    };
    let receiver = moment.calls.last().and_then(|call| call.receiver.as_ref()?.pile);
    let nearest = moment.calls.iter().rev().find_map(|call| call.receiver.as_ref()?.pile);
    let has_changed = moment.lists.iter().any(|one| one.is_changed);
    let piles = rows.iter().map(|one| {
        pile(one, moment, language)
            .flag("data-short", is_short(one))
            .flag("data-self", receiver == Some(one.id))
            .flag("data-focus", nearest == Some(one.id) && !has_changed)
    });
    list(piles).flag("data-many", count > FULL_ROWS)
}

fn pile(one: &List, moment: &Moment, language: Language) -> Patch {
    let cards = one.items.iter().enumerate().map(|(index, held)| {
        rows::as_item(rows::picture(held, language), held, &Place::List { id: one.id, index })
            // A faulty shuffle leaves one card in two places.
            .key(index as u32)
            .flag("data-walked", one.cursors.iter().any(|cursor| cursor.index == index))
    });
    let is_variable = |name: &&str| !name.contains(['.', '[']);
    let names = visible_names(one)
        .into_iter()
        .skip(usize::from(own_name(one).is_none()))
        .filter(is_variable);
    let class = one.pile.as_ref().map_or(&one.kind, |pile| &pile.class);
    rows::with_hooks(item("pile-row"), one, moment, language)
        .attr("aria-label", title(one))
        .part(".title", text(title(one)))
        .part(".kind", text(class.as_str()))
        .part(".aliases", text(names.collect_vec().join(" = ")))
        .part(".hand", fan(cards.collect()))
}

/// Its variables and its `name`. `game.deck` is also `deck`, unless a variable is called so.
pub fn hook(one: &List, moment: &Moment) -> String {
    let is_taken =
        |name: &str| moment.lists.iter().flat_map(|other| &other.names).any(|own| own == name);
    let attribute = one.names.first().and_then(|name| name.rsplit_once('.')).map(|(_, last)| last);
    let names = one.names.iter().map(String::as_str);
    names
        .chain(attribute.filter(|last| *last != "self" && !is_taken(last)))
        .chain(own_name(one))
        .unique()
        .join(" ")
}
