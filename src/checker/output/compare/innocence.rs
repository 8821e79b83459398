//! Looks for a way in which a right program can have given hands that seem wrong.

use super::comparison::Comparison;
use super::printed_game::{PrintedGame, same_cards};
use super::{cuts, moments, other_lists, runs};
use crate::checker::mistakes::Goal;
use crate::checker::output::analysis::Doubt;
use crate::checker::output::scan::{PrintedList, Traceback};

/// For an output that fits neither the right program nor a known mistake.
pub fn cause(
    game: &PrintedGame,
    hands: &[PrintedList],
    comparisons: &[Comparison],
    wrong_line: u32,
    traceback: Option<Traceback>,
    task: Option<Goal>,
) -> Option<Doubt> {
    let mut mismatches = comparisons.iter().filter_map(|one| one.mismatch.as_ref());
    if mismatches.any(|one| one.is_cut_short) || cuts::ends_in_cut_repeat(game.printed, wrong_line)
    {
        return Some(Doubt::CutAtEnd(hands.last()?.line));
    }
    if task != Some(Goal::Game) && other_lists::are_hands_running_out(game.printed) {
        return Some(Doubt::MidTurn(wrong_line));
    }
    if let Some(line) = runs::second_run(game.printed, wrong_line, traceback) {
        return Some(Doubt::SeveralRuns(line));
    }
    if other_lists::are_first_winnings(game, &hands[2..]) {
        return Some(Doubt::FirstWinningsOnly);
    }
    match moments::odd_moments(game, wrong_line) {
        // One pair must be the round's result, if that is the task.
        Some(Doubt::SkipsTurns(_)) if task == Some(Goal::Round) && game.has_one_result() => None,
        None => may_be_cut_at_start(game, hands).then_some(Doubt::CutAtStart),
        doubt => doubt,
    }
}

fn may_be_cut_at_start(game: &PrintedGame, hands: &[PrintedList]) -> bool {
    // It takes the pairs of later turns to show that bare numbers at the start are a whole hand.
    let may_lack_cards = hands[0].is_open_at_start && game.pairs.len() <= 2;
    let is_innocent = |game: &PrintedGame, later: &[PrintedList]| {
        let is_result_twice = later.len() == 4 && same_cards(&game.printed[0], &game.printed[1]);
        is_result_twice
            || cuts::are_new_lists_then_hands(game.printed)
            || matches!(moments::odd_moments(game, 0), Some(Doubt::MidTurn(_)))
    };
    may_lack_cards
        || cuts::lacks_deal(game.printed, hands)
        || cuts::holds_after_cut(hands, is_innocent)
}
