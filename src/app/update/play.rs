//! Moving through the game on the table.

use crate::app::link::{END, GameKind, Setup, Speed};
use crate::app::play::{Goal, Playback};
use crate::app::{Effect, Model};

impl Model {
    pub(super) fn deal(&mut self) {
        let seed = self.fresh_seed();
        self.set_table(Setup { seed, hands: None, ..self.table.setup.clone() });
        self.push_history();
    }

    pub(super) fn play_round(&mut self) {
        self.play(Goal::Round, self.table.next_boundary());
    }

    pub(super) fn play_to_end(&mut self) {
        self.play(Goal::End, self.table.outline.steps);
    }

    fn play(&mut self, goal: Goal, until: u32) {
        if self.options.speed == Speed::Instant {
            return self.jump(until);
        }
        match &mut self.playback {
            // The step on show keeps its time, however often the buttons are pressed.
            Some(playback) if playback.goal == goal => {}
            Some(playback) => *playback = Playback { goal, until, played: 1 },
            None if self.table.outcome().is_some() => {}
            None => {
                self.playback = Some(Playback { goal, until, played: 0 });
                self.play_on();
            }
        }
    }

    pub(super) fn play_on(&mut self) {
        let Some(playback) = &mut self.playback else { return };
        playback.played += 1;
        let until = playback.until;
        if self.options.speed == Speed::Instant {
            return self.jump(until);
        }
        self.advance();
        if self.table.step() >= until {
            self.playback = None;
        } else {
            self.effects.push(Effect::Wake(self.step_millis()));
        }
    }

    pub(super) fn step(&mut self) {
        self.playback = None;
        if self.table.outcome().is_some() {
            return;
        }
        if self.options.predict && self.table.setup.game == GameKind::War && !self.table.turned_up {
            self.table.turned_up = true;
            self.effects.push(Effect::Animate);
        } else {
            self.advance();
        }
    }

    pub(super) fn back(&mut self) {
        let steps = u32::from(!self.table.turned_up);
        self.jump(self.table.step().saturating_sub(steps));
    }

    /// To the result of what is playing, and otherwise of the game.
    pub(super) fn skip(&mut self) {
        self.jump(self.playback.map_or(END, |playback| playback.until));
    }

    pub(in crate::app) fn jump(&mut self, step: u32) {
        self.playback = None;
        self.table.seek(step);
    }

    fn advance(&mut self) {
        self.table.seek(self.table.step() + 1);
        self.effects.push(Effect::Animate);
    }
}
