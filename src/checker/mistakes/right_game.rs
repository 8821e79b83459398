//! The right game, which the engine plays, and facts about it.

use std::iter;

use super::game_loop::{GameLoop, TurnCount};
use super::{GameState, Hands, LoopKind, Playthrough, PrintMode, TurnBudget};
use crate::cards::Chance;
use crate::games::war::{Card, Position, Rules};

/// The engine's turns, seen as a right program's lists. It is not a `War`, since that stops an
/// endless game at its first repeat, and a program plays on.
pub struct RightGame {
    position: Position,
    /// The classroom rules never draw from it.
    chance: Chance,
    loop_kind: LoopKind,
    count: TurnCount,
    /// The sizes of the hands when the round began. In a loop by turns, each turn is a round.
    sizes: [usize; 2],
    pairs_played: usize,
}

impl RightGame {
    /// The engine has room for twice `MAX_CARDS` in a hand, so the deal must have no more in all.
    pub fn new(loop_kind: LoopKind, deal: &Hands) -> Self {
        let cards = |seat: usize| -> Vec<Card> {
            deal[seat].iter().map(|&value| Card { value, copy: 0 }).collect()
        };
        let position = Position::new(&cards(0), &cards(1));
        Self {
            sizes: position.sizes(),
            position,
            chance: Chance::new(0),
            loop_kind,
            count: TurnCount::default(),
            pairs_played: 0,
        }
    }

    fn values(&self, seat: usize) -> impl Iterator<Item = u8> {
        self.position.hands[seat].cards().iter().map(|card| card.value)
    }
}

impl GameLoop for RightGame {
    fn play(&mut self) -> bool {
        let is_tie = self.top_cards_tie();
        self.position.turn(Rules::CLASSROOM, &mut self.chance, &mut drop);
        self.count.add(is_tie);
        match self.loop_kind {
            LoopKind::Turns => self.sizes = self.position.sizes(),
            LoopKind::Rounds => self.pairs_played += 1,
        }
        is_tie
    }

    fn end_round_if_due(&mut self, _was_tie: bool) -> bool {
        let is_due = self.sizes.contains(&self.pairs_played);
        if is_due {
            self.sizes = self.position.sizes();
            self.pairs_played = 0;
        }
        is_due
    }

    fn hands(&self) -> Hands {
        [0, 1].map(|seat| self.values(seat).collect())
    }

    fn holds(&self, hands: &Hands) -> bool {
        (0..2).all(|seat| {
            self.sizes[seat] == hands[seat].len()
                && self.values(seat).eq(hands[seat].iter().copied())
        })
    }

    fn sizes(&self) -> [usize; 2] {
        self.sizes
    }

    /// A round's winnings lie under the cards that it has not reached.
    fn new_lists(&mut self) -> Hands {
        [0, 1].map(|seat| self.values(seat).skip(self.sizes[seat] - self.pairs_played).collect())
    }

    fn count(&self) -> TurnCount {
        self.count
    }

    fn is_between_rounds(&self) -> bool {
        self.pairs_played == 0
    }

    fn top_cards_tie(&self) -> bool {
        self.values(0).next() == self.values(1).next()
    }

    fn is_over(&self) -> bool {
        Position::outcome_of(self.sizes).is_some()
    }

    fn has_raised(&self) -> bool {
        false
    }
}

/// What the right program prints, up to the engine's limit of turns.
pub fn right_states(deal: &Hands, mode: PrintMode) -> impl Iterator<Item = GameState> + use<> {
    let mut play = Playthrough::right(mode, deal);
    let mut budget = TurnBudget::new(u32::MAX);
    iter::from_fn(move || play.next_print(&mut budget).ok()?)
}

pub fn turns_of_first_round(deal: &Hands) -> u32 {
    deal[0].len().min(deal[1].len()) as u32
}

/// The turn of the first tie, if that comes no later than `last_turn`.
pub fn first_tie(deal: &Hands, last_turn: u32) -> Option<u32> {
    let mut states = right_states(deal, PrintMode::EACH_TURN).take(last_turn as usize);
    states.find(|state| state.had_tie).map(|state| state.turns)
}

pub fn never_ends(deal: &Hands, budget: &mut TurnBudget) -> bool {
    matches!(Playthrough::right(PrintMode::AT_END, deal).next_print(budget), Ok(None))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::super::RIGHT;
    use super::*;
    use crate::testing::seeded;

    /// The first states that are printed, each with what else a comparison asks, and whether the
    /// turns ran out.
    fn prints(mut play: Playthrough<impl GameLoop>) -> (Vec<(GameState, bool)>, bool) {
        let mut budget = TurnBudget::new(600);
        let next = || Some((play.next_print(&mut budget).ok()??, play.top_cards_tie()));
        (iter::from_fn(next).collect(), budget.ran_out())
    }

    fn assert_same_prints(deal: &Hands) {
        for mode in PrintMode::ALL {
            let imitation = Playthrough::new(&RIGHT, mode, deal);
            assert_eq!(prints(imitation), prints(Playthrough::right(mode, deal)));
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn an_imitation_without_a_mistake_prints_what_the_engine_does(
            deal in [vec(1..7u8, 0..12), vec(1..7u8, 0..12)],
        ) {
            assert_same_prints(&deal);
        }
    }

    #[test]
    fn an_endless_game_is_printed_past_its_first_repeat() {
        let deal = [vec![1, 1, 2, 5, 2, 5, 7], vec![3, 3, 4, 6, 4, 7, 6]];
        assert_same_prints(&deal);
        assert!(never_ends(&deal, &mut TurnBudget::new(1000)));
        assert!(right_states(&deal, PrintMode::EACH_TURN).nth(1000).is_some());
    }
}
