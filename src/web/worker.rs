//! The same wasm, started in a Web Worker, where it does the jobs that `crew` sends.

use gloo_events::EventListener;
use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::dom::{self, now};
use crate::app::lab::work::{Desk, Job};

/// A worker answers this often, and so is free this soon after Stop.
const JOB_MILLIS: f64 = 40.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_to_page(words: &Uint32Array);
}

pub fn serve() {
    Desk::warm_up(&now);
    let mut desk = Desk::default();
    let answer = move |event: &Event| {
        let job = dom::property(event, "data").as_string().and_then(|text| Job::parse(&text));
        // An error makes the page give the job to someone else.
        let done = job.and_then(|job| desk.play(job, JOB_MILLIS, &now)).unwrap_throw();
        post_to_page(&done.words()[..].into());
    };
    EventListener::new(js_sys::global().unchecked_ref(), "message", answer).forget();
    // No words say that the worker is ready.
    post_to_page(&Uint32Array::new_with_length(0));
}
