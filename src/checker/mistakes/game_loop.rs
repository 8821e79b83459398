//! What a playthrough needs to know of a program's loop, whether that is right or mistaken.

use crate::games::war::Hands;

/// The loop of a program of War, without its `print`.
pub trait GameLoop {
    /// Runs the loop's body once, and says whether that ended with a tie.
    fn play(&mut self) -> bool;

    /// In a loop by rounds, makes the new hands if the round is over, and says whether it was.
    fn end_round_if_due(&mut self, was_tie: bool) -> bool;

    /// The hands, which may be asked for only between rounds.
    fn hands(&self) -> Hands;

    /// Whether these are the hands.
    fn holds(&self, hands: &Hands) -> bool;

    /// The sizes of the hands. A loop by rounds leaves them as they are until the round ends.
    fn sizes(&self) -> [usize; 2];

    /// The lists in which a loop by rounds collects the winnings.
    fn new_lists(&mut self) -> Hands;

    fn count(&self) -> TurnCount;

    /// A loop by turns is always between rounds.
    fn is_between_rounds(&self) -> bool;

    fn top_cards_tie(&self) -> bool;

    fn is_over(&self) -> bool;

    /// Whether the program has looked at the top card of an empty hand.
    fn has_raised(&self) -> bool;
}

/// The turns that have been played.
#[derive(Clone, Copy, Default)]
pub struct TurnCount {
    pub turns: u32,
    pub had_tie: bool,
}

impl TurnCount {
    pub fn add(&mut self, is_tie: bool) {
        self.turns += 1;
        self.had_tie |= is_tie;
    }
}
