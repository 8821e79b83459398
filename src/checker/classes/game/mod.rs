//! The check of the whole game.
//!
//! Python reports what the hands hold while `play` runs. `moves` reads from that what was dealt,
//! drawn and discarded, and `rules` says whether it was a game of Old Maid.

mod moves;
mod rules;
mod words;

use itertools::Itertools;
use serde::Deserialize;

use super::outline::Outline;
use super::program::Run;
use super::results::{ClassMistake, FailedCalls, Row};
use super::scenario::Scenario;
use super::value::Numbers;
use super::{Expected, Value};
use crate::cards::Card;
use crate::python::Failure;

pub const NAMES: [&str; 8] = ["Allen", "Jeff", "Chris", "Ana", "Bor", "Cem", "Defne", "Eva"];
/// The fewest and the most that the task allows are among them.
const PLAYERS_OF_ONE_GAME: [usize; 4] = [2, 3, 4, 8];
/// So many play twice, to show whether the deck is shuffled.
const PLAYERS_OF_TWO_GAMES: usize = 5;
/// Of the cards that share a hand in one deal, 18% do so in a second shuffled deal. Without a
/// shuffle at least half do, whichever card is taken out.
const MAX_PERCENT_TOGETHER_AGAIN: usize = 42;

/// A game that shuffles its hands is far shorter.
const MANY_TURNS: usize = 1000;

/// A place in `NAMES`.
type Seat = usize;

/// What Python has seen during one call of `play`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Game {
    /// For each hand, its attributes that are texts. Its player's name is among them.
    hands: Vec<Vec<String>>,
    /// Each step has the hands that have changed, with all that they now hold.
    pub steps: Vec<Vec<(usize, Vec<Option<Numbers>>)>>,
    pub failure: Option<Failure>,
    /// It has ended with `exit()`.
    pub has_exited: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExpectedGame {
    players: usize,
    /// The deal of the game before, which this one must not resemble.
    earlier_deal: Option<Vec<(Seat, Card)>>,
}

/// The first thing in a game that the rules do not allow. Turns count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Foul {
    /// No hand has any name, or the game uses no `Hand` at all.
    NoNames,
    NoHand(Seat),
    TwoHands(Seat),
    NotACard(Seat),
    InTwoHands(Card),
    CardsDealt(usize),
    TooFewDealt {
        seat: Seat,
        cards: usize,
    },
    SameDeal,
    OutOfTurn {
        turn: usize,
        seat: Seat,
        after: Seat,
        due: Seat,
    },
    DrawsWhenOut {
        turn: usize,
        seat: Seat,
    },
    NotNeighbour {
        turn: usize,
        seat: Seat,
        from: Seat,
    },
    NoPair {
        seat: Seat,
        card: Card,
    },
    KeepsPair {
        turn: usize,
        seat: Seat,
        card: Card,
    },
    EndsEarly {
        cards: usize,
        turns: usize,
    },
    /// It was stopped by a limit after so many turns, all of which were allowed.
    GoesOn {
        turns: usize,
    },
}

pub fn scenarios(outline: &Outline) -> Vec<Scenario> {
    let game = outline.variable("game");
    let play = |scenario: Scenario, players: usize| {
        let names = NAMES[..players].iter().map(|name| format!("\"{name}\"")).join(", ");
        scenario.run(format!("{game} = {}()", outline.class("OldMaidGame"))).expect(
            outline.call(&game, "OldMaidGame", "play", &format!("[{names}]")),
            Expected::Game(ExpectedGame { players, earlier_deal: None }),
        )
    };
    let once = PLAYERS_OF_ONE_GAME.into_iter();
    let twice = play(play(Scenario::new(), PLAYERS_OF_TWO_GAMES), PLAYERS_OF_TWO_GAMES);
    once.map(|players| play(Scenario::new(), players)).chain([twice]).collect()
}

pub fn judge(runs: &[Run]) -> Option<FailedCalls> {
    let mut twice = runs.last()?.clone();
    if let [_, first, _, Row { expected: Expected::Game(second), .. }] = &mut twice.rows[..]
        && let Value::Game(first) = &first.got
    {
        second.earlier_deal = moves::read(first, second.players).ok().map(|all| moves::deal(&all));
    }
    let wrong = runs.iter().chain([&twice]).find(|run| run.is_wrong())?;
    Some(FailedCalls::of_run(wrong, None))
}

impl ExpectedGame {
    /// A game that has stopped with an error can be without a foul.
    pub fn foul_in(&self, game: &Game) -> Option<Foul> {
        let foul = moves::read(game, self.players).and_then(|moves| {
            rules::check(&moves, self.players)?;
            match &self.earlier_deal {
                Some(earlier) if are_alike(earlier, &moves::deal(&moves)) => Err(Foul::SameDeal),
                _ => Ok(()),
            }
        });
        match (foul.err()?, &game.failure) {
            (foul, None) => Some(foul),
            (Foul::EndsEarly { turns, .. }, Some(Failure::Limit { .. })) if turns > MANY_TURNS => {
                Some(Foul::GoesOn { turns })
            }
            // A game that was cut short may not have come to its deal, or to its end.
            (Foul::CardsDealt(cards), _) if cards < rules::CARDS => None,
            (Foul::NoNames | Foul::NoHand(_) | Foul::EndsEarly { .. }, _) => None,
            (foul, _) => Some(foul),
        }
    }
}

fn are_alike(first: &[(Seat, Card)], second: &[(Seat, Card)]) -> bool {
    let seat_again = |card| second.iter().find(|dealt| dealt.1 == card).map(|dealt| dealt.0);
    let together = first.iter().array_combinations().filter(|[a, b]| a.0 == b.0).collect_vec();
    let again = together.iter().filter(|[a, b]| seat_again(a.1) == seat_again(b.1)).count();
    again * 100 > together.len() * MAX_PERCENT_TOGETHER_AGAIN
}

impl Foul {
    pub fn mistake(&self) -> Option<ClassMistake> {
        Some(match self {
            Self::NoNames | Self::NotACard(_) | Self::InTwoHands(_) => return None,
            Self::NoHand(_) | Self::TwoHands(_) => ClassMistake::WrongPlayers,
            Self::CardsDealt(_) | Self::TooFewDealt { .. } => ClassMistake::WrongDeal,
            Self::SameDeal => ClassMistake::UnshuffledDeck,
            Self::OutOfTurn { .. } | Self::DrawsWhenOut { .. } | Self::NotNeighbour { .. } => {
                ClassMistake::WrongTurn
            }
            Self::NoPair { .. } | Self::KeepsPair { .. } => ClassMistake::WrongDiscard,
            Self::EndsEarly { .. } => ClassMistake::EndsEarly,
            Self::GoesOn { .. } => ClassMistake::CardsGoRound,
        })
    }
}
