//! What a screen may know of the page around it, and what it may ask of it.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::patch::{Patch, patch};
use super::{Control, Options};
use crate::homework::{Sending, SiteRecord};
use crate::i18n::{Language, Phrase};
use crate::listings::Programs;
use crate::python::{Job, JobId};
use crate::setup::Query;
use crate::simulation::Experiment;

pub struct Context {
    pub options: Options,
    pub language: Language,
    pub programs: Programs,
    /// The page's address, without Kibitz's parameters.
    pub page_address: String,
    /// What [`Effect::KeepInTab`] has stored before a reload.
    pub kept_in_tab: BTreeMap<String, String>,
    /// What [`Effect::Keep`] has stored, on this visit or an earlier one.
    pub kept: BTreeMap<String, String>,
    /// The browser has refused to store something.
    pub cannot_keep: bool,
    /// The exercise of a homework file, as JSON.
    pub built_in_exercise: String,
    /// The page is a SCORM package.
    pub is_package: bool,
    /// What the package's course site has said at the start, until a screen takes it.
    pub site_record: Option<SiteRecord>,
    pub python: PythonState,
    pub effects: Vec<Effect>,
    pub requests: Vec<Request>,
    seeds: SplitMix64,
    last_job: JobId,
}

#[derive(Debug, PartialEq)]
pub enum PythonState {
    Unasked,
    Loading {
        percent: u8,
    },
    Ready,
    /// With the reason.
    Missing(Phrase),
}

impl PythonState {
    pub fn absence(&self) -> Option<&Phrase> {
        if let Self::Missing(reason) = self { Some(reason) } else { None }
    }
}

/// What a screen asks the browser to do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Send [`super::Signal::Timer`] after these milliseconds, in place of any earlier wait. 0
    /// stands for one frame.
    StartTimer(u32),
    /// Let the cards travel from where they are to where the next drawing puts them.
    Animate,
    /// Make this state a new entry in the history, so that Back leads to the one before.
    PushHistory,
    /// Put the cursor into the field with this selector, if the page has the focus.
    Focus(&'static str),
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    DownloadBytes {
        name: &'static str,
        bytes: Vec<u8>,
    },
    /// Keep a text over a reload, for as long as the tab is open. The key starts with `kibitz-`.
    KeepInTab {
        key: &'static str,
        text: String,
    },
    /// Keep a text for later visits, or forget it. The key starts with `kibitz-`.
    Keep {
        key: String,
        text: Option<String>,
    },
    /// Load Python and the editor.
    StartPython,
    /// Do a job as soon as a sandbox is free. [`super::Signal::Reply`] brings the answer.
    RunPython(JobId, Job),
    StopPython(JobId),
    DownloadLicences,
    /// It takes the place of one that is still waiting. [`super::Signal::Delivered`] tells how it has ended.
    SendToSite {
        sending: Sending,
        after_millis: u32,
    },
    /// Get ready for [`Effect::StartRun`], which is quick only in workers that have warmed up.
    PrepareWorkers,
    /// Play an experiment, in place of any earlier one.
    StartRun(Experiment),
    StopRun,
}

/// What a screen asks the page around it to do.
#[derive(Debug, PartialEq)]
pub enum Request {
    /// Put the game of these parameters on its table.
    OpenGame(&'static str),
    /// Go to the screen that these parameters describe, with the options kept.
    Open(Query),
    /// Open the dialog of Share.
    Share,
    /// Show an error above the screen.
    Alert(Phrase),
    /// Show a passing remark.
    Notice(Phrase),
    /// The clicker has gone past the end of what there is to show, or before its start.
    ClickedPast { forward: bool },
}

impl Context {
    pub fn new(page_address: String, programs: Programs, entropy: u64) -> Self {
        Self {
            options: Options::default(),
            language: Language::default(),
            programs,
            page_address,
            kept_in_tab: BTreeMap::new(),
            kept: BTreeMap::new(),
            cannot_keep: false,
            built_in_exercise: String::new(),
            is_package: false,
            site_record: None,
            python: PythonState::Unasked,
            effects: Vec::new(),
            requests: Vec::new(),
            seeds: SplitMix64::seed_from_u64(entropy),
            last_job: JobId::default(),
        }
    }

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Loads Python, unless it is there or on its way.
    pub fn start_python(&mut self) {
        if matches!(self.python, PythonState::Unasked | PythonState::Missing(_)) {
            self.python = PythonState::Loading { percent: 0 };
            self.effect(Effect::StartPython);
        }
    }

    pub fn run_python(&mut self, job: Job) -> JobId {
        self.last_job.0 += 1;
        self.effect(Effect::RunPython(self.last_job, job));
        self.last_job
    }

    pub fn keep(&mut self, key: &str, text: Option<String>) {
        let old = match &text {
            Some(text) => self.kept.insert(key.into(), text.clone()),
            None => self.kept.remove(key),
        };
        if old != text {
            self.effect(Effect::Keep { key: key.into(), text });
        }
    }

    /// At most six digits, to be read off a projector.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.random_range(0..1_000_000u32).into()
    }

    pub fn seed_other_than(&mut self, old: u64) -> u64 {
        loop {
            let seed = self.fresh_seed();
            if seed != old {
                return seed;
            }
        }
    }

    /// A homework page may have hidden the programs, or left them out of its file.
    pub fn offers_listings(&self) -> bool {
        self.options.shows(Control::Python) && !self.programs.is_empty()
    }

    pub fn shows_python(&self) -> bool {
        self.options.code && self.offers_listings()
    }

    pub fn address(&self, link: &Query) -> String {
        format!("{}#{link}", self.page_address)
    }

    /// For an `<a data-action="watch">`, which leads to a step of a game on the table. It is a real
    /// link, which a plain click follows without adding to the history of a host page.
    pub fn watch_link(&self, setup: Query, step: u32) -> Patch {
        let options = Options { code: false, ..self.options.clone() };
        let link = setup.with_some("step", (step > 0).then_some(step)).then(options.link());
        patch().attr("href", self.address(&link)).attr("data-value", link)
    }
}
