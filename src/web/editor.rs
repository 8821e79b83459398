//! The ways in which a whole text gets into a screen's editor: a paste, a dropped file, a picked file.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event};

use super::sender::Sender;
use super::{dom, files, motion};
use crate::app::Message;
use crate::checker::output::is_binary;
use crate::ui::Input;

pub const EDITOR: &str = "textarea.document";
/// A browser takes seconds to insert a paste that is much longer than this.
const LONG_PASTE: usize = 50_000;

/// Puts a long paste in the place of the selection, and any paste in the place of a long one.
pub fn pasted(event: &Event, sender: &Sender) -> Option<Message> {
    let editor = dom::target(event).filter(|target| dom::matches(target, EDITOR))?;
    let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    let paste = clipboard.get_data("text/plain").ok()?;
    if paste.is_empty() {
        // A screenshot or a copied file comes without text.
        event.prevent_default();
        files::read(&clipboard.files()?, "", sender);
        return None;
    }
    let text = if editor.has_attribute("readonly") || is_binary(&paste) {
        paste
    } else if paste.len() >= LONG_PASTE {
        with_selection_replaced(&editor, &paste)
    } else {
        follow_after_insertion();
        return None;
    };
    event.prevent_default();
    Some(Message::Input(Input::Pasted(text)))
}

/// A browser scrolls to the caret after the `input` event, in which the marked line was shown.
fn follow_after_insertion() {
    Timeout::new(0, || dom::log_failure(motion::follow_current_lines())).forget();
}

fn with_selection_replaced(editor: &Element, new: &str) -> String {
    let old: js_sys::JsString = dom::property(editor, "value").unchecked_into();
    let edge = |name| dom::property(editor, name).as_f64().unwrap_or(0.0) as u32;
    let before = String::from(old.slice(0, edge("selectionStart")));
    let after = String::from(old.slice(edge("selectionEnd"), old.length()));
    before + new + &after
}

/// Takes a file that is dragged to anywhere on a screen that opens files. The browser would open it.
pub fn dragged(event: &Event, sender: &Sender) -> Option<Message> {
    let data = event.unchecked_ref::<DragEvent>().data_transfer()?;
    if dom::find(&dom::root(), "[type=file]").is_ok() && data.types().includes(&"Files".into(), 0) {
        event.prevent_default();
        if event.type_() == "drop" {
            files::read_dropped(&data, sender);
        }
    } else if event.type_() == "drop" {
        follow_after_insertion();
    }
    None
}

pub fn picked(input: &Element, sender: &Sender) {
    let picker = input.get_attribute("name").unwrap_or_default();
    files::read(&dom::property(input, "files").unchecked_into(), &picker, sender);
    // This lets the same file be picked again, after the program's next run.
    dom::log_failure(dom::set_property(input, "value", ""));
}
