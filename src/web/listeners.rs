//! One listener for each type of event, which turns it into a message.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent};

use super::runtime::{send, with_app};
use super::{address, dom, frame, paste, surroundings};
use crate::app::keys::{Focus, Keystroke};
use crate::app::keyword::Keyword;
use crate::app::{Action, Message};

const TEXT_FIELD: &str = "input:not([type]), dialog textarea";

thread_local! {
    /// Whether the latest input came from a pointer rather than from the keyboard.
    static POINTING: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() {
    on("click", click);
    on("change", change);
    on("input", input);
    // Text that was edited back to what had been refused sends no `change`.
    on("focusout", |event| changed(&target(event).filter(|field| is(field, TEXT_FIELD))?));
    on("paste", |event| paste::pasted(event, &target(event).filter(|to| is(to, paste::FIELD))?));
    on("dragover", paste::dragged);
    on("drop", paste::dragged);
    on("pagehide", |_| {
        with_app(|app| surroundings::keep_output(&app.model.checker.whole_text()));
        None
    });
    on("keydown", key);
    on("pointerdown", pointer);
    on("close", |_| Some(Message::DialogClosed));
    on("hashchange", navigated);
    on("popstate", navigated);
    on("message", frame::request);
    on("resize", |_| {
        with_app(|app| app.frame.as_mut().map(|frame| dom::log_failure(frame.report_height())));
        None
    });
}

/// Captures at the window, so that events that do not bubble arrive too.
fn on(event_type: &'static str, read: fn(&Event) -> Option<Message>) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = move |event: &Event| read(event).into_iter().for_each(send);
    EventListener::new_with_options(&dom::window(), event_type, options, listener).forget();
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

fn click(event: &Event) -> Option<Message> {
    let button = target(event)?.closest("[data-action]:not([aria-disabled])").ok()??;
    let action = Action::from_keyword(&button.get_attribute("data-action")?)?;
    if action == Action::Deal && POINTING.get() {
        // Otherwise the space bar, meant as a pause, would deal again.
        _ = button.unchecked_ref::<HtmlElement>().blur();
    }
    if action == Action::Check {
        // An extension or a script may have filled the field without an event.
        send(paste::edited(event, &dom::find(&dom::root(), paste::FIELD).ok()?)?);
    }
    if is(&button, "a") {
        // With one of these held, the browser opens the link somewhere else.
        let mouse = event.unchecked_ref::<MouseEvent>();
        if mouse.ctrl_key() || mouse.meta_key() || mouse.shift_key() {
            return None;
        }
        event.prevent_default();
    }
    Some(Message::Press(action, button.get_attribute("data-value").unwrap_or_default()))
}

/// A press on the backdrop closes a dialog. Its contents cover the rest of it.
fn pointer(event: &Event) -> Option<Message> {
    POINTING.set(true);
    let is_main_button = event.unchecked_ref::<MouseEvent>().button() == 0;
    let dialog = target(event).filter(|target| is_main_button && is(target, "dialog"))?;
    // A field that is being typed in sends its change first.
    dialog.unchecked_ref::<HtmlElement>().focus().ok()?;
    Some(Action::Dismiss.message())
}

fn change(event: &Event) -> Option<Message> {
    let field = target(event).filter(|field| !is(field, paste::FIELD))?;
    if is(&field, "[type=file]") {
        return paste::picked(&field);
    }
    let message = changed(&field);
    // Otherwise the field would go on taking the clicker's keys.
    if POINTING.get() && is(&field, ":is(select, [type=range]):not(dialog *)") {
        _ = field.unchecked_ref::<HtmlElement>().blur();
    }
    message
}

fn input(event: &Event) -> Option<Message> {
    match target(event)? {
        field if is(&field, "[type=range]") => changed(&field),
        field if is(&field, paste::FIELD) => paste::edited(event, &field),
        field if is(&field, TEXT_FIELD) => field.get_attribute("name").map(Message::Typing),
        _ => None,
    }
}

fn changed(field: &Element) -> Option<Message> {
    let value = if is(field, "[type=checkbox]") {
        dom::property(field, "checked").is_truthy().keyword().into()
    } else {
        dom::property(field, "value").as_string()?
    };
    Some(Message::Change { field: field.get_attribute("name")?, value })
}

fn key(event: &Event) -> Option<Message> {
    POINTING.set(false);
    let stroke: &KeyboardEvent = event.dyn_ref()?;
    if stroke.ctrl_key() || stroke.alt_key() || stroke.meta_key() {
        return None;
    }
    // A sandbox swallows the submission of a form, so there is none.
    if let Some(field) = target(event).filter(|field| is(field, "input[name]:not([type])"))
        && stroke.key() == "Enter"
    {
        event.prevent_default();
        send(changed(&field)?);
        return Some(if is(&field, "dialog *") { Action::Apply } else { Action::Run }.message());
    }
    let focus = match target(event) {
        Some(element) if is(&element, "[data-action=round], [data-action=end]") => {
            Focus::PlayButton
        }
        Some(element) if is(&element, "button, summary, [type=checkbox]") => Focus::Button,
        Some(element) if is(&element, "[type=range]") => Focus::Slider,
        Some(element) if is(&element, "input, textarea, select") => Focus::Field,
        _ => Focus::Page,
    };
    let key = &stroke.key();
    let message =
        with_app(|app| app.model.on_key(Keystroke { key, focus, repeat: stroke.repeat() }))??;
    event.prevent_default();
    Some(message)
}

fn navigated(_: &Event) -> Option<Message> {
    with_app(|app| app.address.has_moved())?.then(|| Message::Navigated(address::parameters()))
}
