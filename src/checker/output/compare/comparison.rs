//! Compares a printed game with what one program would print for its deal.

use super::printed_game::{PrintedGame, are_both_empty, same_labels};
use crate::checker::mistakes::{
    Behaviour, GameLoop, GameState, OutOfTurns, Pace, Playthrough, PrintMode, Silence, TurnBudget,
    turns_of_first_round,
};
use crate::checker::output::analysis::WrongHand;
use crate::checker::output::reading::{PrintedPair, first_line};
use crate::checker::output::scan::PrintedList;
use crate::games::war::MAX_CARDS;

/// A program may print its result again, but one that does so more often than this has not stopped.
const MAX_REPEATS_OF_RESULT: usize = 2;

pub struct Comparison {
    pub mode: PrintMode,
    /// The last state that was printed right, before any mismatch.
    pub last_right: GameState,
    /// How many pairs were right, before any mismatch.
    pub right_pairs: usize,
    pub mismatch: Option<Mismatch>,
    pub closeness: Closeness,
    /// The first two empty lists that were taken for a round's new lists, with nothing to show it.
    pub doubtful_empty_line: Option<u32>,
}

/// The first hand that differs from what the program would print.
pub struct Mismatch {
    pub line: u32,
    pub hand: WrongHand,
    /// The pair would be right if the text went on.
    pub is_cut_short: bool,
}

/// How near an output comes to the expected one. The first field counts before the second.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Closeness {
    right_hands: usize,
    likeness_of_mismatch: usize,
}

/// Compares up to the first mismatch, and `pairs_past_fault` further. `play` starts from the deal,
/// and is left where the comparison ends.
pub fn compare(
    game: &PrintedGame,
    play: &mut Playthrough<impl GameLoop>,
    pairs_past_fault: usize,
    budget: &mut TurnBudget,
) -> Result<Comparison, OutOfTurns> {
    let behaviour = play.behaviour;
    let mut comparison = Comparison::new(play.mode, GameState::dealt(&game.deal));
    let mut repeats_of_result = 0;
    let mut pairs_since_fault = 0;
    let mut shows_fresh_lists = false;
    for (index, &pair) in game.pairs.iter().enumerate() {
        let next = game.pairs.get(index + 1);
        let is_repeat = first_wrong_seat(pair, &comparison.last_right, behaviour).is_none();
        if is_repeat && comparison.last_right.is_over && repeats_of_result < MAX_REPEATS_OF_RESULT {
            repeats_of_result += 1;
            continue;
        }
        let may_be_fresh = are_both_empty(pair) && comparison.may_show_fresh_lists(play);
        if may_be_fresh && let Some(next) = next {
            shows_fresh_lists = true;
            if play.mode.pace == Pace::Rounds && same_labels(pair, next) {
                comparison.doubtful_empty_line.get_or_insert(first_line(pair));
            }
            continue;
        }
        let expected = play.next_print(budget)?;
        let is_expected = expected
            .as_ref()
            .is_some_and(|state| first_wrong_seat(pair, state, behaviour).is_none());
        let is_closing_repeat = is_repeat && comparison.may_end_with_repeat(game, index);
        if next.is_none()
            && !is_expected
            && (is_closing_repeat || may_be_fresh && shows_fresh_lists)
        {
            return Ok(comparison);
        }
        comparison.add(pair, expected, behaviour);
        if !comparison.is_match() {
            pairs_since_fault += 1;
        }
        // What Python makes of lists among the cards from here on is not imitated.
        let has_nested = behaviour.nests && pair.iter().any(PrintedList::is_nested);
        if pairs_since_fault > pairs_past_fault || has_nested {
            break;
        }
    }
    Ok(comparison)
}

impl Comparison {
    fn new(mode: PrintMode, dealt: GameState) -> Self {
        Self {
            mode,
            last_right: dealt,
            right_pairs: 0,
            mismatch: None,
            closeness: Closeness::default(),
            doubtful_empty_line: None,
        }
    }

