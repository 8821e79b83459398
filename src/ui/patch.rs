//! What a view wants an element of the markup to show. `web::mount` carries it out.
//!
//! A patch can set text and attributes and fill an element from `<template>`s. It cannot hold
//! markup, so users' text stays text.

use std::borrow::Borrow;
use std::cell::RefCell;
use std::rc::Rc;

use crate::i18n::{Emphasis, Language, Phrase, Span};

#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Patch(Box<Changes>);

/// Boxed in a [`Patch`], which views pass from call to call hundreds of times.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// For an item of a list: the id of the `<template>` that it is made from.
    pub template: &'static str,
    /// For an item of a list: an item with the same key keeps its element. By default its place.
    pub key: Option<u32>,
    pub text: Option<Rc<str>>,
    /// One that an earlier patch set and this one lacks is removed.
    pub attributes: Vec<(Attribute, String)>,
    /// Patches for descendants, by selector.
    pub parts: Vec<(&'static str, Patch)>,
    pub items: Option<Vec<Patch>>,
    /// It stands for all the rest. An element that got this very one last time is left alone.
    pub cached: Option<Rc<Changes>>,
}

/// A patch that is made again only when its state is another.
pub struct Cache<S>(RefCell<Option<(S, Rc<Changes>)>>);

impl<S> Default for Cache<S> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<S: PartialEq> Cache<S> {
    /// Nothing can be added to the patch that it gives.
    pub fn get(&self, state: S, make: impl FnOnce(&S) -> Patch) -> Patch {
        let kept = self.0.take().filter(|(known, _)| *known == state);
        let changes = kept.map_or_else(|| Rc::new(make(&state).changes()), |(_, changes)| changes);
        self.0.replace(Some((state, changes.clone())));
        let (template, key) = (changes.template, changes.key);
        Patch(Box::new(Changes { template, key, cached: Some(changes), ..Changes::default() }))
    }
}

impl Changes {
    pub fn uncached(self) -> Self {
        self.cached.as_deref().cloned().unwrap_or(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Html(&'static str),
    CssVariable(&'static str),
    /// A field's value. It is written only when it changes, so what a user has typed stays.
    Value,
    Checked,
    /// A `<dialog>` is open.
    Modal,
}

pub fn patch() -> Patch {
    Patch::default()
}

pub fn item(template: &'static str) -> Patch {
    patch().template(template)
}

pub fn text(text: impl Into<Rc<str>>) -> Patch {
    patch().text(text)
}

pub fn list(items: impl IntoIterator<Item = Patch>) -> Patch {
    patch().list(items)
}

pub fn shown(visible: bool) -> Patch {
    patch().shown(visible)
}

/// A phrase with its emphasis.
pub fn sentence(language: Language, phrase: impl Borrow<Phrase>) -> Patch {
    spans(language.spans(phrase.borrow()))
}

/// A sentence, or an empty element.
pub fn sentence_if(language: Language, phrase: Option<Phrase>) -> Patch {
    spans(phrase.iter().flat_map(|phrase| language.spans(phrase)))
}

pub fn paragraphs(language: Language, phrases: impl IntoIterator<Item = Phrase>) -> Patch {
    list(phrases.into_iter().map(|phrase| sentence(language, phrase).template("paragraph")))
}

pub fn spans(spans: impl IntoIterator<Item = Span>) -> Patch {
    list(spans.into_iter().map(|Span { emphasis, text }| {
        let template = match emphasis {
            Emphasis::Plain => "span",
            Emphasis::Strong => "strong",
            Emphasis::Code => "code",
        };
        item(template).text(text)
    }))
}

impl Patch {
    pub fn changes(self) -> Changes {
        *self.0
    }

    /// Makes this an item of a list.
    pub fn template(mut self, id: &'static str) -> Self {
        self.0.template = id;
        self
    }

    pub fn key(mut self, key: u32) -> Self {
        self.0.key = Some(key);
        self
    }

    pub fn text(mut self, text: impl Into<Rc<str>>) -> Self {
        self.0.text = Some(text.into());
        self
    }

    pub fn list(mut self, items: impl IntoIterator<Item = Patch>) -> Self {
        self.0.items = Some(items.into_iter().collect());
        self
    }

    pub fn part(mut self, selector: &'static str, patch: Patch) -> Self {
        self.0.parts.push((selector, patch));
        self
    }

    pub fn attr(self, name: &'static str, value: impl ToString) -> Self {
        self.set(Attribute::Html(name), Some(value.to_string()))
    }

    pub fn attr_if(self, name: &'static str, value: Option<impl ToString>) -> Self {
        self.set(Attribute::Html(name), value.map(|value| value.to_string()))
    }

    pub fn flag(self, name: &'static str, on: bool) -> Self {
        self.set(Attribute::Html(name), on.then(|| "true".into()))
    }

    pub fn shown(self, visible: bool) -> Self {
        self.flag("hidden", !visible)
    }

    /// Unlike `disabled`, this leaves the focus where it is.
    pub fn enabled(self, enabled: bool) -> Self {
        self.flag("aria-disabled", !enabled)
    }

    pub fn var(self, name: &'static str, value: impl ToString) -> Self {
        self.set(Attribute::CssVariable(name), Some(value.to_string()))
    }

    pub fn value(self, value: impl ToString) -> Self {
        self.set(Attribute::Value, Some(value.to_string()))
    }

    pub fn checked(self, on: bool) -> Self {
        self.set(Attribute::Checked, on.then(String::new))
    }

    pub fn modal(self, open: bool) -> Self {
        self.set(Attribute::Modal, open.then(String::new))
    }

    /// Changes all that a user can read or hear. `change` also gets the selector of the text's part.
    pub fn map_texts(mut self, change: &dyn Fn(&str, &str) -> String) -> Self {
        self.change_texts("", change);
        self
    }

    fn change_texts(&mut self, selector: &str, change: &dyn Fn(&str, &str) -> String) {
        const READABLE: [&str; 4] = ["aria-label", "data-note", "data-note-strong", "title"];
        self.0.text = self.0.text.take().map(|text| change(selector, &text).into());
        for (attribute, text) in &mut self.0.attributes {
            match attribute {
                Attribute::Value => *text = change(selector, text),
                Attribute::Html(name) if READABLE.contains(name) => *text = change("", text),
                _ => {}
            }
        }
        self.0.parts.iter_mut().for_each(|(selector, part)| part.change_texts(selector, change));
        self.0.items.iter_mut().flatten().for_each(|item| item.change_texts(selector, change));
    }

    fn set(mut self, attribute: Attribute, value: Option<String>) -> Self {
        self.0.attributes.extend(value.map(|value| (attribute, value)));
        self
    }
}
