//! What a program with a given behaviour does with a deal.

use super::deals::MAX_TURNS;
use super::run::MAX_ITEMS;
use crate::checker::mistakes::{
    Behaviour, Goal, Hands, LoopKind, Playthrough, PrintMode, TurnBudget,
};

#[derive(PartialEq)]
pub enum Prediction {
    Ends(Hands),
    /// Its hands are these, with each two cards in a list of their own.
    EndsNested(Hands),
    /// It raises an `IndexError` in the middle of a game.
    Raises,
    /// It reaches these hands, and then takes a card from the empty one.
    PlaysOn(Hands),
    /// It takes more turns than any right game, and may never end.
    TooLong,
    /// It stays at one position for ever.
    Stuck,
    Unknown,
}

pub fn predict(behaviour: &Behaviour, loop_kind: LoopKind, task: Goal, deal: &Hands) -> Prediction {
    if behaviour.nests {
        let (hands, _) = play(behaviour, loop_kind, Goal::Round, deal);
        // A second round would compare lists with each other.
        let ends = task == Goal::Round || hands.iter().any(Vec::is_empty);
        return if ends { Prediction::EndsNested(hands) } else { Prediction::Unknown };
    }
    match play(behaviour, loop_kind, task, deal) {
        (_, Some(stop)) => stop,
        // No more than this is read of a list.
        (hands, None) if hands.iter().any(|hand| hand.len() > MAX_ITEMS) => Prediction::Unknown,
        (hands, None) if behaviour.raises_at_end => Prediction::PlaysOn(hands),
        (hands, None) => Prediction::Ends(hands),
    }
}

/// The last hands, and what has kept the program from its end.
fn play(
    behaviour: &Behaviour,
    loop_kind: LoopKind,
    task: Goal,
    deal: &Hands,
) -> (Hands, Option<Prediction>) {
    let (mode, prints_in_round) = match loop_kind {
        LoopKind::Turns => (PrintMode::EACH_TURN, deal[0].len()),
        LoopKind::Rounds => (PrintMode::EACH_ROUND, 1),
    };
    let mut game = Playthrough::new(behaviour, mode, deal);
    let mut budget = TurnBudget::new(u32::MAX);
    let mut hands = deal.clone();
    for prints in 1.. {
        let Ok(Some(state)) = game.next_print(&mut budget) else { break };
        if task == Goal::Game && state.hands == hands && !state.is_over {
            return (hands, Some(Prediction::Stuck));
        }
        hands = state.hands;
        if task == Goal::Round && prints == prints_in_round {
            break;
        }
        if state.turns > MAX_TURNS || prints > MAX_TURNS as usize {
            return (hands, Some(Prediction::TooLong));
        }
    }
    (hands, game.has_raised().then_some(Prediction::Raises))
}

impl Prediction {
    /// Whether a run of a few turns can contradict it.
    pub fn is_definite(&self) -> bool {
        !matches!(self, Self::TooLong | Self::Stuck | Self::Unknown)
    }
}
