//! Applies patches to elements, touching only what has changed.

use std::collections::VecDeque;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};

use super::dom::{self, Result};
use super::markup;
use crate::i18n::Language;
use crate::ui::patch::{Attribute, Changes, Patch};

/// An element, and what it was last told to show.
pub struct Mounted {
    element: Element,
    text: Option<Rc<str>>,
    attributes: Vec<(Attribute, String)>,
    parts: Vec<(&'static str, Mounted)>,
    items: VecDeque<(Identity, Mounted)>,
    cached: Option<Rc<Changes>>,
}

#[derive(PartialEq)]
struct Identity {
    template: &'static str,
    key: u32,
}

impl Mounted {
    pub fn new(element: Element) -> Self {
        Self {
            element,
            text: None,
            attributes: Vec::new(),
            parts: Vec::new(),
            items: VecDeque::new(),
            cached: None,
        }
    }

    pub fn apply(&mut self, patch: Changes, language: Language) -> Result {
        let last = std::mem::replace(&mut self.cached, patch.cached.clone());
        if last.zip(patch.cached.as_ref()).is_some_and(|(last, new)| Rc::ptr_eq(&last, new)) {
            return Ok(());
        }
        let patch = patch.uncached();
        if patch.text.is_some() && patch.text != self.text {
            self.element.set_text_content(patch.text.as_deref());
            self.text = patch.text;
        }
        if let Some(items) = patch.items {
            self.apply_items(items, language)?;
        }
        for (selector, part) in patch.parts {
            self.part(selector)?.apply(part.changes(), language)?;
        }
        // Last, since a select needs its options before its value, and a dialog its fields.
        self.apply_attributes(patch.attributes)
    }

    fn part(&mut self, selector: &'static str) -> Result<&mut Self> {
        let place = match self.parts.iter().position(|(known, _)| *known == selector) {
            Some(place) => place,
            None => {
                self.parts.push((selector, Self::new(dom::find(&self.element, selector)?)));
                self.parts.len() - 1
            }
        };
        Ok(&mut self.parts[place].1)
    }

    /// Items that stay keep their elements, and so their focus and their motion.
    fn apply_items(&mut self, patches: Vec<Patch>, language: Language) -> Result {
        let mut old = std::mem::take(&mut self.items);
        for (place, patch) in (0..).zip(patches.into_iter().map(Patch::changes)) {
            let identity = Identity { template: patch.template, key: patch.key.unwrap_or(place) };
            let kept = old.iter().position(|(known, _)| *known == identity);
            let mut item = match kept.and_then(|place| old.remove(place)) {
                Some((_, item)) => item,
                None => Self::new(markup::copy_of_template(patch.template, language)?),
            };
            item.apply(patch, language)?;
            self.items.push_back((identity, item));
        }
        for (_, item) in old {
            item.element.remove();
        }
        let mut next = self.element.first_element_child();
        for (_, item) in &self.items {
            if next.as_ref() == Some(&item.element) {
                next = item.element.next_element_sibling();
            } else {
                self.element.insert_before(&item.element, next.as_deref())?;
            }
        }
        Ok(())
    }

    fn apply_attributes(&mut self, attributes: Vec<(Attribute, String)>) -> Result {
        let old = std::mem::replace(&mut self.attributes, attributes);
        for (attribute, _) in &old {
            if !self.attributes.iter().any(|(kept, _)| kept == attribute) {
                self.write(*attribute, None)?;
            }
        }
        for entry in self.attributes.iter().filter(|entry| !old.contains(entry)) {
            self.write(entry.0, Some(&entry.1))?;
        }
        Ok(())
    }

    fn write(&self, attribute: Attribute, value: Option<&str>) -> Result {
        let element = &self.element;
        let dialog = element.unchecked_ref::<HtmlDialogElement>();
        match (attribute, value) {
            (Attribute::Html(name), Some(value)) => element.set_attribute(name, value),
            (Attribute::Html(name), None) => element.remove_attribute(name),
            (Attribute::CssVariable(name), _) => element
                .unchecked_ref::<HtmlElement>()
                .style()
                .set_property(name, value.unwrap_or("")),
            // Writing what a field has already would cost it its undo history.
            (Attribute::Value, Some(value)) if dom::property(element, "value") == value => Ok(()),
            (Attribute::Value, _) => dom::set_property(element, "value", value.unwrap_or("")),
            (Attribute::Checked, _) => dom::set_property(element, "checked", value.is_some()),
            (Attribute::Modal, Some(_)) => dialog.show_modal(),
            (Attribute::Modal, None) => {
                // Otherwise a field could send its change later, when another screen is shown.
                if let Some(field) = element.query_selector(":focus")? {
                    field.unchecked_ref::<HtmlElement>().blur()?;
                }
                dialog.close();
                Ok(())
            }
        }
    }
}
