//! The messages between the page and a worker. The page sends a [`Portion`], and gets a [`WorkerMessage`].
//!
//! [`Portion`]: crate::simulation::portion::Portion

use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use crate::simulation::portion::PortionResult;

#[derive(Serialize, Deserialize)]
pub enum WorkerMessage {
    /// The worker has warmed up and can take portions.
    Ready,
    /// The answer to the worker's oldest portion.
    Done(Box<PortionResult>),
}

pub fn encode(message: &impl Serialize) -> Uint8Array {
    let bytes = postcard::to_allocvec(message).expect_throw("postcard can encode every message");
    bytes.as_slice().into()
}

/// Gives nothing if the event does not carry such a message.
pub fn decode<T: DeserializeOwned>(event: &Event) -> Option<T> {
    let bytes: Uint8Array = event.unchecked_ref::<MessageEvent>().data().dyn_into().ok()?;
    postcard::from_bytes(&bytes.to_vec()).ok()
}
