//! Works out how often the student meant to print, and whether the output goes far enough.

use std::cmp::Reverse;

use super::comparison::Comparison;
use super::explanation::Explanation;
use super::printed_game::{PrintedGame, card_count};
use crate::checker::mistakes::{Goal, Hands, Pace, PrintMode, turns_of_first_round};

/// Fewer cards in a row than this are found in a hand by chance.
const SHORTEST_RUN: usize = 3;

pub fn modes_of(task: Option<Goal>) -> impl Iterator<Item = PrintMode> {
    PrintMode::ALL
        .into_iter()
        .filter(move |mode| task != Some(Goal::Round) || mode.pace != Pace::End)
}

/// The comparison at the pace that the student most likely meant: one at which all hands are right,
/// or else one at which a known mistake explains them, or else the one that comes closest.
pub fn likeliest<'c>(
    game: &PrintedGame,
    task: Option<Goal>,
    comparisons: &'c [Comparison],
    explanations: &[Explanation],
) -> Option<&'c Comparison> {
    // Of equal ones, `min_by_key` takes the first, and `max_by_key` would take the last.
    comparisons.iter().min_by_key(|comparison| {
        let is_explained = explanations.iter().any(|one| one.mode == comparison.mode);
        let is_plausible =
            comparison.right_pairs > 0 || suits_first_pair(game, task, comparison.mode.pace);
        Reverse((comparison.is_match(), is_explained, is_plausible, comparison.closeness))
    })
}

/// Where even the first pair is wrong, only its form tells what it was meant to be.
fn suits_first_pair(game: &PrintedGame, task: Option<Goal>, pace: Pace) -> bool {
    if shows_unplayed_cards(game) {
        pace == Pace::Turns
    } else if task == Some(Goal::Game) && game.can_have_pace(Pace::End) {
        pace == Pace::End
    } else if task == Some(Goal::Round) && game.has_one_result() {
        pace == Pace::Rounds
    } else {
        // After one turn the new lists have far fewer cards than the hands.
        pace != Pace::Growing || 2 * card_count(game.pairs[0]) <= card_count(&game.printed[0])
    }
}

/// After one turn, however it was played, both hands still have their middle cards in a row.
fn shows_unplayed_cards(game: &PrintedGame) -> bool {
    game.printed[0].iter().zip(game.pairs[0]).all(|(dealt, printed)| match &dealt.cards[..] {
        [_, middle @ .., _] if middle.len() >= SHORTEST_RUN => {
            printed.cards.windows(middle.len()).any(|run| run == middle)
        }
        _ => false,
    })
}

/// Whether right hands stop before the task is done.
pub fn is_unfinished(deal: &Hands, task: Option<Goal>, right: &Comparison) -> bool {
    let last = &right.last_right;
    let is_done = match task {
        Some(Goal::Game) => false,
        Some(Goal::Round) => last.turns >= turns_of_first_round(deal),
        // A program that plays by turns knows no round but the required one.
        None if right.mode.pace == Pace::Turns => last.turns == turns_of_first_round(deal),
        None => !last.is_mid_round,
    };
    !is_done && !last.is_over
}
