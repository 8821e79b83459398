//! The play view's state: a game, the step that it stands at, and what is said of it.

mod examples;
pub mod narration;
mod playback;
pub mod printout;
mod table;
mod timeline;
mod turn;

pub use examples::EXAMPLES;
pub use playback::{Goal, Playback};
pub use table::{Replay, Table};
pub use timeline::Timeline;
pub use turn::{Go, Turn};
