//! How each message changes the deck screen.

use super::call::DeckCall;
use super::form::CallForm;
use super::message::{Follow, Message};
use super::session::Session;
use super::{DeckScreen, move_millis, program};
use crate::cards::Aces;
use crate::i18n::t;
use crate::listings::Listing;
use crate::ui::python_panel::PanelAction;
use crate::ui::{Context, Control, Effect, Request, Signal};

impl DeckScreen {
    pub(super) fn handle(&mut self, message: Message, context: &mut Context) {
        let session = &mut self.session;
        match message {
            Message::Call(method) => {
                self.call(DeckCall::On(self.session.selected_pile(), method), context)
            }
            Message::ToggleAcesHigh => {
                self.call(DeckCall::AcesHigh(self.session.objects.aces == Aces::Low), context);
            }
            Message::OpenForm(CallForm::Deal) if !context.options.shows(Control::Deal) => {}
            Message::OpenForm(form) => {
                session.is_playing = false;
                self.resumes_deal = self.form == Some(CallForm::Deal) && form == CallForm::Hand;
                if form == CallForm::Deal {
                    self.arguments.choose_all_takers();
                }
                self.form = Some(form);
                self.form_problem = None;
            }
            Message::SetArgument(argument) => {
                self.arguments.set(argument);
                self.form_problem.take_if(|problem| *problem == t!(NoTakerChosen));
            }
            Message::Typing => self.form_problem = None,
            Message::SubmitForm => self.submit_form(context),
            Message::Select(pile) => {
                session.selected = pile.map(|pile| pile.min(session.objects.piles.len() - 1))
            }
            Message::Follow(how) => self.follow(how, context),
            Message::FollowTo(moves) => {
                session.is_playing = false;
                session.go_to(Some(moves));
            }
            Message::ClickedPast { forward } => context.request(Request::ClickedPast { forward }),
            Message::Undo => self.undo(context),
            Message::StartAgain if session.calls().is_empty() => {}
            Message::StartAgain => {
                let fresh = Session::new(session.seed, context.language);
                self.cleared = Some(std::mem::replace(session, fresh));
                context.effect(Effect::PushHistory);
            }
            Message::CopyTranscript => context.effect(Effect::Copy(session.transcript())),
            Message::GoOnInPython if !context.offers_listings() => {}
            Message::GoOnInPython => {
                let link = program::link(session, context);
                context.request(link.map_or_else(Request::Alert, Request::Open));
            }
            Message::Python(action) => {
                if action == PanelAction::Toggle {
                    session.excerpt.clear();
                }
                action.apply(self.listing(context), context);
            }
        }
    }

    pub(super) fn handle_signal(&mut self, signal: Signal, context: &mut Context) {
        match signal {
            Signal::WillDraw => self.session.translate(context.language),
            Signal::Timer if self.session.is_playing => self.follow_on(context),
            Signal::Pause => self.session.is_playing = false,
            Signal::CloseDialog | Signal::ClickedBesideDialog => self.form = None,
            _ => {}
        }
    }

    /// What the Python panel shows, if it is open.
    pub(super) fn listing(&self, context: &Context) -> Option<Listing> {
        context.shows_python().then(|| program::listing(&self.session, context))
    }

    fn call(&mut self, call: DeckCall, context: &mut Context) {
        self.session.is_playing = false;
        if let Err(problem) = self.session.run(&[call]) {
            context.request(Request::Alert(problem));
        }
        context.effect(Effect::Animate);
    }

    /// Undoes the latest call. If there is none, it undoes the latest Start again.
    fn undo(&mut self, context: &mut Context) {
        let mut calls = self.session.calls();
        if calls.pop().is_some() {
            self.session = Session::replay(self.session.seed, &calls, None, context.language);
        } else if let Some(cleared) = self.cleared.take() {
            self.session = cleared;
        }
        context.effect(Effect::Animate);
    }

    fn submit_form(&mut self, context: &mut Context) {
        let Some(form) = self.form else { return };
        let dealer = self.session.selected;
        let call = self.arguments.call(form, &self.session);
        self.form_problem = call.and_then(|call| self.session.run(&[call])).err();
        if self.form_problem.is_none() {
            self.form = None;
            if std::mem::take(&mut self.resumes_deal) {
                self.session.selected = dealer;
                self.form = Some(CallForm::Deal);
            }
            context.effect(Effect::Animate);
        }
    }

    fn follow(&mut self, how: Follow, context: &mut Context) {
        let session = &mut self.session;
        session.is_playing = how == Follow::Play && !session.is_playing;
        let moves = session.moves();
        match how {
            Follow::Start => session.go_to(Some(0)),
            Follow::End => session.go_to(Some(moves)),
            Follow::Back => session.go_to(Some(session.moves_shown().saturating_sub(1))),
            Follow::On if session.follow != Some(moves) => self.follow_on(context),
            Follow::Play if session.is_playing => {
                session.follow.take_if(|done| *done == moves);
                self.follow_on(context);
            }
            Follow::On | Follow::Play => {}
        }
    }

    /// One move on through the latest call, or to its start if it is not being followed yet.
    fn follow_on(&mut self, context: &mut Context) {
        self.session.go_to(Some(self.session.follow.map_or(0, |done| done + 1)));
        context.effect(Effect::Animate);
        if self.session.is_playing {
            context.effect(Effect::StartTimer(move_millis(context)));
        }
    }
}
