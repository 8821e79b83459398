//! Finds the known mistakes that would print just what the student's program has printed.

use itertools::Itertools;

use super::comparison::compare;
use super::pace::modes_of;
use super::printed_game::PrintedGame;
use crate::checker::mistakes::{
    Behaviour, Goal, MISTAKES, Mistake, Pace, Playthrough, PrintMode, TurnBudget,
};
use crate::checker::output::scan::Traceback;

/// A program with this mistake gives the whole output, if it prints in this mode.
pub struct Explanation {
    pub mistake: &'static Mistake,
    pub mode: PrintMode,
}

/// Each list is in the order of the table of mistakes.
#[derive(Default)]
pub struct Explanations {
    usual: Vec<Explanation>,
    rare: Vec<Explanation>,
}

impl Explanations {
    pub fn find(
        game: &PrintedGame,
        traceback: Option<Traceback>,
        task: Option<Goal>,
        hands_are_right: bool,
        budget: &mut TurnBudget,
    ) -> Self {
        let error = traceback.filter(|traceback| !traceback.is_interrupt());
        let error = error.map(|traceback| traceback.exception());
        let fits_task = |mistake: &&Mistake| task.zip(mistake.only_in).is_none_or(|(a, b)| a == b);
        let mut found = Self::default();
        for mistake in MISTAKES.iter().filter(fits_task) {
            for behaviour in mistake.behaviours {
                if !can_end_with(behaviour, error, hands_are_right) {
                    continue;
                }
                for mode in modes_of(task) {
                    if prints_whole_game(behaviour, mode, game, error.is_some(), budget) {
                        let is_rare = mistake.is_rare || mode.is_rare();
                        let list = if is_rare { &mut found.rare } else { &mut found.usual };
                        list.push(Explanation { mistake, mode });
                    }
                }
            }
        }
        found
    }

    /// The usual ones, or else the rare ones.
    pub fn likeliest(&self) -> &[Explanation] {
        if self.usual.is_empty() { &self.rare } else { &self.usual }
    }

    /// The mistakes of the likeliest explanations, and the other mistakes.
    pub fn names(&self) -> (Vec<&'static str>, Vec<&'static str>) {
        let names =
            |list: &[Explanation]| list.iter().map(|one| one.mistake.name).dedup().collect();
        let likeliest: Vec<_> = names(self.likeliest());
        let others =
            names(&self.rare).into_iter().filter(|name| !likeliest.contains(name)).collect();
        (likeliest, others)
    }
}

fn can_end_with(behaviour: &Behaviour, error: Option<&str>, hands_are_right: bool) -> bool {
    if error.is_none() {
        // Where the hands are right, only an error is left to explain.
        return !hands_are_right && !behaviour.raises_at_end;
    }
    let fits_hands = if hands_are_right { !behaviour.nests } else { !behaviour.raises_at_end };
    error == behaviour.may_raise && fits_hands
}

fn prints_whole_game(
    behaviour: &Behaviour,
    mode: PrintMode,
    game: &PrintedGame,
    has_error: bool,
    budget: &mut TurnBudget,
) -> bool {
    // The result of a program that stops early has no empty hand.
    let stops_early = behaviour.stops_at_tie || behaviour.fewest_cards > 1;
    let has_pace = game.can_have_pace(mode.pace)
        || (mode.pace == Pace::End && stops_early && game.has_one_result());
    if !has_pace || !behaviour.loop_kinds.contains(&mode.loop_kind) {
        return false;
    }
    let mut play = Playthrough::new(behaviour, mode, &game.deal);
    let Ok(comparison) = compare(game, &mut play, 0, budget) else { return false };
    if !comparison.is_match() {
        false
    } else if has_error && !behaviour.separate_ifs.is_empty() {
        play.next_print(budget).is_ok() && play.has_raised()
    } else {
        !behaviour.raises_at_end || comparison.last_right.is_over
    }
}
