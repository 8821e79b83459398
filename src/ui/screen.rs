//! What the page needs of a screen.

use std::rc::Rc;

use super::patch::Patch;
use super::{Context, Input, Key};
use crate::games::Outcome;
use crate::homework::Delivery;
use crate::i18n::Phrase;
use crate::python::{JobId, Reply};
use crate::setup::{LinkReader, Query};
use crate::simulation::Progress;

/// One tab of the page. The type itself is the screen's state.
pub trait Screen: Sized + 'static {
    /// What the user can do here.
    type Message;
    /// What a link can say about this screen.
    type Link;

    const INFO: ScreenInfo;

    fn new(context: &mut Context) -> Self;

    /// Clears the state that a link does not hold, so that a lesson looks the same each time.
    fn reset(&mut self, context: &mut Context) {
        self.signal(Signal::Stop, context);
        *self = Self::new(context);
    }

    fn read_link(link: &mut LinkReader) -> Self::Link;

    /// Shows what the link describes.
    fn open(&mut self, link: Self::Link, context: &mut Context);

    /// The parameters that bring back what is shown, other than `view` and the shared options.
    fn link(&self) -> Query;

    /// The parameters that give someone else what is shown.
    fn shared_link(&self) -> Query {
        self.link()
    }

    /// The task that the screen can hand out.
    fn homework(&self, _context: &Context) -> Option<Homework> {
        None
    }

    /// Gives nothing for an input that the screen does not know, which is a fault in its markup.
    fn parse(input: &Input) -> Option<Self::Message>;

    /// Gives nothing for a key that is left to the browser.
    fn on_key(&self, _key: Key, _context: &Context) -> Option<Self::Message> {
        None
    }

    fn update(&mut self, message: Self::Message, context: &mut Context);

    fn signal(&mut self, _signal: Signal, _context: &mut Context) {}

    /// An item made from one of the screen's templates.
    fn view(&self, context: &Context) -> Patch;

    fn dialog(&self, _context: &Context) -> Option<Dialog> {
        None
    }

    fn status(&self, context: &Context) -> Status {
        Status::at_rest(context)
    }
}

pub struct ScreenInfo {
    /// The value of `view` in a link.
    pub view: &'static str,
    /// The name of its tab. Where tabs share a view, it is the value of `game` in a link.
    pub tab: &'static str,
    /// The tab that it is reached from, if it has none in the header.
    pub parent: Option<&'static str>,
    pub title: Phrase,
    /// The height in pixels of the frame in Share's snippet.
    pub frame_height: u32,
    pub assets: &'static [Assets],
}

/// Files of `<template>`s and of CSS, which are added to the document when the page starts.
#[derive(Clone, Copy)]
pub struct Assets {
    pub markup: &'static [&'static str],
    pub styles: &'static [&'static str],
}

/// What the page tells a screen, apart from the user's input.
#[derive(Debug)]
pub enum Signal {
    /// The page is about to be drawn, perhaps in another language.
    WillDraw,
    /// The screen has come into view, by its tab or by a link.
    Shown,
    /// Its tab has been chosen, with this game on the table.
    Entered {
        table_setup: Query,
    },
    /// Another screen is shown, with this game on the table.
    Left {
        table_setup: Query,
    },
    /// The screen must stop any playback.
    Pause,
    /// The screen is no longer used, so it must stop any work that it has given to workers or to Python.
    Stop,
    CloseDialog,
    /// The user has clicked outside the dialog. The screen may keep it open if it holds typed text.
    ClickedBesideDialog,
    /// The timer that the screen has started has run out.
    Timer,
    /// The run that the screen has started has more figures.
    Progress(Progress),
    /// Python has done a job. Every screen gets this, and the one that knows the id takes it.
    Reply(JobId, Rc<Reply>),
    /// Python cannot start, so no job will be answered.
    PythonIsMissing,
    /// This tab has stored a text under a key where another tab had stored this one.
    Overwritten {
        key: String,
        text: String,
    },
    /// Something has arrived at the course site, or has failed to.
    Delivered(Delivery),
    /// The browser is leaving the page, so this is the last chance for [`super::Effect::KeepInTab`].
    Unloading,
}

pub struct Homework {
    pub title: Phrase,
    pub link: Query,
    /// It differs between any two tasks.
    pub key: String,
    /// Without its ending.
    pub file_name: String,
    /// The user's own text, if it is in sight and so can be offered as the start.
    pub text: Option<String>,
    /// Its programs get a score.
    pub is_graded: bool,
    /// Writes a teacher's exercise as JSON, which can take megabytes.
    pub exercise: Option<Box<dyn Fn() -> String>>,
}

pub struct Dialog {
    /// The value of `data-dialog`.
    pub name: &'static str,
    pub title: Phrase,
    /// An item made from a template.
    pub contents: Patch,
}

pub struct Status {
    /// How long the latest step has for its motion.
    pub step_millis: u32,
    pub is_playing: bool,
    /// For a screen that has steps of its own, and is not a game's table.
    pub step: Option<u32>,
    /// For a screen that is a game's table.
    pub game: Option<GameStatus>,
}

#[derive(Debug, PartialEq)]
pub struct GameStatus {
    pub setup: Query,
    pub step: u32,
    pub outcome: Option<Outcome>,
}

impl Status {
    pub fn at_rest(context: &Context) -> Self {
        Self {
            step_millis: context.options.speed.step_millis(),
            is_playing: false,
            step: None,
            game: None,
        }
    }
}
