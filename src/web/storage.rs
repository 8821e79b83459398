//! What the page leaves in the browser: the settings, and the texts that screens keep.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::dom;
use super::scorm::{self, CourseSite};
use crate::app::Message;
use crate::setup::Query;

/// The key of the settings, and the start of every other key. A course site shares the storage.
const STORAGE_KEY: &str = "kibitz";

/// Holds the keys whose texts only the tab has, so that the warning outlasts a reload.
const UNSAVED_KEY: &str = "kibitz-unsaved";

pub struct Store {
    /// Ends each key in a package, so that no student gets another's text.
    owner: String,
    /// Ends the keys that are for one frame. A frame has lost its place by the time that it is unloaded.
    frame: String,
    /// A package that does not know its student keeps nothing beyond the tab.
    is_lasting: bool,
    /// The texts as this tab has last read or written them.
    known: BTreeMap<String, String>,
    unsaved: BTreeSet<String>,
}

impl Store {
    pub fn open(site: Option<&CourseSite>) -> Self {
        let package = scorm::package_id();
        let student = site.map(CourseSite::student).unwrap_or_default();
        let is_lasting = package.is_none() || !student.is_empty();
        let owner = package
            .map(|package| {
                format!(" {}", Query::new().with("package", package).with("student", student))
            })
            .unwrap_or_default();
        // The tab has a copy of its own, which wins, so that a reload never shows another tab's text.
        let storages = [lasting_storage().filter(|_| is_lasting), tab_storage()];
        let mut known: BTreeMap<_, _> =
            storages.into_iter().flat_map(|storage| own_items(storage, &owner)).collect();
        let unsaved = known.remove(UNSAVED_KEY).unwrap_or_default();
        let unsaved = unsaved.split_whitespace().map(String::from).collect();
        Self { frame: frame_suffix() + &owner, owner, is_lasting, known, unsaved }
    }

    pub fn kept_in_tab(&self) -> BTreeMap<String, String> {
        own_items(tab_storage(), &self.frame)
    }

    /// A text that does not fit must not leave an older one in its place.
    pub fn keep_in_tab(&self, key: &str, text: &str) {
        let key = format!("{key}{}", self.frame);
        write(tab_storage(), &key, None);
        write(tab_storage(), &key, Some(text).filter(|text| !text.is_empty()));
    }

    pub fn kept(&self) -> BTreeMap<String, String> {
        self.known.clone()
    }

    pub fn has_unsaved_text(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Gives a message if the storage has become full or free, or if another tab's text was in this place.
    pub fn keep(&mut self, key: String, text: Option<String>) -> Option<Message> {
        let whole_key = format!("{key}{}", self.owner);
        let lasting = lasting_storage().filter(|_| self.is_lasting);
        let stored = lasting.as_ref().and_then(|storage| storage.get_item(&whole_key).ok()?);
        let is_foreign = |stored: &String| {
            ![self.known.get(&key), text.as_ref()].contains(&Some(stored))
                && !self.unsaved.contains(&key)
        };
        let overwritten = stored.filter(is_foreign).map(|stored| (key.clone(), stored));

        let is_in_tab = write(tab_storage(), &whole_key, text.as_deref());
        let is_saved =
            if self.is_lasting { write(lasting, &whole_key, text.as_deref()) } else { is_in_tab };
        let has_changed =
            if is_saved { self.unsaved.remove(&key) } else { self.unsaved.insert(key.clone()) };
        if has_changed {
            let keys = self.unsaved.iter().join(" ");
            write(tab_storage(), &format!("{UNSAVED_KEY}{}", self.owner), Some(&keys));
        }
        match text {
            Some(text) => self.known.insert(key, text),
            None => self.known.remove(&key),
        };
        let has_failed = self.has_unsaved_text();
        (has_changed || overwritten.is_some()).then_some(Message::Kept { has_failed, overwritten })
    }
}

pub fn settings() -> String {
    lasting_storage().and_then(|storage| storage.get_item(STORAGE_KEY).ok()?).unwrap_or_default()
}

/// Without storage the settings still last as long as the page, and travel in its links.
pub fn save_settings(settings: &str) {
    write(lasting_storage(), STORAGE_KEY, Some(settings));
}

fn write(storage: Option<Storage>, key: &str, text: Option<&str>) -> bool {
    storage.is_some_and(|storage| match text {
        Some(text) => storage.set_item(key, text).is_ok(),
        None => storage.remove_item(key).is_ok(),
    })
}

/// The items whose keys end in the suffix and in nothing else, by their keys without it.
fn own_items(storage: Option<Storage>, suffix: &str) -> BTreeMap<String, String> {
    let Some(storage) = storage else { return BTreeMap::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let own_item = |key: String| {
        let name = key
            .strip_suffix(suffix)
            .filter(|name| name.starts_with(STORAGE_KEY) && !name.contains(' '))?;
        Some((name.into(), storage.get_item(&key).ok()??))
    };
    keys.filter_map(own_item).collect()
}

/// All the frames of a tab share its storage, so each adds its place in its host to the keys.
fn frame_suffix() -> String {
    let Some(parent) = dom::parent_window() else { return String::new() };
    let own = JsValue::from(dom::window());
    let place = (0..parent.length())
        .find(|&place| js_sys::Reflect::get_u32(&parent, place) == Ok(own.clone()));
    format!(" in frame {}", place.unwrap_or(0))
}

fn tab_storage() -> Option<Storage> {
    dom::window().session_storage().ok()?
}

fn lasting_storage() -> Option<Storage> {
    dom::window().local_storage().ok()?
}
