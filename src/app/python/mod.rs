//! The lessons' Python: the programs of `python/`, filled in with the game on the table.

mod classes;
mod listing;
pub mod literal;
#[cfg(test)]
mod tests;
mod war;

pub use listing::{Listing, Program, Sources};

use super::Model;
use super::link::{Control, View};
use super::play::Replay;

impl Model {
    /// A homework page may have hidden the programs, or left them out of its file.
    pub fn has_python(&self) -> bool {
        self.options.shows(Control::Python) && !self.around.programs.is_empty()
    }

    fn shows_python(&self) -> bool {
        self.options.code && self.has_python()
    }

    /// The program that stands beside the table of War, if one does.
    pub fn war_program(&self) -> Option<Program> {
        let Replay::War(timeline) = &self.table.replay else { return None };
        self.shows_python().then(|| war::program(self, timeline))
    }

    /// What the Python panel shows, if it is open.
    pub fn listing(&self) -> Option<Listing> {
        if !self.shows_python() {
            return None;
        }
        Some(match (self.options.view, &self.table.replay) {
            (View::Play, Replay::War(timeline)) => war::listing(self, timeline),
            (View::Play, Replay::OldMaid(timeline)) => classes::of_old_maid(self, timeline),
            (View::Deck, _) => classes::of_bench(self),
            (View::Check | View::Lab, _) => return None,
        })
    }
}
