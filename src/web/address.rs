//! Keeps the address describing the table.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::dom::window;
use super::runtime::with_app;
use crate::app::link;

/// Browsers drop history calls that come more often than about twice a second for long.
const REST_MILLIS: u32 = 500;

pub struct Address {
    fragment: String,
    is_written: bool,
    /// Runs after a write, and holds back the next.
    rest: Option<Timeout>,
    /// The address as we last saw or left it.
    known: String,
}

/// The parameters in the address: the query string's, and then the fragment's, which win.
pub fn parameters() -> String {
    link::query::of_link(&href())
}

/// The address without Kibitz's parameters.
pub fn page() -> String {
    let href = href();
    let path = href.split(['?', '#']).next().unwrap_or_default();
    format!("{path}{}", link::foreign_query(&window().location().search().unwrap_or_default()))
}

fn href() -> String {
    window().location().href().unwrap_or_default()
}

impl Address {
    /// An address that is not `sound` stays until the next change, for the user to mend.
    pub fn new(fragment: String, sound: bool) -> Self {
        let mut address = Self { fragment, is_written: true, rest: None, known: href() };
        if sound {
            address.write(false);
        }
        address
    }

    /// Whether the user or the history has changed the address.
    pub fn has_moved(&self) -> bool {
        href() != self.known
    }

    pub fn replace_soon(&mut self, fragment: String) {
        if fragment != self.fragment {
            (self.fragment, self.is_written) = (fragment, false);
            if self.rest.is_none() {
                self.catch_up();
            }
        }
    }

    fn catch_up(&mut self) {
        let rest = || Timeout::new(REST_MILLIS, || _ = with_app(|app| app.address.catch_up()));
        self.rest = (!self.is_written).then(rest);
        self.flush();
    }

    pub fn push(&mut self, fragment: String) {
        if fragment != self.fragment {
            self.flush();
            self.fragment = fragment;
            self.write(true);
        }
    }

    fn flush(&mut self) {
        if !std::mem::replace(&mut self.is_written, true) && !self.has_moved() {
            self.write(false);
        }
    }

    /// Where the host forbids this, the page does without.
    fn write(&mut self, push: bool) {
        let Ok(history) = window().history() else { return };
        let address = format!("{}#{}", page(), self.fragment);
        _ = if push {
            history.push_state_with_url(&JsValue::NULL, "", Some(&address))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&address))
        };
        self.known = href();
    }
}
