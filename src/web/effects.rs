//! The clipboard, downloads and full screen, any of which a host may block.
//!
//! A browser allows these only while it handles the user's press, so each asks at once, and only
//! the answer is awaited.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, Event, HtmlElement};

use super::dom::{self, Result};
use crate::app::Message;
use crate::homework::HomeworkFile;

/// How long the browser has to start reading a download.
const DOWNLOAD_MILLIS: u32 = 60_000;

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
    /// In `boot.js`.
    #[wasm_bindgen(catch, js_namespace = kibitzBoot, js_name = singleFile)]
    fn single_file(link: &str, with_programs: bool) -> Result<Promise>;
    #[wasm_bindgen(catch, js_namespace = kibitzBoot, js_name = homeworkFile)]
    fn homework_file(link: &str, exercise: &str, package: Option<&str>) -> Result<Promise>;
    #[wasm_bindgen(catch, js_namespace = kibitzBoot)]
    fn licences() -> Result<Promise>;
}

pub async fn settle(promise: Result<Promise>) -> Result<JsValue> {
    JsFuture::from(promise?).await
}

/// The old command comes first, since it alone works in every kind of frame.
pub fn copy(text: String) -> impl Future<Output = Option<Message>> {
    let writing = (!copy_by_command(text.clone())).then(|| write_clipboard(&text));
    async move {
        let has_failed = match writing {
            Some(writing) => settle(writing).await.is_err(),
            None => false,
        };
        Some(if has_failed { Message::CopyFailed(text) } else { Message::Copied })
    }
}

fn copy_by_command(text: String) -> bool {
    let fill = move |event: &Event| {
        let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        if clipboard.is_some_and(|clipboard| clipboard.set_data("text/plain", &text).is_ok()) {
            event.prevent_default();
        }
    };
    let options = EventListenerOptions::enable_prevent_default();
    let _listener = EventListener::new_with_options(&dom::document(), "copy", options, fill);
    exec_command("copy").unwrap_or(false)
}

pub async fn download_page(link: String, with_programs: bool) -> Option<Message> {
    download_promised("kibitz.html", single_file(&link, with_programs)).await
}

pub async fn download_homework(file: HomeworkFile) -> Option<Message> {
    let HomeworkFile { name, link, exercise, package } = file;
    let page = homework_file(&link, &exercise, package.as_ref().map(|package| package.id.as_str()));
    let Some(package) = package else {
        return download_promised(&format!("{name}.html"), page).await;
    };
    let zip = settle(page).await.ok().and_then(|page| package.zip(&page.as_string()?).ok());
    let is_saved = zip.is_some_and(|zip| download(&format!("{name}-scorm.zip"), &zip).is_ok());
    (!is_saved).then_some(Message::DownloadFailed)
}

pub async fn download_licences() -> Option<Message> {
    download_promised("licences.txt", licences()).await
}

async fn download_promised(name: &str, text: Result<Promise>) -> Option<Message> {
    let text = settle(text).await;
    let saved =
        text.and_then(|text| download(name, text.as_string().unwrap_or_default().as_bytes()));
    saved.is_err().then_some(Message::DownloadFailed)
}

pub fn download(name: &str, bytes: &[u8]) -> Result {
    let address = ObjectUrl::from(Blob::new(bytes));
    let anchor = dom::document().create_element("a")?;
    anchor.set_attribute("href", &address)?;
    anchor.set_attribute("download", name)?;
    anchor.unchecked_ref::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_MILLIS, move || drop(address)).forget();
    Ok(())
}

pub fn toggle_full_screen() -> impl Future<Output = Option<Message>> {
    let toggling = if !dom::can_fill_screen() {
        Err(JsValue::UNDEFINED)
    } else if dom::document().fullscreen_element().is_some() {
        exit_full_screen()
    } else {
        request_full_screen()
    };
    async { settle(toggling).await.is_err().then_some(Message::FullScreenFailed) }
}

/// The browser's dialog blocks the page, so this waits until the press has been handled.
pub async fn print() -> Option<Message> {
    dom::log_failure(dom::window().print());
    None
}
