//! Builds a moment by applying steps. Whatever they say, it stays of a size that can be drawn.

use std::collections::BTreeMap;
use std::mem::take;
use std::rc::Rc;

use super::faces::Faces;
use super::step::{Described, Row, Step};
use super::{
    Call, Condition, Cursor, Details, Item, List, Moment, Pile, Place, Receiver, Variable,
};

// The harness keeps within these itself.
const MAX_ROWS: usize = 24;
const MAX_ROW_NAMES: usize = 8;
const MAX_ITEMS: usize = 64;
const MAX_VARIABLES: usize = 40;
const MAX_FIELDS: usize = 5;
const MAX_CURSORS: usize = 16;
const MAX_CALLS: usize = 1_000;
const MAX_CHARACTERS: usize = 256;

/// The collections and objects that the steps of one part refer to.
pub struct Values<'a> {
    faces: &'a Faces,
    described: BTreeMap<String, (String, Rc<Details>)>,
    no_details: Rc<Details>,
}

impl<'a> Values<'a> {
    pub fn new(faces: &'a Faces) -> Self {
        Self { faces, described: BTreeMap::new(), no_details: Rc::default() }
    }

    fn add(&mut self, (reference, text, identity, numbers, fields): Described) {
        let fields = fields.iter().take(MAX_FIELDS).map(|(key, value)| (short(key), short(value)));
        let details = Details {
            identity: (identity > 0).then_some(identity),
            card: numbers.and_then(|(suit, rank)| self.faces.card(suit, rank)),
            fields: fields.collect(),
        };
        self.described.insert(reference, (short(&text), details.into()));
    }

    /// Of a reference, or of a text that stands for itself.
    fn read(&self, text: &str) -> (String, Rc<Details>) {
        let described = text.starts_with('#').then(|| self.described.get(text)).flatten();
        described.cloned().unwrap_or_else(|| (short(text), self.no_details.clone()))
    }
}

/// Only the step that is shown marks what it has changed.
pub fn apply(moment: &mut Moment, values: &mut Values, step: Step, is_shown: bool) {
    step.described.into_iter().for_each(|described| values.add(described));
    moment.hidden = step.hidden.unwrap_or(moment.hidden);
    if let Some(names) = step.names {
        arrange(&mut moment.lists, names);
        for (id, class, name, attribute) in step.piles {
            if let Some(list) = moment.lists.iter_mut().find(|list| list.id == id) {
                let name = (!name.is_empty()).then(|| short(&name));
                // Piles that share one list have one row, which no single name would describe.
                let name = name.filter(|_| list.pile.is_none());
                list.pile = Some(Pile { class: short(&class), name, attribute: short(&attribute) });
            }
        }
    }
    for row in step.rows {
        if let Some(list) = moment.lists.iter_mut().find(|list| list.id == row.0) {
            fill(list, row, values, is_shown);
        }
    }
    if let Some(cursors) = step.cursors {
        moment.lists.iter_mut().for_each(|list| list.cursors.clear());
        for (id, index, is_zip, variable) in cursors.into_iter().take(MAX_CURSORS) {
            if let Some(list) = moment.lists.iter_mut().find(|list| list.id == id) {
                list.cursors.push(Cursor {
                    index,
                    is_zip,
                    variable: variable.as_deref().map(short),
                });
            }
        }
    }
    for (name, text, place) in step.variables {
        let name = short(&name);
        let known = moment.variables.iter().position(|variable| variable.name == name);
        let variable = text.map(|text| values.read(&text)).map(|(text, details)| {
            let is_object = details.identity.is_some() || !details.fields.is_empty();
            let came_from = parse_place(&place)
                .filter(|at| is_shown && (matches!(at, Place::List { .. }) || is_object));
            Variable { name, text, details, is_changed: is_shown, came_from }
        });
        match (known, variable) {
            (Some(index), Some(variable)) => moment.variables[index] = variable,
            (Some(index), None) => _ = moment.variables.remove(index),
            (None, Some(variable)) if moment.variables.len() < MAX_VARIABLES => {
                moment.variables.push(variable)
            }
            (None, _) => {}
        }
    }
    moment.calls.truncate(moment.calls.len().saturating_sub(step.returns));
    let calls = step.calls.iter().take(MAX_CALLS - moment.calls.len());
    moment.calls.extend(calls.map(|text| call(text, values)));
    if let Some(locals) = step.locals {
        moment.locals = locals.split_terminator('\t').take(MAX_VARIABLES).map(short).collect();
    }
    if let Some(prompt) = step.prompt {
        moment.prompt = Some(short(&prompt));
    }
    if is_shown {
        moment.line = Some(step.line).filter(|&line| line > 0);
        (moment.failure, moment.skipped) = (step.failure, step.skipped);
        moment.condition =
            step.condition.map(|text| Condition { text: short(&text), is_true: step.is_true });
    }
}

fn call(text: &str, values: &Values) -> Call {
    let mut fields = text.split('\t').map(short);
    let function = fields.next().unwrap_or_default();
    let found_in = fields.next().filter(|class| !class.is_empty());
    let receiver = fields.next().zip(fields.next()).map(|(class, text)| {
        let pile = text.strip_prefix('@').and_then(|id| id.parse().ok());
        let (text, details) = values.read(if pile.is_some() { "" } else { &text });
        Receiver { class, pile, text, card: details.card }
    });
    Call { function, found_in, receiver }
}

fn arrange(lists: &mut Vec<List>, names: Vec<(u32, Vec<String>)>) {
    let mut before = take(lists);
    for (id, names) in names.into_iter().take(MAX_ROWS) {
        if names.is_empty() || lists.iter().any(|list| list.id == id) {
            continue;
        }
        let list = before.iter_mut().find(|list| list.id == id).map(take).unwrap_or_default();
        let names = names.iter().take(MAX_ROW_NAMES).map(|name| short(name)).collect();
        lists.push(List { id, names, pile: None, ..list });
    }
}

fn fill(list: &mut List, row: Row, values: &Values, is_shown: bool) {
    let (_, length, items, places, identity, kind) = row;
    let mut places = is_shown.then(|| places.split('\t'));
    (list.length, list.identity, list.kind, list.is_changed) =
        (length, identity, short(&kind), is_shown);
    list.items.clear();
    for (index, text) in items.split('\t').take(length.min(MAX_ITEMS)).enumerate() {
        let place = places.as_mut().and_then(Iterator::next).unwrap_or("?");
        let came_from = parse_place(place);
        let was_here =
            place == "?" || matches!(came_from, Some(Place::List { id, .. }) if id == list.id);
        let (text, details) = values.read(text);
        list.items.push(Item {
            text,
            details,
            is_new: !was_here,
            came_from: came_from.filter(|place| *place != Place::List { id: list.id, index }),
        });
    }
}

fn parse_place(text: &str) -> Option<Place> {
    match text.split_once(':') {
        Some((id, index)) => Some(Place::List { id: id.parse().ok()?, index: index.parse().ok()? }),
        None if text.is_empty() || text == "?" => None,
        None => Some(Place::Variable(short(text))),
    }
}

fn short(text: &str) -> String {
    text.char_indices().nth(MAX_CHARACTERS).map_or(text, |(end, _)| &text[..end]).to_owned()
}
