//! A list as a row of cards, whatever it holds, and the variables beside the rows.

use itertools::Itertools;

use super::cards;
use crate::i18n::{Language, t};
use crate::python::trace::{Details, Item, List, Moment, Place, Variable};
use crate::ui::patch::{Patch, item, list, patch, shown, text};

/// The harness shows a card that a function returns as a variable of this name.
pub const RETURNED: &str = "return";
/// A longer text is cut on its card, and is whole in the card's tooltip.
const CARD_LETTERS: usize = 24;

pub fn row(one: &List, moment: &Moment, language: Language) -> Patch {
    let walking = moment.variables.iter().filter(|variable| is_walking(variable, one));
    let slots = (0..one.items.len()).map(|index| slot(one, index, moment, language));
    let names = cards::own_name(one).into_iter().chain(cards::visible_names(one)).unique();
    let kind = one.pile.as_ref().map_or(&one.kind, |pile| &pile.class);
    with_hooks(item("list-row"), one, moment, language)
        .attr("aria-label", one.names.join(", "))
        .part(".names", list(names.map(|name| item("code").text(name))))
        .part(".kind", text(kind.as_str()))
        .part(".slots", list(slots))
        .part(".walking", list(walking.map(|variable| value(variable, moment, language))))
}

/// What a row and a pile have in common.
pub fn with_hooks(row: Patch, one: &List, moment: &Moment, language: Language) -> Patch {
    let unshown = one.length.saturating_sub(one.items.len());
    let rest = if one.length == 0 { t!(EmptyList) } else { t!(MoreItems, n = unshown) };
    let attribute = one.pile.as_ref().map(|pile| &pile.attribute);
    let of_pile = one.names.iter().filter_map(|name| Some(format!("{name}.{}", attribute?)));
    row.key(one.id)
        .attr("data-list", one.names.iter().cloned().chain(of_pile).join(" "))
        .attr_if("data-pile", one.pile.as_ref().map(|_| cards::hook(one, moment)))
        .flag("aria-current", one.is_changed)
        .part(".rest", shown(one.length == 0 || unshown > 0).text(language.say(rest)))
}

pub fn is_walking(variable: &Variable, one: &List) -> bool {
    one.cursors.iter().any(|cursor| cursor.variable.as_ref() == Some(&variable.name))
}

/// The row that an item is, if it is a list that has one.
pub fn row_of<'a>(held: &Item, moment: &'a Moment) -> Option<&'a List> {
    moment.lists.iter().find(|one| Some(one.identity) == held.details.identity)
}

/// About how many plain cards the row is wide.
pub fn width(one: &List, moment: &Moment) -> usize {
    let letters = |held: &Item| match (row_of(held, moment), &held.details.fields[..]) {
        (Some(row), _) => cards::title(row).len() + 2,
        (None, []) => held.text.chars().count(),
        (None, fields) => {
            fields.iter().map(|(key, text)| key.len() + text.len()).max().unwrap_or(0)
        }
    };
    let fifths = one.items.iter().map(|held| (letters(held).min(CARD_LETTERS) + 2).max(5));
    fifths.sum::<usize>().div_ceil(5)
}

fn slot(one: &List, index: usize, moment: &Moment, language: Language) -> Patch {
    let (held, place) = (&one.items[index], Place::List { id: one.id, index });
    let cursor = one.cursors.iter().rfind(|cursor| cursor.index == index);
    let picture = match row_of(held, moment) {
        Some(row) => item("list-card")
            .attr("aria-label", language.say(t!(TheListOfRow, name = cards::title(row))))
            .part("b", text(cards::title(row)))
            .part("i", text(cut(&held.text, CARD_LETTERS / 2))),
        None => picture(held, language),
    };
    let same = other_name(&held.details, &place, moment).filter(|_| row_of(held, moment).is_none());
    item("slot")
        .attr_if("data-cursor", cursor.map(|cursor| if cursor.is_zip { "zip" } else { "for" }))
        .part(".place", list([as_item(picture, held, &place)]))
        .part("small", text(index.to_string()))
        .part(".same", text(same.map(|name| format!("= {name}")).unwrap_or_default()))
}

