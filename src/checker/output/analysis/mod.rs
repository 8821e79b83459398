//! What a check has found. Lines are counted from 1 in the pasted text.

mod doubt;

pub use doubt::Doubt;

use crate::checker::mistakes::{GameState, Hands, Pace};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub verdict: Conclusion,
    /// The last line of Python's traceback, if there is one.
    pub error: Option<String>,
    /// The traceback is that of Ctrl+C.
    pub is_interrupted: bool,
    /// The first line of words after the last hand, which may name a winner.
    pub closing_line: Option<u32>,
    /// The text was too long, so only its start was checked.
    pub is_cut: bool,
    /// Some game was too long to follow, so a known mistake may have gone unnamed.
    pub out_of_turns: bool,
}

impl Analysis {
    /// The line that the verdict points to.
    pub fn line(&self) -> Option<u32> {
        match &self.verdict {
            Conclusion::Correct(_) => None,
            Conclusion::Wrong(fault) => Some(fault.line),
            Conclusion::Unreadable(doubt) => doubt.line(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Conclusion {
    Correct(Checked),
    Wrong(Fault),
    Unreadable(Doubt),
}

/// What a correct output has shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Checked {
    pub deal: Hands,
    pub pace: Pace,
    /// How often the program printed the hands after the deal, not counting harmless repeats.
    pub printings: usize,
    pub last: GameState,
    /// The output stops before its task is done: before the end of both the round and the game,
    /// or of the game if that is the task.
    pub is_unfinished: bool,
    /// The first line with a list that was taken for something other than a hand.
    pub passed_over: Option<u32>,
}

/// Where and how a wrong output goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The first wrong line.
    pub line: u32,
    pub deal: Hands,
    pub pace: Pace,
    /// The last state that was printed right.
    pub before: GameState,
    /// `None` if the line is the start of a traceback.
    pub hand: Option<WrongHand>,
    /// The known mistakes, each of which explains the whole output.
    pub mistakes: Vec<&'static str>,
    /// The rare mistakes that explain it as well as those.
    pub rarer_mistakes: Vec<&'static str>,
    /// The turn of the tie that all of `mistakes` are about.
    pub tie_turn: Option<u32>,
    /// The task is one round, and the hands are the right end of the whole game.
    pub ends_whole_game: bool,
}

impl Fault {
    /// The state that the wrong line should show, if it should show one.
    pub fn expected(&self) -> Option<&GameState> {
        self.hand.as_ref()?.expected.as_ref()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrongHand {
    pub seat: usize,
    pub printed: Vec<i32>,
    /// For each list within the list, the number of cards up to its end.
    pub inner_ends: Vec<usize>,
    /// `None` if the game was already over.
    pub expected: Option<GameState>,
}
