//! One listener for each type of event, which turns it into a message.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent};

use super::choices;
use super::dom::{self, matches, target};
use super::editor::{self, EDITOR};
use super::sender::Sender;
use crate::app::Message;
use crate::app::keys::{Focus, Keystroke};
use crate::setup::flag;
use crate::ui::{Input, Key};

const ONE_LINE_FIELD: &str = "input[name]:not([type])";
const FORM_TEXT_FIELD: &str = "input[name]:not([type]), textarea[name]:not(.document)";
const CODE_EDITOR: &str = "main kibitz-editor";
const FIELD_IN_LESSON: &str = "[data-lesson] :is(input, textarea, option, [contenteditable])";

thread_local! {
    /// What the pointer has pressed, until the user goes on with Tab.
    static POINTED_AT: RefCell<Option<Element>> = const { RefCell::new(None) };
}

pub fn listen(sender: &Sender) {
    sender.listen("click", click);
    sender.listen("change", change);
    sender.listen("input", input);
    // Text that was edited back to what had been refused sends no `change`.
    sender.listen("focusout", |event, _| {
        changed(&target(event).filter(|field| matches(field, FORM_TEXT_FIELD))?)
    });
    sender.listen("paste", editor::pasted);
    sender.listen("dragover", editor::dragged);
    sender.listen("drop", editor::dragged);
    sender.listen("keydown", key);
    sender.listen("pointerdown", pointer);
    sender.listen("beforeunload", |event, _| {
        // The browser then asks whether to leave.
        dom::find(&dom::root(), "[data-unsaved]").ok()?;
        event.prevent_default();
        None
    });
    sender.listen("close", |_, _| Some(Message::DialogClosed));
}

fn click(event: &Event, sender: &Sender) -> Option<Message> {
    let button = target(event)?.closest("[data-action]:not([aria-disabled])").ok()??;
    if matches(&button, ".reads-document") {
        // An extension or a script may have filled the editor without an event.
        sender.send(typed(&dom::find(&dom::root(), EDITOR).ok()?)?);
    }
    if matches(&button, "a") {
        // With one of these held, the browser opens the link somewhere else.
        let mouse = event.unchecked_ref::<MouseEvent>();
        if mouse.ctrl_key() || mouse.meta_key() || mouse.shift_key() {
            return None;
        }
        event.prevent_default();
    }
    let value = button.get_attribute("data-value").unwrap_or_default();
    Some(Message::Input(Input::Press { action: button.get_attribute("data-action")?, value }))
}

/// A press on the backdrop closes a dialog. Its contents cover the rest of it.
fn pointer(event: &Event, _: &Sender) -> Option<Message> {
    // The focus comes back from a dialog to the button that has opened it.
    if !target(event).is_some_and(|target| matches(&target, "dialog, dialog *")) {
        POINTED_AT.set(target(event));
    }
    let is_main_button = event.unchecked_ref::<MouseEvent>().button() == 0;
    let dialog = target(event).filter(|target| is_main_button && matches(target, "dialog"))?;
    // A field that is being typed in sends its change first.
    dialog.unchecked_ref::<HtmlElement>().focus().ok()?;
    Some(Message::Input(Input::press("dismiss", "")))
}

fn change(event: &Event, sender: &Sender) -> Option<Message> {
    let field = target(event).filter(|field| !matches(field, EDITOR))?;
    if matches(&field, "[type=file]") {
        editor::picked(&field, sender);
        return None;
    }
    let message = changed(&field);
    // The menu lies over the table, which the choice has changed.
    if let Ok(Some(menu)) = field.closest(":popover-open")
        && matches(&field, "select")
    {
        _ = menu.unchecked_ref::<HtmlElement>().hide_popover();
    }
    // Otherwise the field would go on taking the arrow keys.
    if POINTED_AT.with_borrow(Option::is_some)
        && matches(&field, ":is(select, [type=range]):not(dialog *)")
    {
        _ = field.unchecked_ref::<HtmlElement>().blur();
    }
    message
}

fn input(event: &Event, _: &Sender) -> Option<Message> {
    let field = target(event)?;
    let how = dom::property(event, "inputType");
    if matches(&field, "[type=range]") {
        changed(&field)
    } else if matches(&field, EDITOR) && (how == "insertFromPaste" || how == "insertFromDrop") {
        Some(Message::Input(Input::Pasted(value(&field)?)))
    } else if [EDITOR, CODE_EDITOR, FORM_TEXT_FIELD].iter().any(|kind| matches(&field, kind)) {
        typed(&field)
    } else {
        None
    }
}

