//! Sharing out the units of a run, and playing them against the clock.

use std::ops::Range;

use kibitz::lab::{Player, Tally};

use super::Question;
use crate::app::link::Link;

/// The units that nobody is playing yet.
pub struct Pool {
    ranges: Vec<Range<u32>>,
    all: u32,
}

impl Pool {
    pub fn new(units: Range<u32>) -> Self {
        Self { all: units.len() as u32, ranges: vec![units] }
    }

    /// Shares shrink towards the end, so that all `workers` finish together.
    pub fn take(&mut self, workers: usize) -> Option<Range<u32>> {
        let left: u32 = self.ranges.iter().map(|range| range.len() as u32).sum();
        let share = ((left / 4).max(self.all / 40) / workers as u32).max(1);
        let Range { start, end } = self.ranges.pop()?;
        let cut = end.min(start + share);
        self.put_back(cut..end);
        Some(start..cut)
    }

    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty()
    }

    pub fn put_back(&mut self, units: Range<u32>) {
        if !units.is_empty() {
            self.ranges.push(units);
        }
    }
}

/// Where units are played: in a worker, or on the page. It keeps the player of the latest question.
#[derive(Default)]
pub struct Desk {
    player: Option<(String, Player)>,
}

impl Desk {
    /// A browser optimises wasm only after it has run for a while. This gets that done before the
    /// first real run; its figures are thrown away.
    pub fn warm_up(&mut self, now: &dyn Fn() -> f64) {
        for (link, mut units) in [("deck=standard&tie=war", 0..10_000), ("games=all", 0..500)] {
            self.play(link, &mut units, 25.0, now);
        }
        self.player = None;
    }

    /// Plays units of the question in `link` for about `millis`, and leaves the others in `units`.
    pub fn play(
        &mut self,
        link: &str,
        units: &mut Range<u32>,
        millis: f64,
        now: &dyn Fn() -> f64,
    ) -> Tally {
        if self.player.as_ref().is_none_or(|(known, _)| known != link) {
            let experiment = Question::of(Link::parse(link, 0).0).experiment().ok();
            self.player = experiment.map(|experiment| (link.into(), Player::new(experiment)));
        }
        let (mut tally, mut batch) = (Tally::default(), 1);
        let (started, mut latest) = (now(), now());
        while let Some((_, player)) = self.player.as_mut().filter(|_| units.start < units.end) {
            let cut = units.end.min(units.start + batch);
            player.play(units.start..cut, &mut tally);
            units.start = cut;
            let before = std::mem::replace(&mut latest, now());
            if latest - started >= millis {
                break;
            }
            // A game may take a millionth of a second or a tenth, and reading the clock is not free.
            if latest - before < 1.0 {
                batch = (2 * batch).min(1 << 12);
            }
        }
        tally
    }
}
