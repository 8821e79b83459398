//! The deck screen: calls on `Card`, `Deck` and `Hand`, with a transcript like a Python prompt.

mod call;
mod card_numbers;
mod classes;
mod controls;
mod diagram;
mod dialog;
mod form;
mod message;
mod moment;
mod narration;
mod objects;
mod piles;
mod program;
mod session;
#[cfg(test)]
mod tests;
mod transcript;
mod update;
mod view;

use itertools::Itertools;

use self::call::DeckCall;
use self::classes::MemberLookup;
use self::form::{Arguments, CallForm};
use self::message::Message;
use self::session::Session;
use crate::i18n::{Phrase, t};
use crate::setup::{LinkReader, Query, parse_seed, parse_step};
use crate::ui::patch::Patch;
use crate::ui::{Assets, Context, Dialog, Input, Key, Screen, ScreenInfo, Signal, Status};

pub struct DeckScreen {
    session: Session,
    /// What Start again has taken away, for Undo.
    cleared: Option<Session>,
    /// The form that is asking for a call's arguments.
    form: Option<CallForm>,
    /// The form for a new hand was opened from that of a deal, and leads back to it.
    resumes_deal: bool,
    arguments: Arguments,
    /// Why the form's call was not made.
    form_problem: Option<Phrase>,
}

pub struct DeckLink {
    seed: u64,
    calls: Vec<DeckCall>,
    follow: Option<usize>,
    excerpt: Vec<MemberLookup>,
}

impl Screen for DeckScreen {
    type Message = Message;
    type Link = DeckLink;

    const INFO: ScreenInfo = ScreenInfo {
        view: "deck",
        tab: "deck",
        parent: None,
        title: t!(CardsAndDecks),
        frame_height: 720,
        assets: &[Assets {
            markup: &[include_str!("deck.html")],
            styles: &[
                include_str!("deck.css"),
                include_str!("diagram.css"),
                include_str!("table.css"),
                include_str!("session.css"),
            ],
        }],
    };

    fn new(context: &mut Context) -> Self {
        Self {
            session: Session::new(context.fresh_seed(), context.language),
            cleared: None,
            form: None,
            resumes_deal: false,
            arguments: Arguments::default(),
            form_problem: None,
        }
    }

    fn read_link(link: &mut LinkReader) -> DeckLink {
        DeckLink {
            seed: link.read("seed", parse_seed).unwrap_or(link.fresh_seed()),
            calls: link.read("calls", session::parse_calls).unwrap_or_default(),
            follow: link.read("follow", parse_step).map(|moves| moves as usize),
            excerpt: link.read("methods", classes::parse_members).unwrap_or_default(),
        }
    }

    fn open(&mut self, link: DeckLink, context: &mut Context) {
        self.session = Session::replay(link.seed, &link.calls, link.follow, context.language);
        self.session.excerpt = link.excerpt;
    }

    fn link(&self) -> Query {
        let calls = self.session.calls();
        let methods = self.session.excerpt.iter().map(|member| member.marker()).join(",");
        Query::new()
            .with("seed", self.session.seed)
            .with_some("calls", (!calls.is_empty()).then(|| session::written(&calls)))
            .with_some("follow", self.session.follow)
            .with_some("methods", (!methods.is_empty()).then_some(methods))
    }

    fn parse(input: &Input) -> Option<Message> {
        Message::parse(input)
    }

    fn on_key(&self, key: Key, context: &Context) -> Option<Message> {
        Message::for_key(key, &self.session, &context.options)
    }

    fn update(&mut self, message: Message, context: &mut Context) {
        self.handle(message, context);
    }

    fn signal(&mut self, signal: Signal, context: &mut Context) {
        self.handle_signal(signal, context);
    }

    fn view(&self, context: &Context) -> Patch {
        view::view(self, context)
    }

    fn dialog(&self, _: &Context) -> Option<Dialog> {
        self.form
            .map(|form| form.dialog(&self.arguments, self.form_problem.as_ref(), &self.session))
    }

    fn status(&self, context: &Context) -> Status {
        Status {
            step_millis: move_millis(context),
            is_playing: self.session.is_playing,
            step: None,
            game: None,
        }
    }
}

/// Less than a step of a game, since a shuffle has 52 swaps to get through.
fn move_millis(context: &Context) -> u32 {
    context.options.speed.step_millis() * 3 / 5
}
