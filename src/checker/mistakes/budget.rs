//! Bounds the time that one check spends playing.

use crate::games::STEP_LIMIT;

/// A game was given up, because the budget is spent or the game has met the engine's limit.
pub struct OutOfTurns;

/// The turns that several games may play between them.
pub struct TurnBudget {
    turns_left: u32,
    ran_out: bool,
}

impl TurnBudget {
    /// Making the new lists of a round takes about as long as this many turns.
    const COST_OF_ROUND: u32 = 4;

    pub fn new(turns: u32) -> Self {
        Self { turns_left: turns, ran_out: false }
    }

    /// Whether any game was given up.
    pub fn ran_out(&self) -> bool {
        self.ran_out
    }

    pub(super) fn spend_turn(&mut self, turns_of_game: u32) -> Result<(), OutOfTurns> {
        if self.turns_left == 0 || turns_of_game >= STEP_LIMIT {
            self.ran_out = true;
            return Err(OutOfTurns);
        }
        self.turns_left -= 1;
        Ok(())
    }

    pub(super) fn spend_round(&mut self) {
        self.turns_left = self.turns_left.saturating_sub(Self::COST_OF_ROUND);
    }
}

#[cfg(test)]
mod tests {
    use super::{STEP_LIMIT, TurnBudget};

    #[test]
    fn a_game_is_given_up_when_the_turns_are_spent_or_at_the_limit() {
        let mut budget = TurnBudget::new(1);
        assert!(budget.spend_turn(0).is_ok() && !budget.ran_out());
        assert!(budget.spend_turn(1).is_err() && budget.ran_out());

        let mut budget = TurnBudget::new(1);
        assert!(budget.spend_turn(STEP_LIMIT).is_err() && budget.ran_out());
    }
}
