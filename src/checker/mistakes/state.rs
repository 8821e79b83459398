//! A moment of a game.

use crate::games::war::Hands;

/// How far a game has come at a moment when the program prints.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameState {
    /// What the program prints here.
    pub hands: Hands,
    /// The sizes of the whole hands, which the new lists of a round do not show.
    pub sizes: [usize; 2],
    pub turns: u32,
    pub had_tie: bool,
    /// The rounds that are complete, in a program that plays by rounds.
    pub rounds: u32,
    pub is_mid_round: bool,
    pub is_over: bool,
}

impl GameState {
    pub fn dealt(deal: &Hands) -> Self {
        Self {
            hands: deal.clone(),
            sizes: deal.each_ref().map(Vec::len),
            is_over: deal.iter().any(Vec::is_empty),
            ..Self::default()
        }
    }
}
