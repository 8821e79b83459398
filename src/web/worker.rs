//! The same wasm, started in a Web Worker, where it plays the jobs that `crew` sends.

use std::ops::Range;

use gloo_events::EventListener;
use js_sys::{Date, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::dom;
use crate::app::lab::work::Desk;

/// A worker reports this often, and so is free this soon after Stop.
const JOB_MILLIS: f64 = 40.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_to_page(report: &Uint32Array);
}

/// The answer is the first unit that is left unplayed, and then the words of a tally.
pub fn job(link: &str, units: &Range<u32>) -> String {
    format!("{} {} {link}", units.start, units.end)
}

pub fn serve() {
    let mut desk = Desk::default();
    desk.warm_up(&Date::now);
    let mut work = move |event: &Event| {
        let job = dom::property(event, "data").as_string()?;
        let mut parts = job.splitn(3, ' ');
        let mut units = parts.next()?.parse().ok()?..parts.next()?.parse().ok()?;
        let tally = desk.play(parts.next()?, &mut units, JOB_MILLIS, &Date::now);
        Some([vec![units.start], tally.words()].concat())
    };
    let answer = move |event: &Event| post_to_page(&work(event).unwrap_throw()[..].into());
    EventListener::new(js_sys::global().unchecked_ref(), "message", answer).forget();
    // An empty report says that the worker has started.
    post_to_page(&Uint32Array::new_with_length(0));
}
