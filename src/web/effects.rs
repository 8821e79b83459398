//! The clipboard, downloads and full screen, any of which a host may block.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ClipboardEvent, HtmlElement, Url};

use super::dom::{self, Result};
use super::runtime::send;
use crate::app::Message;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> Result<bool>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise>;
    // `web-sys` drops the promises of these two, which tell of a refusal.
    #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    fn request_full_screen() -> Result<Promise>;
    #[wasm_bindgen(catch, js_namespace = document, js_name = exitFullscreen)]
    fn exit_full_screen() -> Result<Promise>;
    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: &JsValue, rejected: &JsValue);
    /// In `boot.js`.
    #[wasm_bindgen(catch, js_namespace = kibitzBoot, js_name = singleFile)]
    fn single_file(link: &str, with_programs: bool) -> Result<Promise>;
}

type Then = Box<dyn FnOnce(Result<JsValue>) -> Option<Message>>;

/// Sends the message, if any, that `then` makes of a promise's result.
pub fn when_settled(
    promise: Result<Promise>,
    then: impl FnOnce(Result<JsValue>) -> Option<Message> + 'static,
) {
    // Two plain callbacks: an executor for futures would add 2 KB to the download.
    let then: Rc<Cell<Option<Then>>> = Rc::new(Cell::new(Some(Box::new(then))));
    let callback = |wrap: fn(JsValue) -> Result<JsValue>| {
        let then = then.clone();
        let settle =
            move |value| then.take().and_then(|then| then(wrap(value))).into_iter().for_each(send);
        Closure::once_into_js(settle)
    };
    let promise = promise.unwrap_or_else(|error| Promise::reject(&error));
    promise.unchecked_ref::<Thenable>().then(&callback(Ok), &callback(Err));
}

/// The old command comes first, since it alone works in every kind of frame.
pub fn copy(text: String) {
    let content = text.clone();
    let fill = move |event: &web_sys::Event| {
        let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        if clipboard.is_some_and(|clipboard| clipboard.set_data("text/plain", &content).is_ok()) {
            event.prevent_default();
        }
    };
    let options = EventListenerOptions::enable_prevent_default();
    let _listener = EventListener::new_with_options(&dom::document(), "copy", options, fill);
    if exec_command("copy").unwrap_or(false) {
        return send(Message::Copied);
    }
    when_settled(write_clipboard(&text), |result| {
        Some(if result.is_ok() { Message::Copied } else { Message::CopyFailed(text) })
    });
}

pub fn download_page(link: &str, with_programs: bool) {
    when_settled(single_file(link, with_programs), |html| {
        html.and_then(|html| save("kibitz.html", &html)).is_err().then_some(Message::DownloadFailed)
    });
}

pub fn save(name: &str, text: &JsValue) -> Result {
    let address =
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&js_sys::Array::of1(text))?)?;
    let anchor = dom::document().create_element("a")?;
    anchor.set_attribute("href", &address)?;
    anchor.set_attribute("download", name)?;
    anchor.unchecked_ref::<HtmlElement>().click();
    gloo_timers::callback::Timeout::new(60_000, move || _ = Url::revoke_object_url(&address))
        .forget();
    Ok(())
}

pub fn toggle_full_screen() {
    let document = dom::document();
    if dom::property(&document, "fullscreenEnabled").is_falsy() {
        return send(Message::FullScreenFailed);
    }
    let is_full = document.fullscreen_element().is_some();
    let toggled = if is_full { exit_full_screen() } else { request_full_screen() };
    when_settled(toggled, |result| result.is_err().then_some(Message::FullScreenFailed));
}
