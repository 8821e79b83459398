//! The text in the editor, and the ways in which it is kept from getting lost.
//!
//! Each starter and each link's program has its own edits, which the browser keeps. A text that
//! another has replaced waits in a list, from which Undo takes it. Each homework has all of this apart.

use std::cell::OnceCell;
use std::hash::Hasher;

use fnv::FnvHasher;

use crate::i18n::Language;
use crate::plain_text::plain_source;
use crate::setup::encode_program;
use crate::tasks::Starter;
use crate::ui::Context;

const EDITS_KEY: &str = "kibitz-program-";
/// Holds the key of the edits that were made last.
const LATEST_KEY: &str = "kibitz-latest-program";
const REPLACED_KEY: &str = "kibitz-replaced-programs";
const MAX_REPLACED: usize = 20;

pub struct Source {
    /// Ends each key in the storage.
    scope: String,
    origin: Origin,
    /// The whole text, where it differs from the origin's.
    edits: Option<String>,
    /// `edits` as a link has them. Share draws them often.
    encoded_edits: OnceCell<String>,
    /// The latest is last.
    replaced: Vec<String>,
    /// Undo moves the current text to the end of `replaced`. This many texts there have come from Undo, which skips them.
    undone: usize,
    /// `replaced` as it was read from the storage, so that it is not parsed at every step.
    stored_replaced: Option<String>,
    /// A bare starter is another text in another language.
    language: Language,
    /// Nothing has been shown yet, so the text to go back to is that of the last visit.
    is_new: bool,
    is_kept: bool,
    times_forgotten: u32,
}

#[derive(PartialEq)]
enum Origin {
    Starter(Starter),
    Link { text: String, encoded: String },
}

impl Origin {
    fn name(&self) -> String {
        match self {
            Self::Starter(starter) => starter.name(),
            Self::Link { text, .. } => {
                // The standard hasher may change with Rust, and stored edits would then be lost.
                let mut hasher = FnvHasher::default();
                hasher.write(text.as_bytes());
                format!("{:016x}", hasher.finish())
            }
        }
    }

    fn text(&self, language: Language) -> String {
        match self {
            Self::Starter(starter) => starter.text(language),
            Self::Link { text, .. } => text.clone(),
        }
    }
}

impl Source {
    pub fn new(scope: String, starter: Starter, context: &Context) -> Self {
        let origin = Origin::Starter(starter);
        let mut source = Self { scope, is_new: true, is_kept: true, ..Self::of(origin) };
        source.load(context);
        source
    }

    /// Someone else's program, of which the browser stores nothing.
    pub fn unkept(text: &str) -> Self {
        Self::of(Origin::Link { text: text.into(), encoded: encode_program(text) })
    }

    fn of(origin: Origin) -> Self {
        Self {
            scope: String::new(),
            origin,
            edits: None,
            encoded_edits: OnceCell::new(),
            replaced: Vec::new(),
            undone: 0,
            stored_replaced: None,
            language: Language::default(),
            is_new: false,
            is_kept: false,
            times_forgotten: 0,
        }
    }

    pub fn scope(&self) -> &str {
        &self.scope
    }

    fn key(&self, start: &str) -> String {
        format!("{start}{}", self.scope)
    }

    fn edits_key(&self) -> String {
        self.key(&format!("{EDITS_KEY}{}", self.origin.name()))
    }

    /// Catches up before the text is drawn, and says whether it is now another. A lesson has a
    /// program screen of its own, which writes to the same storage.
    pub fn refresh(&mut self, context: &Context) -> bool {
        let before = self.text(self.language);
        self.is_new = false;
        self.load(context);
        self.text(self.language) != before
    }

    fn load(&mut self, context: &Context) {
        self.language = context.language;
        if self.is_kept {
            let edits = context.kept.get(&self.edits_key());
            if edits != self.edits.as_ref() {
                self.edits = edits.cloned();
                self.encoded_edits.take();
            }
            let replaced = context.kept.get(&self.key(REPLACED_KEY));
            if replaced != self.stored_replaced.as_ref() {
                self.stored_replaced = replaced.cloned();
                self.replaced =
                    replaced.and_then(|all| serde_json::from_str(all).ok()).unwrap_or_default();
            }
        }
    }

    pub fn text(&self, language: Language) -> String {
        self.edits.clone().unwrap_or_else(|| self.origin.text(language))
    }

    pub fn is_edited(&self) -> bool {
        self.edits.is_some()
    }

    pub fn holds_edited_war_starter(&self) -> bool {
        self.scope.is_empty() && self.origin == Origin::Starter(Starter::War) && self.is_edited()
    }

    pub fn can_undo(&self) -> bool {
        !self.replaced.is_empty()
    }

