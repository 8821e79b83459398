//! The pace of a game that plays by itself.

use crate::ui::Speed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackGoal {
    Round,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Playback {
    pub goal: PlaybackGoal,
    /// The step to stop at.
    pub until: u32,
    pub played: u32,
}

impl Playback {
    /// How long the latest step stays on show; 0 stands for one frame.
    pub fn step_millis(&self, speed: Speed) -> u32 {
        match self.goal {
            PlaybackGoal::Round => speed.step_millis(),
            PlaybackGoal::End => speed.quickened_millis(self.played),
        }
    }
}
