//! The worker's side: the same wasm as the page's, playing the portions that it is sent.

use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::protocol::{self, WorkerMessage};
use crate::simulation::portion::PortionRunner;
use crate::web::dom::now;

/// A worker answers a portion after this long at the latest, so that it is soon free after Stop.
const PORTION_MILLIS: f64 = 40.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_to_page(bytes: &Uint8Array);
}

/// The main function of a worker.
pub fn serve() {
    let mut runner = PortionRunner::default();
    runner.warm_up(&now);
    let play_portion = move |event: &Event| {
        // An uncaught error makes the page give this worker's portions to the others.
        let portion = protocol::decode(event).expect_throw("the page sends only portions");
        let result = runner.play(portion, PORTION_MILLIS, &now);
        post_to_page(&protocol::encode(&WorkerMessage::Done(Box::new(result))));
    };
    EventListener::new(js_sys::global().unchecked_ref(), "message", play_portion).forget();
    post_to_page(&protocol::encode(&WorkerMessage::Ready));
}