    /// The program of the link that was opened, without the edits.
    pub fn linked_program(&self) -> Option<&str> {
        match &self.origin {
            Origin::Starter(_) => None,
            Origin::Link { encoded, .. } => Some(encoded),
        }
    }

    pub fn shared_program(&self) -> Option<&str> {
        let Some(edits) = &self.edits else { return self.linked_program() };
        Some(self.encoded_edits.get_or_init(|| encode_program(edits)))
    }

    /// Shows a link's program or else the task's starter, with the edits that it has had.
    pub fn open(&mut self, program: Option<String>, starter: Starter, context: &mut Context) {
        let origin = match program {
            Some(text) => {
                Origin::Link { encoded: encode_program(&text), text: plain_source(&text) }
            }
            None => Origin::Starter(starter),
        };
        self.load(context);
        self.undone = 0;
        let earlier = if std::mem::take(&mut self.is_new) {
            context.kept.get(&self.key(LATEST_KEY)).and_then(|key| context.kept.get(key)).cloned()
        } else {
            self.own_text(context.language)
        };
        self.origin = origin;
        self.edits = context.kept.get(&self.edits_key()).cloned();
        self.encoded_edits.take();
        self.put_aside(earlier, context);
    }

    /// A link's program stays whatever the task.
    pub fn follow_task(&mut self, starter: Starter, context: &mut Context) {
        if matches!(&self.origin, Origin::Starter(old) if *old != starter) {
            self.is_new = false;
            self.open(None, starter, context);
        }
    }

    pub fn edit(&mut self, text: String, context: &mut Context) {
        self.is_new = false;
        self.edits = (text != self.origin.text(context.language)).then_some(text);
        self.encoded_edits.take();
        if !self.is_kept {
            return;
        }
        let key = self.edits_key();
        context.keep(&key, self.edits.clone());
        if self.is_edited() {
            context.keep(&self.key(LATEST_KEY), Some(key));
        }
    }

    pub fn replace(&mut self, text: String, context: &mut Context) {
        let earlier = self.own_text(context.language);
        self.undone = 0;
        self.edit(text, context);
        self.put_aside(earlier, context);
    }

    pub fn start_again(&mut self, context: &mut Context) {
        self.replace(self.origin.text(context.language), context);
    }

    /// Brings back the latest replaced text. The current text joins the list, so it is not lost:
    /// further presses go through all the older texts, and then come to it again.
    pub fn undo(&mut self, context: &mut Context) {
        if self.undone >= self.replaced.len() {
            self.undone = 0;
        }
        let Some(place) = self.replaced.len().checked_sub(self.undone + 1) else { return };
        let earlier = self.replaced.remove(place);
        let typed = self.edits.take();
        self.undone += usize::from(typed.is_some());
        self.edit(earlier, context);
        self.put_aside(typed, context);
    }

    /// Saves what another tab had stored, before this tab wrote over it. Says whether that was a program.
    pub fn rescue(&mut self, key: &str, text: String, context: &mut Context) -> bool {
        if self.is_kept && key == self.key(REPLACED_KEY) {
            let others: Vec<String> = serde_json::from_str(&text).unwrap_or_default();
            let unknown = others.into_iter().filter(|other| !self.replaced.contains(other));
            self.replaced = unknown.chain(self.replaced.iter().cloned()).collect();
            self.put_aside(None, context);
        }
        let is_program = self.is_kept && key == self.edits_key();
        if is_program {
            self.put_aside(Some(text), context);
        }
        is_program
    }

    /// Takes every text of this scope out of the browser.
    pub fn forget_all(&mut self, context: &mut Context) {
        let own = context.kept.keys().filter(|key| key.ends_with(&self.scope)).cloned();
        own.collect::<Vec<_>>().iter().for_each(|key| context.keep(key, None));
        self.load(context);
        self.replaced.clear();
        self.times_forgotten += 1;
    }

    /// It changes when the editor's own history must not lead back to the texts before.
    pub fn author(&self) -> String {
        format!("{} {}", self.scope, self.times_forgotten)
    }

    /// The text, unless it is a bare starter.
    fn own_text(&self, language: Language) -> Option<String> {
        (self.is_edited() || self.linked_program().is_some()).then(|| self.text(language))
    }

    pub fn put_aside(&mut self, text: Option<String>, context: &mut Context) {
        let shown = self.text(context.language);
        self.replaced.retain(|old| Some(old) != text.as_ref());
        self.replaced.extend(text);
        self.replaced.retain(|old| *old != shown && !old.trim().is_empty());
        self.replaced.drain(..self.replaced.len().saturating_sub(MAX_REPLACED));
        if !self.is_kept {
            return;
        }
        let all = serde_json::to_string(&self.replaced).ok();
        context.keep(&self.key(REPLACED_KEY), all.filter(|_| self.can_undo()));
    }
}
