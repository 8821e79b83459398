//! Going through a recorded run, and drawing it.

mod cards;
mod drawing;
mod narration;
mod output;
mod rows;
mod stack;
mod terminal;

pub use self::drawing::view;
pub use self::narration::narration;
use super::message::Move;
use crate::listings::literal::HAND_VARIABLES;
use crate::python::Failure;
use crate::python::trace::{Moment, Recording, Stop, Trace, Wants};
use crate::ui::timeline::Slider;
use crate::ui::{Assets, Context, Effect, Speed};

pub const ASSETS: Assets = Assets {
    markup: &[include_str!("watch.html")],
    styles: &[
        include_str!("watch.css"),
        include_str!("rows.css"),
        include_str!("cards.css"),
        include_str!("output.css"),
    ],
};

/// Even a program that deals card by card has dealt by then.
const LATEST_DEAL: u32 = 300;
/// After this many frames Play to end takes ever more lines at once, as a run can have 100,000.
const SINGLE_STEPS: u32 = 60;

pub struct Watch {
    pub trace: Trace,
    /// What the trace was made from.
    pub recording: Recording,
    step: u32,
    /// How many times Play to end has gone on, while it plays.
    played: Option<u32>,
}

impl Watch {
    pub fn new(trace: Trace, recording: Recording) -> Self {
        Self { trace, recording, step: 0, played: None }
    }

    /// Takes the rest of the run. Someone who is looking at an earlier step while the program runs
    /// on stays there, and anyone else goes to the end.
    pub fn go_on_with(&mut self, rest: Trace, recording: Recording) {
        let follows = self.is_at_end() || recording != self.recording;
        self.trace.go_on_with(rest);
        self.recording = recording;
        self.step = if follows { self.trace.steps() } else { self.step.min(self.trace.steps()) };
    }

    /// The stop from which the run goes on if something is typed now.
    pub fn stop_for_typing(&self) -> Option<&Stop> {
        self.trace.stop_for_typing(self.step)
    }

    pub fn typed_at(&self, stop: &Stop) -> Option<&String> {
        match stop.place.wants {
            Wants::Answer => self.recording.answers.get(stop.place.answers),
            Wants::Line | Wants::MoreLines => self.recording.lines.get(stop.place.lines),
            Wants::Time => None,
        }
    }

    /// Undoes the last answer or line, and gives its text.
    pub fn take_back(&mut self) -> Option<String> {
        let mut stops = self.trace.stops().iter().rev();
        let (stop, typed) =
            stops.find_map(|stop| Some((stop.clone(), self.typed_at(stop)?.clone())))?;
        self.trace.go_back_to(&stop);
        self.recording.go_back_to(&stop);
        self.seek(stop.step);
        Some(typed)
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

    /// Why the program has stopped, if it has at this step.
    pub fn failure_here(&self) -> Option<&Failure> {
        self.trace.failure_at(self.step)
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
