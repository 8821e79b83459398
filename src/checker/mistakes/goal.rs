//! The two tasks of the exercise.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// The required one: a single round.
    Round,
    /// The extra one: the whole game.
    Game,
}

impl Goal {
    pub fn other(self) -> Self {
        if self == Self::Round { Self::Game } else { Self::Round }
    }
}
