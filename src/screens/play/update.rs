//! How each message changes the play screen.

use super::PlayScreen;
use super::game::TableGame;
use super::message::Message;
use super::playback::{Playback, PlaybackGoal};
use super::predict::Answer;
use super::table::Table;
use super::visitor::Visitor;
use crate::listings::Listing;
use crate::setup::{LAST_STEP, Setup};
use crate::ui::{Context, Effect, Request, Signal, Speed};

/// The rest of a long printout is drawn after this delay, so that dragging the timeline stays quick.
const REST_OF_PRINTOUT_MILLIS: u32 = 150;

impl<G: TableGame> PlayScreen<G> {
    pub(super) fn handle(&mut self, message: Message<G>, context: &mut Context) {
        match message {
            Message::Deal => {
                let seed = context.seed_other_than(self.table.setup.seed());
                self.change_setup(self.table.setup.dealt_from(seed), context);
            }
            Message::PlayRound if self.table.visitor.is_some() => self.play_at_seat(context),
            Message::PlayRound => {
                self.play(PlaybackGoal::Round, self.table.replay.next_boundary(), context)
            }
            Message::PlayToEnd => self.play(PlaybackGoal::End, LAST_STEP, context),
            Message::ClickerForward if self.table.outcome().is_some() => {
                context.request(Request::ClickedPast { forward: true });
            }
            Message::ClickerBack if self.table.is_at_deal() => {
                context.request(Request::ClickedPast { forward: false });
            }
            Message::Step | Message::ClickerForward if self.table.visitor.is_some() => {
                self.step_at_seat(context);
            }
            Message::Step | Message::ClickerForward => self.step(context),
            Message::Back | Message::ClickerBack => self.back(),
            Message::Pause => self.playback = None,
            Message::Skip => match self.playback {
                Some(Playback { goal, until, .. }) => self.finish(goal, until),
                None => self.jump(LAST_STEP),
            },
            Message::Seek(step) => self.jump(step),
            Message::SetSpeed(speed) => context.options.speed = speed,
            Message::SetMethod(method) => context.options.method = method,
            Message::TogglePredict => {
                context.options.predict ^= true;
                self.table.reveals = 0;
            }
            Message::Guess(place) => {
                if let Some(guess) = G::guesses(&self.table).into_iter().nth(place) {
                    self.step(context);
                    self.table.answer = Some(Answer { place, guess });
                }
            }
            Message::TakeSeat(seat) => self.take_seat(seat, context),
            Message::Pick(place) => self.pick(place, context),
            Message::ToggleAllCards => self.table.shows_all ^= true,
            Message::ToggleOutput => context.options.output ^= true,
            Message::CopyOutput => {
                self.printout.refresh(&self.table, context);
                context.effect(Effect::Copy(self.printout.text()));
            }
            Message::Python(action) => action.apply(self.listing(context), context),
            Message::Open(dialog) => self.open_dialog(dialog, context),
            Message::OpenExample(example) => context.request(Request::OpenGame(example.link)),
            Message::Edit(parameter, text) => self.edit(parameter, text, context),
            Message::Typing(parameter, text) => self.draft.set_text(parameter, text, false),
            Message::Form(action) => self.act_on_form(action, context),
            Message::BringBack => self.bring_back(),
            Message::Apply => self.apply_draft(context),
        }
    }

    pub(super) fn handle_signal(&mut self, signal: Signal, context: &mut Context) {
        self.table.is_playing = self.playback.is_some();
        match signal {
            Signal::WillDraw if context.options.output => {
                self.printout.refresh(&self.table, context);
                if self.printout.is_partial && self.playback.is_none() {
                    context.effect(Effect::StartTimer(REST_OF_PRINTOUT_MILLIS));
                }
            }
            Signal::Timer => self.play_on(context),
            Signal::Pause => self.playback = None,
            Signal::CloseDialog => self.close_dialog(),
            Signal::ClickedBesideDialog => self.close_unless_edited(),
            _ => {}
        }
    }

    /// What the Python panel shows, if it is open.
    pub(super) fn listing(&self, context: &Context) -> Option<Listing> {
        (context.shows_python() && self.table.visitor.is_none())
            .then(|| G::listing(&self.table, context))
    }

    pub(super) fn step_millis(&self, context: &Context) -> u32 {
        let speed = context.options.speed;
        self.playback.map_or(speed.step_millis(), |playback| playback.step_millis(speed))
    }

    /// If only the names have changed, the game stays at its step.
    pub(super) fn set_table(&mut self, setup: G::Setup) {
        let old = &self.table.setup;
        if setup.anonymous() == old.anonymous() {
            self.table.setup = setup;
            return;
        }
        if G::loses_own_deal(old, &setup) {
            self.replaced_own_deal = Some(old.clone());
        }
        self.playback = None;
        // A visitor whose seat has gone moves to the last one.
        let seat = self.table.seat().map(|seat| seat.min(setup.names().len() - 1));
        self.table = Table::new(setup, seat.map(Visitor::at));
    }

    pub(super) fn jump(&mut self, step: u32) {
        self.playback = None;
        self.table.seek(step);
    }

    pub(super) fn change_setup(&mut self, setup: G::Setup, context: &mut Context) {
        if setup != self.table.setup {
            self.set_table(setup);
            self.start_at_seat(context);
            context.effect(Effect::PushHistory);
        }
    }

    pub(super) fn play(&mut self, goal: PlaybackGoal, until: u32, context: &mut Context) {
        if context.options.speed == Speed::Instant {
            return self.finish(goal, until);
        }
        match &mut self.playback {
            // Pressing the buttons again does not shorten the time for which the current step is shown.
            Some(playback) if playback.goal == goal => {}
            Some(playback) => *playback = Playback { goal, until, played: 1 },
            None if self.table.outcome().is_some() => {}
            None => {
                self.playback = Some(Playback { goal, until, played: 0 });
                self.play_on(context);
            }
        }
    }

    pub(super) fn play_on(&mut self, context: &mut Context) {
        let Some(playback) = &mut self.playback else { return };
        playback.played += 1;
        let Playback { goal, until, .. } = *playback;
        if context.options.speed == Speed::Instant {
            return self.finish(goal, until);
        }
        if goal == PlaybackGoal::End {
            self.table.pick_last_if_awaited();
        }
        self.advance(context);
        if self.table.step() >= until || self.table.outcome().is_some() {
            self.playback = None;
        } else {
            context.effect(Effect::StartTimer(self.step_millis(context)));
        }
    }

    pub(super) fn step(&mut self, context: &mut Context) {
        self.playback = None;
        if self.table.outcome().is_some() {
            return;
        }
        let reveals =
            self.table.next_events().into_iter().filter(|&event| G::is_reveal(event)).count();
        if context.options.predict && self.table.reveals < reveals {
            self.table.reveals += 1;
            self.table.answer = None;
            context.effect(Effect::Animate);
        } else {
            self.advance(context);
        }
    }

    fn back(&mut self) {
        if self.table.is_predicting() {
            self.table.reveals -= 1;
            self.table.answer = None;
        } else {
            self.jump(self.table.step().saturating_sub(1));
        }
    }

    fn advance(&mut self, context: &mut Context) {
        self.table.seek(self.table.step() + 1);
        context.effect(Effect::Animate);
    }
}