    pub fn is_match(&self) -> bool {
        self.mismatch.is_none()
    }

    /// A program that leaves its loop before the game is over, as after one round, may print the
    /// hands once more. New lists that stop growing in mid-round are wrong, unless the label is new.
    fn may_end_with_repeat(&self, game: &PrintedGame, index: usize) -> bool {
        self.right_pairs > 0
            && !self.last_right.is_over
            && (!self.last_right.is_mid_round
                || !same_labels(game.pairs[index], game.pairs[index - 1]))
    }

    /// A right program that prints nothing on a tie has also played those after its last hands.
    pub fn pass_silent_ties(&mut self, game: &PrintedGame, play: &mut Playthrough<impl GameLoop>) {
        if self.is_match() && self.mode.silence == Silence::AfterTie {
            let round = turns_of_first_round(&game.deal);
            let last_turn = if self.last_right.turns <= round { round } else { u32::MAX };
            self.last_right = play.after_silent_ties(self.last_right.hands.clone(), last_turn);
        }
    }

    /// Whether two empty lists here may be the new lists of a round, printed before it is played.
    fn may_show_fresh_lists(&self, play: &Playthrough<impl GameLoop>) -> bool {
        let starts_round = match self.mode.pace {
            Pace::Turns | Pace::End => false,
            Pace::Rounds => true,
            // If the round starts with a tie, the empty lists are what its first turn prints.
            Pace::Growing => play.is_between_rounds() && !play.top_cards_tie(),
        };
        starts_round && !self.last_right.is_over
    }

    /// `expected` is `None` if the program would print nothing more.
    fn add(&mut self, pair: &PrintedPair, expected: Option<GameState>, behaviour: &Behaviour) {
        if let Some(expected) = &expected {
            self.closeness.right_hands +=
                (0..2).filter(|&seat| pair[seat].holds(&expected.hands[seat])).count();
        }
        if !self.is_match() {
            return;
        }
        let Some(expected) = expected else {
            self.mismatch = Some(Mismatch::new(pair, 0, None));
            return;
        };
        if let Some(seat) = first_wrong_seat(pair, &expected, behaviour) {
            self.closeness.likeness_of_mismatch =
                (0..2).map(|seat| likeness(&pair[seat], &expected.hands[seat])).sum();
            self.mismatch = Some(Mismatch::new(pair, seat, Some(expected)));
        } else {
            self.last_right = expected;
            self.right_pairs += 1;
        }
    }
}

impl Mismatch {
    fn new(pair: &PrintedPair, seat: usize, expected: Option<GameState>) -> Self {
        let PrintedList { line, cards, inner_ends, .. } = pair[seat].clone();
        let is_cut_short = expected.as_ref().is_some_and(|state| {
            pair.iter().zip(&state.hands).all(|(list, hand)| list.may_be_start_of(hand))
        });
        Self { line, is_cut_short, hand: WrongHand { seat, printed: cards, inner_ends, expected } }
    }
}

/// The seat of the wrong hand that comes first in the text.
fn first_wrong_seat(
    pair: &PrintedPair,
    expected: &GameState,
    behaviour: &Behaviour,
) -> Option<usize> {
    let is_wrong = |&seat: &usize| {
        !pair[seat].holds(&expected.hands[seat]) || (pair[seat].is_nested() && !behaviour.nests)
    };
    (0..2).filter(is_wrong).min_by_key(|&seat| pair[seat].line)
}

/// Each card in its right place adds two points, and each card too many or too few costs one.
fn likeness(printed: &PrintedList, expected: &[u8]) -> usize {
    let in_place = printed.cards.iter().zip(expected).filter(|&(&a, &b)| a == i32::from(b)).count();
    let size_difference = printed.cards.len().abs_diff(expected.len());
    // The score starts at `MAX_CARDS`, so that there are points to lose.
    (MAX_CARDS + 2 * in_place).saturating_sub(size_difference)
}
