//! Decides whether the printed hands are right, and names the mistake if they are not.

mod comparison;
mod cuts;
mod explanation;
mod innocence;
mod moments;
mod other_lists;
mod pace;
mod printed_game;
mod runs;

use self::comparison::{Comparison, compare};
use self::explanation::Explanations;
use self::printed_game::{PrintedGame, has_empty_hand};
use crate::checker::mistakes::{
    Goal, OutOfTurns, Playthrough, PrintMode, TurnBudget, first_tie, never_ends,
};
use crate::checker::output::analysis::{Checked, Conclusion, Doubt, Fault};
use crate::checker::output::reading::{Reading, first_line};
use crate::checker::output::scan::{PrintedList, Traceback};

/// All the games of one check share this many turns, which is a few games of the greatest length.
const BUDGET_OF_TURNS: u32 = 5_000_000;
/// How far past its first wrong line an output is compared, to tell which pace fits it best.
const PAIRS_PAST_FAULT: usize = 8;

pub struct Comparer<'a> {
    traceback: Option<Traceback<'a>>,
    task: Option<Goal>,
    budget: TurnBudget,
}

impl<'a> Comparer<'a> {
    pub fn new(traceback: Option<Traceback<'a>>, task: Option<Goal>) -> Self {
        Self { traceback, task, budget: TurnBudget::new(BUDGET_OF_TURNS) }
    }

    pub fn ran_out_of_turns(&self) -> bool {
        self.budget.ran_out()
    }

    /// The verdict on a text, from its possible `hands` and at least one reading of them. It is
    /// that on the first reading, unless another reading gives a different one.
    pub fn verdict(&mut self, readings: &[Reading], hands: &[PrintedList]) -> Conclusion {
        let first = self.judge_reading(&readings[0], hands).unwrap_or_else(Conclusion::Unreadable);
        // No wrong output comes out right by being misread, so long as nothing in it was left out.
        if matches!(first, Conclusion::Correct(_)) && readings[0].doubtful_line.is_none() {
            return first;
        }
        for reading in &readings[1..] {
            let other = self.judge_reading(reading, hands).unwrap_or_else(Conclusion::Unreadable);
            if !agree(&first, &other) {
                return Conclusion::Unreadable(Doubt::TwoReadings(
                    reading.doubtful_line.unwrap_or(1),
                ));
            }
        }
        first
    }

    fn judge_reading(
        &mut self,
        reading: &Reading,
        hands: &[PrintedList],
    ) -> Result<Conclusion, Doubt> {
        let game = PrintedGame::new(reading).ok_or(Doubt::BadDeal(first_line(reading.deal())))?;
        if has_empty_hand(reading.deal()) {
            return Err(Doubt::CutAtStart);
        }
        let comparisons = self.compare_at_each_pace(&game).map_err(|OutOfTurns| Doubt::Limit)?;
        if let Some(right) = comparisons.iter().find(|comparison| comparison.is_match()) {
            self.judge_right_hands(reading, &game, right)
        } else if self.traceback.is_none() && game.may_have_stopped_at_first_tie() {
            Err(Doubt::OnlyEmptyHands)
        } else {
            self.judge_wrong_hands(&game, hands, comparisons)
        }
    }

    /// Gives one comparison that matches, or else all of them.
    fn compare_at_each_pace(&mut self, game: &PrintedGame) -> Result<Vec<Comparison>, OutOfTurns> {
        let mut comparisons = Vec::new();
        let mut gave_up = false;
        for mode in pace::modes_of(self.task).filter(|mode| game.can_have_pace(mode.pace)) {
            match self.compare_with_right(game, mode) {
                Ok(comparison) if comparison.is_match() => return Ok(vec![comparison]),
                Ok(comparison) => comparisons.push(comparison),
                Err(OutOfTurns) => gave_up = true,
            }
        }
        for other in game.with_other_repeats() {
            for mode in pace::modes_of(self.task).filter(|mode| other.can_have_pace(mode.pace)) {
                if let Some(right) = self.match_with_right(&other, mode) {
                    return Ok(vec![right]);
                }
            }
        }
        if gave_up { Err(OutOfTurns) } else { Ok(comparisons) }
    }

    fn compare_with_right(
        &mut self,
        game: &PrintedGame,
        mode: PrintMode,
    ) -> Result<Comparison, OutOfTurns> {
        let mut play = Playthrough::right(mode, &game.deal);
        let mut comparison = compare(game, &mut play, PAIRS_PAST_FAULT, &mut self.budget)?;
        comparison.pass_silent_ties(game, &mut play);
        Ok(comparison)
    }

    fn match_with_right(&mut self, game: &PrintedGame, mode: PrintMode) -> Option<Comparison> {
        self.compare_with_right(game, mode).ok().filter(Comparison::is_match)
    }

