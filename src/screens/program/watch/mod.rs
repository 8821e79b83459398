//! Going through a recorded run, and drawing it.

mod cards;
mod drawing;
mod narration;
mod output;
mod stack;
mod terminal;

pub use self::drawing::view;
pub use self::narration::narration;
use super::message::Move;
use crate::listings::literal::HAND_VARIABLES;
use crate::python::Failure;
use crate::python::trace::{Moment, Trace};
use crate::ui::timeline::Slider;
use crate::ui::{Assets, Context, Effect, Speed};

pub const ASSETS: Assets = Assets {
    markup: &[include_str!("watch.html")],
    styles: &[include_str!("watch.css"), include_str!("cards.css"), include_str!("output.css")],
};

/// Even a program that deals card by card has dealt by then.
const LATEST_DEAL: u32 = 300;
/// After this many frames Play to end takes ever more lines at once, as a run can have 100,000.
const SINGLE_STEPS: u32 = 60;

pub struct Watch {
    pub trace: Trace,
    step: u32,
    /// How many times Play to end has gone on, while it plays.
    played: Option<u32>,
}

impl Watch {
    pub fn new(trace: Trace) -> Self {
        Self { trace, step: 0, played: None }
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn slider(&self) -> Slider {
        Slider { step: self.step, steps: self.trace.steps() }
    }

    pub fn moment(&self) -> Moment<'_> {
        self.trace.at(self.step)
    }

    pub fn is_at_end(&self) -> bool {
        self.step == self.trace.steps()
    }

    pub fn is_playing(&self) -> bool {
        self.played.is_some()
    }

    /// Why the program has stopped, once the step has come that far.
    pub fn failure_here(&self) -> Option<&Failure> {
        self.trace.failure().filter(|_| self.is_at_end())
    }

    pub fn step_millis(&self, speed: Speed) -> u32 {
        self.played.map_or(speed.step_millis(), |played| speed.quickened_millis(played))
    }

    pub fn pause(&mut self) {
        self.played = None;
    }

    pub fn seek(&mut self, step: u32) {
        self.pause();
        self.step = step.min(self.trace.steps());
    }

    pub fn make_move(&mut self, wanted: Move, context: &mut Context) {
        if self.is_at_end() && matches!(wanted, Move::OneLine | Move::PlayToEnd) {
            self.seek(0);
        }
        match wanted {
            Move::Seek(step) => self.seek(step),
            Move::Back => self.seek(self.step.saturating_sub(1)),
            Move::OneLine | Move::Forward => {
                if !self.is_at_end() {
                    context.effect(Effect::Animate);
                }
                self.seek(self.step + 1);
            }
            Move::Over => {
                let next = self.trace.step_over(self.step);
                // A card names only the place that it had one step earlier.
                if next == self.step + 1 {
                    context.effect(Effect::Animate);
                }
                self.seek(next);
            }
            // The step on show keeps its time, however often the button is pressed.
            Move::PlayToEnd if self.is_playing() => {}
            Move::PlayToEnd => {
                self.played = Some(0);
                self.play_on(context);
            }
            Move::ToDeal => self.seek(self.step_of_deal().unwrap_or(0)),
        }
    }

    pub fn play_on(&mut self, context: &mut Context) {
        let Some(played) = self.played.map(|played| played + 1) else { return };
        let speed = context.options.speed;
        if speed == Speed::Instant {
            return self.seek(self.trace.steps());
        }
        let hurry = played.saturating_sub(SINGLE_STEPS) / 8;
        self.seek(self.step + 1 + hurry * hurry);
        if hurry == 0 {
            context.effect(Effect::Animate);
        }
        if !self.is_at_end() {
            self.played = Some(played);
            context.effect(Effect::StartTimer(self.step_millis(speed)));
        }
    }

    fn step_of_deal(&self) -> Option<u32> {
        (1..=self.trace.steps().min(LATEST_DEAL)).find(|&step| {
            let lists = self.trace.at(step).lists;
            let holds_cards = |hand: &&str| {
                lists
                    .iter()
                    .any(|list| list.length > 0 && list.names.iter().any(|name| name == hand))
            };
            HAND_VARIABLES.iter().all(holds_cards)
        })
    }
}