fn changed(field: &Element) -> Option<Message> {
    Some(Message::Input(Input::Change {
        field: field.get_attribute("name")?,
        value: value(field)?,
    }))
}

fn typed(field: &Element) -> Option<Message> {
    Some(Message::Input(Input::Typing {
        field: field.get_attribute("name")?,
        value: value(field)?,
    }))
}

fn value(field: &Element) -> Option<String> {
    if matches(field, "[type=checkbox]") {
        Some(flag(dom::property(field, "checked").is_truthy()).into())
    } else {
        dom::property(field, "value").as_string()
    }
}

fn key(event: &Event, sender: &Sender) -> Option<Message> {
    let stroke: &KeyboardEvent = event.dyn_ref()?;
    if let Some(press) = target(event).and_then(|field| own_key(&field, stroke)) {
        event.prevent_default();
        return Some(Message::Input(press));
    }
    if (stroke.ctrl_key() || stroke.meta_key()) && stroke.key() == "Enter" {
        let keystroke =
            Keystroke { key: Key::Run, focus: Focus::Page, is_held_down: stroke.repeat() };
        if sender.send(Message::Key(keystroke)) {
            // The editor would start a new line.
            event.stop_propagation();
            event.prevent_default();
        }
        return None;
    }
    if stroke.ctrl_key() || stroke.alt_key() || stroke.meta_key() {
        return None;
    }
    if stroke.key() == "Tab" {
        POINTED_AT.set(None);
    }
    let focused = target(event);
    // A sandbox swallows the submission of a form, so the page has none.
    if let Some(field) = focused.as_ref().filter(|field| matches(field, ONE_LINE_FIELD))
        && stroke.key() == "Enter"
    {
        event.prevent_default();
        sender.send(changed(field)?);
        return Some(Message::Input(Input::Submit));
    }
    let key = Key::from_name(&stroke.key())?;
    if focused.as_ref().and_then(|focused| choices::follow_arrow(focused, key)).is_some() {
        event.prevent_default();
        return None;
    }
    if key.is_clicker() && focused.as_ref().is_some_and(|field| matches(field, FIELD_IN_LESSON)) {
        dom::log_failure(leave_field_in_lesson());
    }
    let keystroke = Keystroke {
        key,
        focus: focused.as_ref().map_or(Focus::Page, focus),
        is_held_down: stroke.repeat(),
    };
    if sender.send(Message::Key(keystroke)) {
        event.prevent_default();
    }
    None
}

/// A field may name an action for a key, as in `data-on-arrowup` or `data-on-ctrl-d`. The press has its text.
fn own_key(field: &Element, stroke: &KeyboardEvent) -> Option<Input> {
    let is_plain = !(stroke.is_composing() || stroke.alt_key() || stroke.meta_key());
    let control = if stroke.ctrl_key() { "ctrl-" } else { "" };
    let name = format!("data-on-{control}{}", stroke.key().to_ascii_lowercase());
    Some(Input::Press {
        action: field.get_attribute(&name).filter(|_| is_plain)?,
        value: value(field)?,
    })
}

/// Moves the focus away, so that a field sends what was typed before the lesson goes on.
fn leave_field_in_lesson() -> dom::Result {
    let find =
        |selector| dom::find(&dom::root(), selector).map(JsCast::unchecked_into::<HtmlElement>);
    // A script cannot close an open drop-down list, but the browser closes it when a popover opens.
    let closer = find(".list-closer")?;
    closer.show_popover()?;
    closer.hide_popover()?;
    find("[data-action=lesson-next]")?.focus()
}

fn focus(element: &Element) -> Focus {
    let was_clicked = POINTED_AT.with_borrow(|pointed| element.contains(pointed.as_deref()));
    let kinds = [
        (
            "button, summary, [type=checkbox], [type=file]",
            if was_clicked { Focus::ClickedButton } else { Focus::Button },
        ),
        ("[type=range]", Focus::Slider),
        ("select, option", Focus::Select),
        ("input, textarea, [contenteditable]", Focus::TextField),
    ];
    kinds
        .into_iter()
        .find(|(selector, _)| matches(element, selector))
        .map_or(Focus::Page, |(_, kind)| kind)
}
