//! The games, behind one trait.

pub mod old_maid;
pub mod war;

use std::fmt;

/// A game that is still going after this many steps is [`Outcome::Unfinished`].
pub const STEP_LIMIT: u32 = 1_000_000;

/// A player's place at the table, counted from 0.
pub type Seat = usize;

/// How a game ended. It prints as `win-0`, `loser-2`, `draw`, `endless` or `unfinished`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This seat won at War.
    Win(Seat),
    /// This seat was left with the odd card in Old Maid.
    Loser(Seat),
    /// Nobody won.
    Draw,
    /// A position came up for the second time, so play would go on for ever.
    Endless {
        /// The steps from one showing of that position to the next.
        period: u32,
    },
    /// Play stopped at [`STEP_LIMIT`].
    Unfinished,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Win(seat) => write!(f, "win-{seat}"),
            Self::Loser(seat) => write!(f, "loser-{seat}"),
            Self::Draw => f.write_str("draw"),
            Self::Endless { .. } => f.write_str("endless"),
            Self::Unfinished => f.write_str("unfinished"),
        }
    }
}

/// A game that is played in steps, which make up rounds. A clone plays on exactly as the original.
pub trait Game: Clone {
    /// What the players hold.
    type Card: Copy;
    /// One thing that happened in a step.
    type Event: Copy;

    /// Plays one step and reports its events in order. Does nothing once the game is over.
    fn step_with(&mut self, report: impl FnMut(Self::Event));

    /// Each seat's cards in list order.
    fn hands(&self) -> Vec<Vec<Self::Card>>;

    /// The cards that have left the hands for good, oldest first.
    fn out_of_play(&self) -> &[Self::Card];

    /// The steps played so far.
    fn steps(&self) -> u32;

    /// The round of the latest step, counted from 1; 0 at the deal.
    fn round(&self) -> u32;

    /// Whether no round is under way: at the deal, after a round's last step, and at the end.
    fn between_rounds(&self) -> bool;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Plays one step and returns its events: none, once the game is over.
    fn step(&mut self) -> Vec<Self::Event> {
        let mut events = Vec::new();
        self.step_with(|event| events.push(event));
        events
    }

    /// Plays to the next boundary between rounds.
    fn play_round(&mut self) {
        self.step_with(drop);
        while !self.between_rounds() {
            self.step_with(drop);
        }
    }

    /// Plays to the end, which comes within [`STEP_LIMIT`] steps.
    fn play_to_end(&mut self) -> Outcome {
        loop {
            match self.outcome() {
                Some(outcome) => return outcome,
                None => self.step_with(drop),
            }
        }
    }
}
