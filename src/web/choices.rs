//! The focus among things to choose from: a row of buttons that are marked `data-arrows`, such as
//! cards, and the button that the page is waiting for, marked `data-awaited`.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom::{self, matches};
use crate::ui::Key;

/// Moves along the row, or into an awaited one, and gives nothing if the key has another use.
pub fn follow_arrow(focused: &Element, key: Key) -> Option<()> {
    let next = match (key, matches(focused, "[data-arrows]")) {
        (Key::Right, true) => {
            focused.next_element_sibling().or(focused.parent_element()?.first_element_child())
        }
        (Key::Left, true) => {
            focused.previous_element_sibling().or(focused.parent_element()?.last_element_child())
        }
        (Key::Right, false) if !matches(focused, "input, select, option, dialog, dialog *") => {
            first("[data-arrows][data-awaited]")
        }
        _ => None,
    };
    next?.unchecked_ref::<HtmlElement>().focus().ok()
}

/// Gives an awaited button the focus, if this document has it and no control does. So a frame never
/// takes it from its host.
pub fn offer_focus() -> Option<()> {
    let button = first("[data-awaited]")?;
    let document = dom::document();
    let is_free = document.has_focus().ok()? && matches(&document.active_element()?, "body");
    if !is_free {
        return None;
    }
    focus(&button)?;
    // What is typed next takes the place of a field's text.
    dom::property(&button, "select").dyn_ref::<js_sys::Function>()?.call0(&button).ok().map(drop)
}

/// A frame never takes the focus from its host.
pub fn move_focus(selector: &str) -> Option<()> {
    focus(&first(selector).filter(|_| dom::document().has_focus().unwrap_or(false))?)
}

fn focus(element: &Element) -> Option<()> {
    // Scrolling to it would scroll a host page too.
    let options = dom::object(&[("preventScroll", true.into())]).ok()?;
    let focus: js_sys::Function = dom::property(element, "focus").unchecked_into();
    focus.call1(element, &options).ok().map(drop)
}

fn first(selector: &str) -> Option<Element> {
    dom::root().query_selector(selector).ok()?
}
