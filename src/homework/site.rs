//! A student's best score and their program on the way to a SCORM course site.
//!
//! Nothing counts as sent until the site's server is known to have it. Moodle says yes to every
//! call even when its server is down, and never sends a value again that it believes to be saved.

use crate::setup::{decode_program, encode_program};

const FULL_SCORE: u8 = 100;
/// `cmi.suspend_data` starts with one of these. They are equally long, so either fits if the other does.
const CURRENT: &str = "1:";
const OUTDATED: &str = "0:";

/// What the course site says of the student when the package is opened.
#[derive(Clone, Default)]
pub struct SiteRecord {
    pub score: String,
    pub status: String,
    pub suspend_data: String,
    pub lesson_mode: String,
    pub credit: String,
}

/// The values that the site is to hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SiteState {
    pub score: Option<u8>,
    pub suspend_data: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sending {
    pub state: SiteState,
    /// Other values that go first, so that the site sees a change and sends the real ones again.
    pub before: Option<SiteState>,
    /// What goes into `cmi.suspend_data` if the program does not fit there.
    pub fallback: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Delivery {
    pub state: SiteState,
    pub has_room_for_text: bool,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Arrived,
    /// The site has refused, or its server does not answer.
    Failed,
    LoggedOut,
}

pub struct CourseWork {
    /// A preview or a review saves nothing.
    pub is_for_credit: bool,
    pub wanted: SiteState,
    /// What the server is known to have.
    pub saved: SiteState,
    /// How the latest delivery has ended.
    pub outcome: Outcome,
    pub is_text_too_long: bool,
    /// The site may hold values that its server lacks.
    is_in_doubt: bool,
}

impl SiteState {
    pub fn status(&self) -> &'static str {
        if self.score == Some(FULL_SCORE) { "passed" } else { "incomplete" }
    }

    pub fn text(&self) -> Option<String> {
        decode_program(self.suspend_data.get(CURRENT.len()..).filter(|data| !data.is_empty())?).ok()
    }

    /// The student has written a later text, which did not fit.
    pub fn is_text_outdated(&self) -> bool {
        self.suspend_data.starts_with(OUTDATED)
    }

    fn outdated_data(&self) -> String {
        format!("{OUTDATED}{}", self.suspend_data.get(CURRENT.len()..).unwrap_or_default())
    }
}

impl CourseWork {
    pub fn new(record: &SiteRecord) -> Self {
        // A site may give back `80.00`.
        let number = record.score.trim().parse::<f32>().ok().map(|score| score.round() as u8);
        let score = if record.status == "passed" { Some(FULL_SCORE) } else { number };
        let saved = SiteState {
            score: score.map(|score| score.min(FULL_SCORE)),
            suspend_data: record.suspend_data.clone(),
        };
        let is_look = ["browse", "review"].contains(&record.lesson_mode.as_str());
        Self {
            is_for_credit: !is_look && record.credit != "no-credit",
            wanted: saved.clone(),
            saved,
            outcome: Outcome::Arrived,
            is_text_too_long: false,
            is_in_doubt: false,
        }
    }

    /// Takes over what an earlier visit could not send. The site may only claim to have it.
    pub fn resume(&mut self, score: Option<u8>, text: Option<&str>) {
        self.is_in_doubt = true;
        if let Some(score) = score {
            self.add_score(score);
            self.saved.score = None;
        }
        if let Some(text) = text {
            self.set_text(text);
            self.saved.suspend_data = self.saved.outdated_data();
        }
    }

    /// A worse attempt never lowers the score.
    pub fn add_score(&mut self, score: u8) {
        self.wanted.score = self.wanted.score.max(Some(score.min(FULL_SCORE)));
    }

    pub fn set_text(&mut self, text: &str) {
        self.wanted.suspend_data = format!("{CURRENT}{}", encode_program(text));
    }

    pub fn unsent_score(&self) -> Option<u8> {
        self.wanted.score.filter(|_| self.wanted.score != self.saved.score)
    }

    pub fn has_unsent_text(&self) -> bool {
        self.wanted.suspend_data != self.saved.suspend_data
    }

    pub fn sending(&self) -> Sending {
        let before = SiteState {
            score: self.wanted.score.and_then(|score| score.checked_sub(1)),
            suspend_data: String::new(),
        };
        Sending {
            state: self.wanted.clone(),
            before: self.is_in_doubt.then_some(before),
            fallback: self.saved.outdated_data(),
        }
    }

    pub fn take(&mut self, delivery: Delivery) {
        self.outcome = delivery.outcome;
        self.is_in_doubt = delivery.outcome != Outcome::Arrived;
        self.is_text_too_long = !delivery.has_room_for_text;
        if !self.is_in_doubt {
            self.saved.score = delivery.state.score;
            self.saved.suspend_data = if delivery.has_room_for_text {
                delivery.state.suspend_data
            } else {
                self.saved.outdated_data()
            };
        }
    }
}
