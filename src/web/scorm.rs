//! The SCORM 1.2 interface of a course site, which lies in a window around a package's frame.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;

use super::dom::{self, Result};
use super::effects::settle;
use super::sender::Sender;
use crate::app::Message;
use crate::homework::{Delivery, Outcome, Sending, SiteRecord, SiteState};

const SCORE: &str = "cmi.core.score.raw";
const STATUS: &str = "cmi.core.lesson_status";
const TEXT: &str = "cmi.suspend_data";
/// The top window is its own parent, so the search needs an end.
const MAX_FRAMES: usize = 10;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch)]
    fn fetch(address: &str, options: &JsValue) -> Result<Promise>;
}

#[derive(Clone)]
pub struct CourseSite {
    api: JsValue,
    /// What waits for the student to pause in their typing, or for the next attempt.
    waiting: Rc<RefCell<Option<(Sending, Timeout)>>>,
}

impl CourseSite {
    /// Gives nothing outside a package, and where no site answers.
    pub fn connect() -> Option<Self> {
        package_id()?;
        let own = JsValue::from(dom::window());
        let opener = dom::property(&dom::property(&own, "top"), "opener");
        let upwards =
            |window| successors(Some(window), |inner| Some(dom::property(inner, "parent")));
        let windows = upwards(own).take(MAX_FRAMES).chain(upwards(opener).take(MAX_FRAMES));
        let api = windows.map(|window| dom::property(&window, "API")).find(JsValue::is_object)?;
        let site = Self { api, waiting: Rc::default() };
        // A site may refuse a second start after a reload of the frame alone, and still answer.
        if !site.succeeds("LMSInitialize", &[""]) && site.student().is_empty() {
            return None;
        }
        // A site takes a lesson that is left without a status for completed.
        if matches!(site.value(STATUS).as_str(), "" | "not attempted") {
            site.set(STATUS, "incomplete");
        }
        // Otherwise it may start a new attempt, without the score, when the package is opened again.
        site.set("cmi.core.exit", "suspend");
        Some(site)
    }

    pub fn student(&self) -> String {
        self.value("cmi.core.student_id")
    }

    pub fn record(&self) -> SiteRecord {
        SiteRecord {
            score: self.value(SCORE),
            status: self.value(STATUS),
            suspend_data: self.value(TEXT),
            lesson_mode: self.value("cmi.core.lesson_mode"),
            credit: self.value("cmi.core.credit"),
        }
    }

    /// It takes the place of anything that is still waiting.
    pub fn send(&self, sending: Sending, after_millis: u32, sender: &Sender) {
        let (site, later) = (self.clone(), sender.clone());
        if after_millis == 0 {
            self.waiting.take();
            return self.deliver(sending, sender);
        }
        let timeout = Timeout::new(after_millis, move || site.send_what_waits(&later));
        self.waiting.replace(Some((sending, timeout)));
    }

    /// A page that goes into the back-forward cache may come back, so it keeps its connection.
    pub fn leave(&self, may_come_back: bool, sender: &Sender) {
        self.send_what_waits(sender);
        if !may_come_back {
            self.set_session_time();
            self.succeeds("LMSFinish", &[""]);
        }
    }

    fn send_what_waits(&self, sender: &Sender) {
        if let Some((sending, _)) = self.waiting.take() {
            self.deliver(sending, sender);
        }
    }

    fn deliver(&self, Sending { state, before, fallback }: Sending, sender: &Sender) {
        let server_before = ask_server();
        if let Some(before) = before {
            self.set(TEXT, &before.suspend_data);
            self.set("cmi.core.exit", "");
            if state.score.is_some() {
                self.set_grade(&before);
            }
            self.succeeds("LMSCommit", &[""]);
            self.set("cmi.core.exit", "suspend");
        }
        let has_room_for_text = self.set(TEXT, &state.suspend_data);
        if !has_room_for_text {
            self.set(TEXT, &fallback);
        }
        self.set_session_time();
        let is_taken =
            (state.score.is_none() || self.set_grade(&state)) && self.succeeds("LMSCommit", &[""]);
        sender.spawn(async move {
            let outcome = match server_before.await {
                Outcome::Arrived if is_taken => ask_server().await,
                Outcome::Arrived => Outcome::Failed,
                failure => failure,
            };
            Some(Message::Delivered(Delivery { state, has_room_for_text, outcome }))
        });
    }

    fn set_grade(&self, state: &SiteState) -> bool {
        // A site need not have these two.
        self.set("cmi.core.score.min", "0");
        self.set("cmi.core.score.max", "100");
        self.set(SCORE, &state.score.map(|score| score.to_string()).unwrap_or_default())
            && self.set(STATUS, state.status())
    }

    fn set_session_time(&self) {
        let seconds = dom::now() as u64 / 1000;
        let time = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.set("cmi.core.session_time", &time);
    }

    fn set(&self, name: &str, value: &str) -> bool {
        self.succeeds("LMSSetValue", &[name, value])
    }

    fn value(&self, name: &str) -> String {
        self.call("LMSGetValue", &[name]).unwrap_or_default()
    }

    fn succeeds(&self, method: &str, arguments: &[&str]) -> bool {
        self.call(method, arguments).is_some_and(|answer| answer == "true")
    }

    /// The standard asks for texts, but some sites answer with a number or a truth value.
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let function: Function = dom::property(&self.api, method).dyn_into().ok()?;
        let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
        let answer = function.apply(&self.api, &arguments).ok()?;
        let other = || Some(answer.as_bool()?.to_string());
        answer.as_string().or_else(|| Some(answer.as_f64()?.to_string())).or_else(other)
    }
}

/// Only a request for the package's own page tells whether the server is there, and knows the student.
fn ask_server() -> impl Future<Output = Outcome> {
    const HEAD_IS_NOT_ALLOWED: f64 = 405.0;
    let options = dom::object(&[("method", "HEAD".into()), ("cache", "no-store".into())]);
    let request = options.and_then(|options| fetch(&dom::href(), &options));
    async move {
        let Ok(response) = settle(request).await else { return Outcome::Failed };
        let field = |name| dom::property(&response, name);
        if field("redirected").is_truthy() {
            Outcome::LoggedOut
        } else if field("ok").is_truthy() || field("status") == HEAD_IS_NOT_ALLOWED {
            Outcome::Arrived
        } else {
            Outcome::Failed
        }
    }
}

/// A build without Python makes no packages, and so is none.
pub fn package_id() -> Option<String> {
    dom::root().get_attribute("data-package").filter(|_| cfg!(feature = "python"))
}
