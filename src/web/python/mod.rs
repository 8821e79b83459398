//! Starts Python, and passes jobs to it. The sandboxes and the editor are the JavaScript beside this.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::dom::{self, Result};
use super::effects::settle;
use super::sender::Sender;
use crate::app::Message;
use crate::i18n::t;
use crate::python::{Ending, Job, JobId, Reply};
use crate::setup::Keyword;
use crate::ui::PythonState;

// All are in `boot.js`.
#[wasm_bindgen(js_namespace = kibitzBoot)]
extern "C" {
    #[wasm_bindgen(js_name = hasPython)]
    fn has_python() -> bool;
    #[wasm_bindgen(catch, js_name = startPython)]
    fn start_python(on_progress: JsValue) -> Result<Promise>;
    #[wasm_bindgen(catch, js_name = runPython)]
    fn run_python(job: &str, id: u32) -> Result<Promise>;
    #[wasm_bindgen(js_name = stopPython)]
    fn stop_python(id: u32);
}

pub fn is_there() -> bool {
    cfg!(feature = "python") && has_python()
}

pub fn start(sender: &Sender) {
    let progress = sender.clone();
    let on_progress = Closure::<dyn Fn(f64)>::new(move |percent| {
        progress.send(Message::Python(PythonState::Loading { percent: percent as u8 }));
    });
    sender.spawn(async {
        if !is_there() {
            return Some(Message::Python(PythonState::Missing(t!(PythonAbsent))));
        }
        let started = settle(start_python(on_progress.into_js_value())).await;
        Some(started.map_or_else(blocked, |_| Message::Python(PythonState::Ready)))
    });
}

pub fn run(id: JobId, job: &Job, sender: &Sender) {
    // Without Python, `start` says so, and that ends the job.
    if is_there() {
        let running = run_python(&job.0, id.0);
        sender.spawn(async move {
            // A job that was stopped has no answer.
            let answered =
                |answer: JsValue| answer.is_object().then(|| Message::Reply(id, reply(&answer)));
            settle(running).await.map_or_else(|error| Some(blocked(error)), answered)
        });
    }
}

pub fn stop(id: JobId) {
    stop_python(id.0);
}

fn reply(answer: &JsValue) -> Reply {
    let field = |name| dom::property(answer, name).as_string().unwrap_or_default();
    let ending = Ending::from_keyword(&field("ending")).unwrap_or(Ending::Crashed);
    Reply { lines: field("lines"), ending }
}

fn blocked(error: JsValue) -> Message {
    let cause = dom::property(&error, "message").as_string().unwrap_or_default();
    Message::Python(PythonState::Missing(t!(PythonBlocked, cause = cause)))
}