/// Adds the hook of an item, and what its motion needs.
pub fn as_item(picture: Patch, held: &Item, place: &Place) -> Patch {
    let code = held.details.card.map(|card| card.to_string());
    picture
        .attr("data-card", code.unwrap_or_else(|| unquoted(&held.text)))
        .attr("data-id", motion_id(place))
        .attr_if("data-from", held.came_from.as_ref().map(motion_id))
        .flag("data-new", held.is_new)
}

pub fn picture(held: &Item, language: Language) -> Patch {
    let Details { card, fields, .. } = &*held.details;
    let letters = held.text.chars().count();
    if let Some(card) = card {
        return cards::face(*card, language);
    }
    let picture = if !fields.is_empty() {
        let field = |(key, value): &(String, String)| {
            item("card-field").part("i", text(key.as_str())).part("b", text(value.as_str()))
        };
        item("fields-card").attr("title", &held.text).list(fields.iter().map(field))
    } else if letters <= 3 && held.text.parse::<f32>().is_ok() {
        item("number-card").attr("data-digits", letters).part("b", text(held.text.as_str()))
    } else {
        item("text-card")
            .attr("title", &held.text)
            .flag("data-short", letters <= 5)
            .part("b", text(cut(&held.text, CARD_LETTERS)))
    };
    picture.attr("aria-label", &held.text)
}

fn cut(text: &str, letters: usize) -> String {
    text.char_indices().nth(letters).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// A text as it is, from the way in which Python writes it. Any other value stays as written.
fn unquoted(written: &str) -> String {
    let inner = |quote| written.strip_prefix(quote)?.strip_suffix(quote);
    let Some(inner) = inner('\'').or_else(|| inner('"')) else { return written.into() };
    let unescaped = |part: &str| part.replace("\\'", "'").replace("\\n", "\n").replace("\\t", "\t");
    inner.split("\\\\").map(unescaped).join("\\")
}

/// The first place that holds the same object, if that is another place. Rows come before
/// variables. Playing cards are told apart by their faces, and need no such name.
fn other_name(details: &Details, own: &Place, moment: &Moment) -> Option<String> {
    let identity = details.identity.filter(|_| details.card.is_none())?;
    let is_same = |other: &Details| other.identity == Some(identity);
    let in_row = moment.lists.iter().find_map(|one| {
        let index = one.items.iter().position(|held| is_same(&held.details))?;
        Some((Place::List { id: one.id, index }, format!("{}[{index}]", cards::list_name(one))))
    });
    let (place, name) = in_row.or_else(|| {
        let name = &moment.variables.iter().find(|variable| is_same(&variable.details))?.name;
        Some((Place::Variable(name.clone()), name.clone()))
    })?;
    (place != *own).then_some(name)
}

pub fn value(variable: &Variable, moment: &Moment, language: Language) -> Patch {
    let place = Place::Variable(variable.name.clone());
    let moving = |held: Patch| {
        held.attr("data-id", motion_id(&place))
            .attr_if("data-from", variable.came_from.as_ref().map(motion_id))
    };
    let face = variable.details.card.map(|card| moving(cards::face(card, language)));
    let held = if face.is_some() { text("") } else { moving(text(variable.text.as_str())) };
    let sign = if variable.name == RETURNED { "" } else { " =" };
    let same = other_name(&variable.details, &place, moment).map(|name| format!(" {name} ="));
    item("value")
        .flag("data-changed", variable.is_changed)
        .part(".variable", text(format!("{}{sign}{} ", variable.name, same.unwrap_or_default())))
        .part("strong", held)
        .part(".held", patch().list(face))
}

fn motion_id(place: &Place) -> String {
    match place {
        Place::List { id, index } => format!("{id}:{index}"),
        Place::Variable(name) => name.clone(),
    }
}
