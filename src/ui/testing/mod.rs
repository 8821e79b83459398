//! Drives one screen as the page would, for its native tests.

mod document;

pub use document::Document;

use super::patch::{list, patch};
use super::{ASSETS, Context, Effect, Input, Key, Options, Screen, Signal};
use crate::listings::testing::programs;
use crate::setup::LinkReader;

pub const PAGE_ADDRESS: &str = "https://example.org/kibitz.html";
const FRESH_SEED: u64 = 777;

/// `round` and `open rules` press a button, and `seed=7` fills a field.
pub fn input(action: &str) -> Input {
    match action.split_once('=') {
        Some((field, value)) if !field.contains(' ') => {
            Input::Change { field: field.into(), value: value.into() }
        }
        _ => {
            let (action, value) = action.split_once(' ').unwrap_or((action, ""));
            Input::press(action, value)
        }
    }
}

pub struct Driver<S> {
    pub screen: S,
    pub context: Context,
}

impl<S: Screen> Driver<S> {
    #[track_caller]
    pub fn open(link: &str) -> Self {
        let mut driver = Self::new();
        driver.navigate(link);
        driver
    }

    pub fn new() -> Self {
        let mut context = Context::new(PAGE_ADDRESS.into(), programs(), 0);
        Self { screen: S::new(&mut context), context }
    }

    #[track_caller]
    pub fn navigate(&mut self, link: &str) -> Vec<Effect> {
        let mut reader = LinkReader::new(link, FRESH_SEED);
        let opened = S::read_link(&mut reader);
        self.context.options = Options::read(&mut reader);
        self.context.language = self.context.options.language.unwrap_or_default();
        assert_eq!(reader.problems, [], "{link}");
        self.screen.open(opened, &mut self.context);
        self.signal(Signal::Shown)
    }

    /// Does what [`input`] makes of the text.
    #[track_caller]
    pub fn act(&mut self, action: &str) -> Vec<Effect> {
        self.send(input(action))
    }

    #[track_caller]
    pub fn act_all(&mut self, actions: &[&str]) {
        for action in actions {
            self.act(action);
        }
    }

    #[track_caller]
    pub fn send(&mut self, input: Input) -> Vec<Effect> {
        let Some(message) = S::parse(&input) else { panic!("unknown {input:?}") };
        self.screen.update(message, &mut self.context);
        self.finish()
    }

    /// Says whether the screen has taken the key.
    pub fn key(&mut self, key: Key) -> bool {
        let Some(message) = self.screen.on_key(key, &self.context) else { return false };
        self.screen.update(message, &mut self.context);
        self.finish();
        true
    }

    pub fn signal(&mut self, signal: Signal) -> Vec<Effect> {
        self.screen.signal(signal, &mut self.context);
        self.finish()
    }

    pub fn link(&self) -> String {
        self.screen.link().to_string()
    }

    /// The screen and its dialog, in an otherwise empty page.
    pub fn document(&self) -> Document {
        let mut page = patch().part(".views", list([self.screen.view(&self.context)]));
        if let Some(dialog) = self.screen.dialog(&self.context) {
            page =
                page.part("dialog", patch().modal(true).part(".contents", list([dialog.contents])));
        }
        Document::render(&[&[ASSETS], S::INFO.assets].concat(), page, self.context.language)
    }

    fn finish(&mut self) -> Vec<Effect> {
        self.screen.signal(Signal::WillDraw, &mut self.context);
        std::mem::take(&mut self.context.effects)
    }
}
