//! Plays many games and counts how they end.
//!
//! An [`Experiment`] falls into numbered units, which a [`Player`] plays in any order and in any
//! portions: the [`Tally`]s always add up to the same. `sample` and `census` make the deals, and
//! War without chance is played by the `kernel`, which moves each `lane` a `window` at a time.

pub mod census;
mod kernel;
mod lane;
mod sample;
pub mod statistics;
mod tally;
mod window;

use std::ops::Range;

pub use tally::{Deal, Record, Tally};

use self::census::Census;
use self::kernel::Kernel;
use crate::cards::Card;
use crate::games::Game;
use crate::games::old_maid::OldMaid;
use crate::games::war::{Pack, Rules, War};

/// The most games of one experiment, which lets every count be a `u32`.
pub const MOST_GAMES: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    War(Pack, Rules),
    OldMaid { players: usize, maid: Card },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Sample {
        games: u32,
        seed: u64,
    },
    /// Every distinct deal.
    Census,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A census makes no sense where a deal does not decide the game.
    HasChance,
    /// More than [`MOST_GAMES`].
    TooLarge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Experiment {
    subject: Subject,
    scope: Scope,
    games: u32,
}

impl Subject {
    fn without_chance(self) -> Option<(Pack, Rules)> {
        match self {
            Self::War(pack, rules) if !rules.has_chance() => Some((pack, rules)),
            _ => None,
        }
    }
}

impl Experiment {
    pub fn new(subject: Subject, scope: Scope) -> Result<Self, Refusal> {
        let games = match scope {
            Scope::Sample { games, .. } => Some(games),
            Scope::Census => {
                let (pack, _) = subject.without_chance().ok_or(Refusal::HasChance)?;
                census::deals(pack).and_then(|deals| deals.try_into().ok())
            }
        };
        let games = games.filter(|&games| games <= MOST_GAMES).ok_or(Refusal::TooLarge)?;
        Ok(Self { subject, scope, games })
    }

    pub fn games(&self) -> u32 {
        self.games
    }

    pub fn units(&self) -> Range<u32> {
        match (self.subject, self.scope) {
            (Subject::War(pack, rules), Scope::Census) => 0..Census::new(pack, rules).units(),
            _ => 0..self.games,
        }
    }
}

/// Holds what is worth keeping from one portion of an experiment to the next.
pub struct Player {
    experiment: Experiment,
    kernel: Option<(Pack, Kernel)>,
}

impl Player {
    pub fn new(experiment: Experiment) -> Self {
        let kernel =
            experiment.subject.without_chance().map(|(pack, rules)| (pack, Kernel::new(rules)));
        Self { experiment, kernel }
    }

    pub fn play(&mut self, units: Range<u32>, tally: &mut Tally) {
        match (self.experiment.scope, &mut self.kernel) {
            (Scope::Census, Some((pack, kernel))) => {
                let mut census = Census::new(*pack, kernel.rules());
                for unit in units {
                    census.visit(unit, &mut |deal, weights| kernel.play(deal, weights, tally));
                }
                kernel.finish(tally);
            }
            (Scope::Sample { seed, .. }, Some((pack, kernel))) => {
                let (cards, mut deal) = (pack.values(), pack.values());
                for number in units {
                    sample::deal(&cards, sample::seed(seed, number), &mut deal);
                    kernel.play(&deal, [1, 0], tally);
                }
                kernel.finish(tally);
            }
            (Scope::Sample { seed, .. }, None) => {
                units.for_each(|number| self.play_seed(sample::seed(seed, number), tally));
            }
            (Scope::Census, None) => unreachable!("`Experiment::new` refuses it"),
        }
    }

    /// A game with chance is played by the table's own engine, from a seed that the table takes.
    fn play_seed(&self, seed: u64, tally: &mut Tally) {
        fn add(mut game: impl Game, seed: u64, tally: &mut Tally) {
            tally.add(game.play_to_end(), game.steps(), 1, Deal::Seed(seed));
        }
        match self.experiment.subject {
            Subject::War(pack, rules) => add(War::deal(pack, rules, seed), seed, tally),
            Subject::OldMaid { players, maid } => {
                OldMaid::deal(players, maid, seed)
                    .into_iter()
                    .for_each(|game| add(game, seed, tally));
            }
        }
    }
}
