//! A game that can be wound to any step, by replaying it from the nearest checkpoint.

use std::ops::RangeInclusive;

use crate::games::{Game, Outcome};

const CHECKPOINT_EVERY: u32 = 4096;
/// More marks than this would be a smear on the slider.
const MAX_MARKS: usize = 48;

/// The shape of a whole game.
#[derive(Debug, Default)]
pub struct GameOutline {
    pub steps: u32,
    pub outcome: Option<Outcome>,
    /// Steps that end a round; of a long game, an even selection.
    pub round_ends: Vec<u32>,
    /// Steps with a tie, selected likewise.
    pub ties: Vec<u32>,
}

pub struct Replay<G: Game> {
    checkpoints: Vec<G>,
    pub outline: GameOutline,
    pub game: G,
    /// What happened in the step that led to `game`.
    pub events: Vec<G::Event>,
}

impl<G: Game> Replay<G> {
    /// Plays the game through once, or until it `waits` for the visitor, and leaves it at the deal.
    pub fn new(start: G, is_tie: fn(G::Event) -> bool, waits: fn(&G) -> bool) -> Self {
        let mut game = start.clone();
        let mut checkpoints = vec![start.clone()];
        let mut outline = GameOutline::default();
        while game.outcome().is_none() && !waits(&game) {
            let mut tied = false;
            game.step_with(|event| tied |= is_tie(event));
            outline.steps = game.steps();
            outline.ties.extend(tied.then_some(outline.steps));
            outline.round_ends.extend(game.between_rounds().then_some(outline.steps));
            if outline.steps.is_multiple_of(CHECKPOINT_EVERY) {
                checkpoints.push(game.clone());
            }
        }
        outline.outcome = game.outcome();
        for marks in [&mut outline.ties, &mut outline.round_ends] {
            let stride = marks.len().div_ceil(MAX_MARKS).max(1);
            *marks = marks.iter().copied().step_by(stride).collect();
        }
        Self { checkpoints, outline, game: start, events: Vec::new() }
    }

    pub fn start(&self) -> &G {
        &self.checkpoints[0]
    }

    pub fn seek(&mut self, step: u32) {
        (self.game, self.events) = self.at(step);
    }

    /// The game at a step, with that step's events.
    pub fn at(&self, step: u32) -> (G, Vec<G::Event>) {
        let Some(before) = step.checked_sub(1) else { return (self.start().clone(), Vec::new()) };
        let nearest = (before / CHECKPOINT_EVERY) as usize;
        let mut game = self.checkpoints[nearest.min(self.checkpoints.len() - 1)].clone();
        while game.steps() < before && game.outcome().is_none() {
            game.step_with(drop);
        }
        let events = game.step();
        (game, events)
    }

    /// Calls `visit` at each of the steps, which must lie within the game.
    pub fn visit(&self, steps: RangeInclusive<u32>, mut visit: impl FnMut(&G, &[G::Event])) {
        let (mut game, mut events) = self.at(*steps.start());
        for _ in steps {
            visit(&game, &events);
            events = game.step();
        }
    }

    /// The step at which the current or coming round ends.
    pub fn next_boundary(&self) -> u32 {
        let mut game = self.game.clone();
        game.play_round();
        game.steps()
    }
}

#[cfg(test)]
mod tests {
    use crate::games::war::{Pickup, Rules, War};

    use super::*;

    #[test]
    fn seeking_gives_what_stepping_gives_on_both_sides_of_a_checkpoint() {
        let rules = Rules { pickup: Pickup::Shuffle, ..Rules::ORDINARY };
        let mut game = War::deal("208x1".parse().unwrap(), rules, 2);
        let replay = Replay::new(game.clone(), |_| false, |_| false);
        let outline = &replay.outline;
        assert!(outline.steps > CHECKPOINT_EVERY + 2 && outline.round_ends.len() <= MAX_MARKS);
        for step in 1..=outline.steps {
            let events = game.step();
            if step == outline.steps || (step + 2) % CHECKPOINT_EVERY < 5 {
                let (sought, sought_events) = replay.at(step);
                assert_eq!((sought.hands(), sought_events), (game.hands(), events), "step {step}");
            }
        }
    }
}
