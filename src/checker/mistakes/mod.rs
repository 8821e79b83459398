//! Plays War as a student's program does, rightly or wrongly, and gives what that program prints.
//!
//! Nothing here knows about text, so it can be compared with any account of a program's results.

mod behaviour;
mod budget;
mod game_loop;
mod goal;
mod imitation;
mod playthrough;
mod print_mode;
mod right_game;
mod state;
mod table;

pub use behaviour::{Behaviour, LoopKind, RIGHT};
pub use budget::{OutOfTurns, TurnBudget};
pub use game_loop::GameLoop;
pub use goal::Goal;
pub use playthrough::Playthrough;
pub use print_mode::{Pace, PrintMode, Silence};
pub use right_game::{first_tie, never_ends, right_states, turns_of_first_round};
pub use state::GameState;
#[cfg(test)]
pub use table::mistake_names;
pub use table::{MISTAKES, Mistake};

pub(crate) use crate::games::war::Hands;
