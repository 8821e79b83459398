//! Keeps the address describing the page, and tells the app when someone else changes it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::dom::{href, window};
use super::sender::Sender;
use crate::app::Message;

/// Browsers drop history calls that come more often than about twice a second for long.
const PAUSE_MILLIS: u32 = 500;

#[derive(Clone, Default)]
pub struct AddressBar(Rc<RefCell<AddressState>>);

#[derive(Default)]
struct AddressState {
    wanted: String,
    is_written: bool,
    /// Runs after a write, and holds back the next.
    pause: Option<Timeout>,
    /// The address as the page last saw or left it.
    known: String,
    /// The address when the browser last began to leave the page.
    on_leaving: Option<String>,
}

impl AddressBar {
    pub fn new(sender: &Sender) -> Self {
        let bar = Self::default();
        for event_type in ["hashchange", "popstate"] {
            let state = bar.0.clone();
            sender.listen(event_type, move |_, _| {
                state.borrow().has_moved().then(|| Message::Navigated(href()))
            });
        }
        // A reload fetches the address that the page has when the reload begins. The page lives on
        // until the server answers, and may write a later address meanwhile.
        let state = bar.0.clone();
        sender.listen("beforeunload", move |_, _| {
            state.borrow_mut().on_leaving = Some(href());
            None
        });
        let state = bar.0.clone();
        sender.listen("pagehide", move |_, _| {
            let earlier_address = state.borrow_mut().on_leaving.take();
            Some(Message::Unloading { address: href(), earlier_address })
        });
        bar
    }

    /// The page has followed the address. A bad one stays until the next change, for the user to mend.
    pub fn arrive(&self, wanted: String, is_bad: bool) {
        let mut state = self.0.borrow_mut();
        *state = AddressState { wanted, is_written: true, known: href(), ..Default::default() };
        if !is_bad {
            state.write(false);
        }
    }

    pub fn replace_soon(&self, wanted: String) {
        let mut state = self.0.borrow_mut();
        if wanted != state.wanted {
            state.wanted = wanted;
            state.is_written = false;
            if state.pause.is_none() {
                drop(state);
                self.catch_up();
            }
        }
    }

    pub fn push(&self, wanted: String) {
        let mut state = self.0.borrow_mut();
        if wanted != state.wanted {
            state.flush();
            state.wanted = wanted;
            state.write(true);
        }
    }

    fn catch_up(&self) {
        let bar = self.clone();
        let mut state = self.0.borrow_mut();
        state.pause =
            (!state.is_written).then(|| Timeout::new(PAUSE_MILLIS, move || bar.catch_up()));
        state.flush();
    }
}

impl AddressState {
    /// Whether the user or the history has changed the address.
    fn has_moved(&self) -> bool {
        href() != self.known
    }

    fn flush(&mut self) {
        if !self.is_written && !self.has_moved() {
            self.write(false);
        }
        self.is_written = true;
    }

    /// Where the host forbids this, the page does without.
    fn write(&mut self, as_new_entry: bool) {
        let Ok(history) = window().history() else { return };
        _ = if as_new_entry {
            history.push_state_with_url(&JsValue::NULL, "", Some(&self.wanted))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&self.wanted))
        };
        self.known = href();
    }
}
