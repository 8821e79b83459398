//! How the play screen goes on with a visitor at the table: the others play, and wait for their pick.

use super::PlayScreen;
use super::game::TableGame;
use super::playback::{Playback, PlaybackGoal};
use super::table::Table;
use super::visitor::Visitor;
use crate::games::Seat;
use crate::setup::{LAST_STEP, Setup};
use crate::ui::{Context, Effect, Speed};

impl<G: TableGame> PlayScreen<G> {
    /// A visitor who sits down gets a new deal, because they have seen the cards of this one.
    /// The deal stays when they leave their seat.
    pub(super) fn take_seat(&mut self, seat: Option<Seat>, context: &mut Context) {
        let mut setup = self.table.setup.clone();
        let seat = seat.filter(|&seat| G::HAS_SEATS && seat < setup.names().len());
        if seat != self.table.seat() {
            if seat.is_some() {
                setup = setup.dealt_from(context.seed_other_than(setup.seed()));
            }
            self.playback = None;
            self.table = Table::new(setup, seat.map(Visitor::at));
            self.start_at_seat(context);
            context.effect(Effect::PushHistory);
        }
    }

    /// With a visitor, a new deal is on show for the time of a step and then plays by itself.
    pub(super) fn start_at_seat(&mut self, context: &mut Context) {
        if self.table.visitor.is_none() || !self.table.is_at_deal() {
            return;
        }
        let until = self.table.last_step();
        if context.options.speed == Speed::Instant {
            return self.jump(until);
        }
        self.playback = Some(Playback { goal: PlaybackGoal::Round, until, played: 0 });
        context.effect(Effect::StartTimer(self.step_millis(context)));
    }

    /// A place that the hand does not have changes nothing.
    pub(super) fn pick(&mut self, place: usize, context: &mut Context) {
        if self.table.offered_choice().is_some_and(|choice| place < choice.cards) {
            self.table.pick(place);
            self.play(PlaybackGoal::Round, self.table.last_step(), context);
        }
    }

    /// Takes the last card on the visitor's go, and otherwise plays up to their next one.
    pub(super) fn play_at_seat(&mut self, context: &mut Context) {
        match self.table.offered_choice() {
            Some(choice) => self.pick(choice.cards - 1, context),
            None => self.play(PlaybackGoal::Round, self.table.last_step(), context),
        }
    }

    /// A step forward does not pause the other players. If the game waits for the visitor, it takes the last card.
    pub(super) fn step_at_seat(&mut self, context: &mut Context) {
        if self.playback.is_some() {
            self.play_on(context);
        } else if self.table.awaits_pick() {
            self.play_at_seat(context);
        } else {
            self.step(context);
        }
    }

    /// Goes at once to where a playback would stop.
    pub(super) fn finish(&mut self, goal: PlaybackGoal, until: u32) {
        self.jump(until);
        while goal == PlaybackGoal::End && self.table.pick_last_if_awaited() {
            self.jump(LAST_STEP);
        }
    }
}