    /// The verdict when every hand agrees with the comparison `right`.
    fn judge_right_hands(
        &mut self,
        reading: &Reading,
        game: &PrintedGame,
        right: &Comparison,
    ) -> Result<Conclusion, Doubt> {
        if let Some(traceback) = self.traceback {
            if traceback.line < first_line(reading.deal()) {
                return Err(Doubt::ErrorFirst(traceback.line));
            }
            if traceback.is_interrupt() && never_ends(&game.deal, &mut self.budget) {
                return Err(Doubt::EndlessGame);
            }
            let explanations = self.explanations(game, true);
            return Ok(Conclusion::Wrong(self.fault(game, right, &explanations)));
        }
        if game.has_only_empty_hands() {
            return Err(Doubt::OnlyEmptyHands);
        }
        if let Some(doubt) = reading.loose_end.or(right.doubtful_empty_line.map(Doubt::EmptyLists))
        {
            return Err(doubt);
        }
        Ok(Conclusion::Correct(Checked {
            deal: game.deal.clone(),
            pace: right.mode.pace,
            printings: right.right_pairs,
            last: right.last_right.clone(),
            is_unfinished: pace::is_unfinished(&game.deal, self.task, right),
            passed_over: reading.passed_over,
        }))
    }

    /// The verdict when no pace fits: wrong, unless a right program can have printed this too.
    fn judge_wrong_hands(
        &mut self,
        game: &PrintedGame,
        hands: &[PrintedList],
        mut comparisons: Vec<Comparison>,
    ) -> Result<Conclusion, Doubt> {
        let explanations = self.explanations(game, false);
        // A program that stops early has printed what it takes for the end.
        if explanations.likeliest().iter().any(|one| one.mode == PrintMode::AT_END)
            && comparisons.iter().all(|comparison| comparison.mode != PrintMode::AT_END)
        {
            comparisons.extend(self.compare_with_right(game, PrintMode::AT_END));
        }
        let best = pace::likeliest(game, self.task, &comparisons, explanations.likeliest());
        let fault = self.fault(game, best.ok_or(Doubt::Limit)?, &explanations);

        if other_lists::are_from_right_program(&game.deal, &hands[2..]) {
            return Err(Doubt::Unpaired(hands[2].line));
        }
        if cuts::starts_inside_label(hands) || self.is_right_after_cut(hands) {
            return Err(Doubt::CutAtStart);
        }
        if fault.mistakes.is_empty()
            && !fault.ends_whole_game
            && let Some(doubt) =
                innocence::cause(game, hands, &comparisons, fault.line, self.traceback, self.task)
        {
            return Err(doubt);
        }
        Ok(Conclusion::Wrong(fault))
    }

    /// Whether the hands are right without the first few, which belong to a turn that is cut.
    fn is_right_after_cut(&mut self, hands: &[PrintedList]) -> bool {
        cuts::holds_after_cut(hands, |game, later| {
            self.compare_at_each_pace(game).unwrap_or_default().iter().any(Comparison::is_match)
                || other_lists::are_from_right_program(&game.deal, &later[2..])
        })
    }

    fn explanations(&mut self, game: &PrintedGame, hands_are_right: bool) -> Explanations {
        Explanations::find(game, self.traceback, self.task, hands_are_right, &mut self.budget)
    }

    /// Describes a wrong hand, or a traceback after right hands.
    fn fault(&mut self, game: &PrintedGame, best: &Comparison, found: &Explanations) -> Fault {
        let (mistakes, rarer_mistakes) = found.names();
        let hand = best.mismatch.as_ref().map(|mismatch| mismatch.hand.clone());
        let expected = hand.as_ref().and_then(|hand| hand.expected.as_ref());
        let last_turn = expected.unwrap_or(&best.last_right).turns;
        let is_about_ties =
            !mistakes.is_empty() && found.likeliest().iter().all(|one| one.mistake.is_about_ties);
        let ends_whole_game = self.task == Some(Goal::Round)
            && hand.is_some()
            && game.can_have_pace(PrintMode::AT_END.pace)
            && self.match_with_right(game, PrintMode::AT_END).is_some();
        Fault {
            line: match &best.mismatch {
                Some(mismatch) => mismatch.line,
                None => self.traceback.map_or(0, |traceback| traceback.line),
            },
            deal: game.deal.clone(),
            pace: best.mode.pace,
            before: best.last_right.clone(),
            hand,
            mistakes,
            rarer_mistakes,
            tie_turn: is_about_ties.then(|| first_tie(&game.deal, last_turn)).flatten(),
            ends_whole_game,
        }
    }
}

/// Whether two verdicts tell the student the same, though their details may differ.
fn agree(one: &Conclusion, other: &Conclusion) -> bool {
    match (one, other) {
        (Conclusion::Correct(_), Conclusion::Correct(_)) => true,
        (Conclusion::Wrong(one), Conclusion::Wrong(other)) => one.line == other.line,
        (Conclusion::Unreadable(one), Conclusion::Unreadable(other)) => one == other,
        _ => false,
    }
}
