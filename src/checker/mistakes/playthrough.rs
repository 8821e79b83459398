//! Plays one deal as one program does, from each `print` to the next.

use super::behaviour::{Behaviour, LoopKind, RIGHT};
use super::budget::{OutOfTurns, TurnBudget};
use super::game_loop::GameLoop;
use super::imitation::Imitation;
use super::print_mode::{Pace, PrintMode, Silence};
use super::right_game::RightGame;
use super::state::GameState;
use crate::games::war::Hands;

/// A program that multiplies cards is taken never to end once a hand has more than this many.
const RUNAWAY_CARDS: usize = 300;

pub struct Playthrough<'a, L = Imitation<'a>> {
    pub behaviour: &'a Behaviour,
    pub mode: PrintMode,
    game: L,
    rounds: u32,
}

impl<'a> Playthrough<'a> {
    /// A program with a mistake.
    pub fn new(behaviour: &'a Behaviour, mode: PrintMode, deal: &Hands) -> Self {
        Self { behaviour, mode, game: Imitation::new(behaviour, mode.loop_kind, deal), rounds: 0 }
    }
}

impl Playthrough<'static, RightGame> {
    /// The right program, whose turns the engine plays. The deal must be one that the engine has
    /// room for: see [`RightGame::new`].
    pub fn right(mode: PrintMode, deal: &Hands) -> Self {
        Self { behaviour: &RIGHT, mode, game: RightGame::new(mode.loop_kind, deal), rounds: 0 }
    }
}

impl<L: GameLoop> Playthrough<'_, L> {
    pub fn is_between_rounds(&self) -> bool {
        self.game.is_between_rounds()
    }

    pub fn top_cards_tie(&self) -> bool {
        self.game.top_cards_tie()
    }

    /// Whether the program has looked at the top card of an empty hand.
    pub fn has_raised(&self) -> bool {
        self.game.has_raised()
    }

    /// What the program prints next. That is `None` once the game is over, or if it never ends.
    pub fn next_print(&mut self, budget: &mut TurnBudget) -> Result<Option<GameState>, OutOfTurns> {
        let mut watch = EndlessWatch::default();
        while !self.game.is_over() {
            budget.spend_turn(self.game.count().turns)?;
            if let Some(printed) = self.step(budget) {
                return Ok(Some(self.state(printed)));
            }
            if self.is_between_rounds() && watch.is_endless(&self.game) {
                break;
            }
        }
        Ok(None)
    }

    /// Plays the ties that follow the state `printed`, until the turn `last_turn` at most.
    pub fn after_silent_ties(&mut self, printed: Hands, last_turn: u32) -> GameState {
        while !self.game.is_over() && self.game.count().turns < last_turn && self.top_cards_tie() {
            self.step(&mut TurnBudget::new(0));
        }
        self.state(if self.mode.pace == Pace::Growing { printed } else { self.game.hands() })
    }

    /// Runs the loop's body once, and returns the lists that the program prints then, if it does.
    fn step(&mut self, budget: &mut TurnBudget) -> Option<Hands> {
        let mut growing_lists = None;
        let was_tie = self.game.play();
        let is_silent = match self.mode.silence {
            Silence::Never => false,
            Silence::AfterTie => was_tie,
            Silence::BeforeTie => self.top_cards_tie(),
        };
        if self.mode.loop_kind == LoopKind::Rounds {
            if self.mode.pace == Pace::Growing && !is_silent {
                growing_lists = Some(self.game.new_lists());
            }
            if self.game.end_round_if_due(was_tie) {
                self.rounds += 1;
                budget.spend_round();
            }
        }
        let prints = match self.mode.pace {
            // Even a program that is silent at ties may print its result.
            Pace::Turns => !is_silent || self.game.is_over(),
            Pace::Rounds => self.is_between_rounds(),
            Pace::End => self.game.is_over(),
            Pace::Growing => return growing_lists,
        };
        (prints && !self.has_raised()).then(|| self.game.hands())
    }

    fn state(&self, printed: Hands) -> GameState {
        let count = self.game.count();
        GameState {
            hands: printed,
            sizes: self.game.sizes(),
            turns: count.turns,
            had_tie: count.had_tie,
            rounds: self.rounds,
            is_mid_round: !self.is_between_rounds(),
            is_over: self.game.is_over(),
        }
    }
}

/// Notices that a game will never end, for a program that prints only at the end.
///
/// It finds a cycle by Brent's method: the hands are compared with a copy, which is renewed after
/// 1, 2, 4, 8 and so on steps.
#[derive(Default)]
struct EndlessWatch {
    earlier_hands: Option<Hands>,
    steps: u32,
}

impl EndlessWatch {
    fn is_endless(&mut self, game: &impl GameLoop) -> bool {
        let has_run_away = game.sizes().iter().any(|&size| size > RUNAWAY_CARDS);
        if has_run_away || self.earlier_hands.as_ref().is_some_and(|hands| game.holds(hands)) {
            return true;
        }
        self.steps += 1;
        if self.steps.is_power_of_two() {
            self.earlier_hands = Some(game.hands());
        }
        false
    }
}
