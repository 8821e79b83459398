//! Plays the units of one experiment.

use std::ops::Range;

use super::census::Census;
use super::deal_buffer::DealBuffer;
use super::kernel::{Kernel, Weights};
use super::{Experiment, RecordedDeal, Scope, Subject, Tally, sample};
use crate::cards::Chance;
use crate::games::Game;
use crate::games::old_maid::OldMaid;
use crate::games::war::War;

/// It keeps its tables from one portion of the experiment to the next.
pub enum Simulator {
    Census {
        census: Box<Census>,
        kernel: Kernel,
    },
    /// A sample of War without chance.
    KernelSample {
        cards: Vec<u8>,
        seed: u64,
        kernel: Kernel,
    },
    /// A sample of a game with chance. Each game is the one that its seed gives on the table.
    EngineSample {
        subject: Subject,
        seed: u64,
    },
}

impl Simulator {
    pub fn new(Experiment { subject, scope, .. }: Experiment) -> Self {
        match (subject.without_chance(), scope) {
            (Some((pack, rules)), Scope::Census) => Self::Census {
                census: Box::new(Census::new(pack, rules)),
                kernel: Kernel::new(rules),
            },
            (Some((pack, rules)), Scope::Sample { seed, .. }) => {
                Self::KernelSample { cards: pack.values(), seed, kernel: Kernel::new(rules) }
            }
            (None, Scope::Sample { seed, .. }) => Self::EngineSample { subject, seed },
            (None, Scope::Census) => unreachable!("`Experiment::new` refuses it"),
        }
    }

    /// Never inlined: a browser switches to optimised code only when a function is called again.
    #[inline(never)]
    pub fn play(&mut self, units: Range<u32>, tally: &mut Tally) {
        match self {
            Self::Census { census, kernel } => {
                for unit in units {
                    census.visit(unit, &mut |deal, weights| kernel.play(deal, weights, tally));
                }
                kernel.finish(tally);
            }
            Self::KernelSample { cards, seed, kernel } => {
                let mut deal = DealBuffer::new(cards.len());
                for number in units {
                    sample::deal(cards, sample::seed(*seed, number), &mut deal);
                    kernel.play(&deal, Weights::SINGLE, tally);
                }
                kernel.finish(tally);
            }
            Self::EngineSample { subject, seed } => {
                let chances = Chance::consecutive(sample::seed(*seed, units.start));
                for (number, chance) in units.zip(chances) {
                    play_on_engine(*subject, sample::seed(*seed, number), chance, tally);
                }
            }
        }
    }
}

/// `chance` is the generator of `seed`.
fn play_on_engine(subject: Subject, seed: u64, chance: Chance, tally: &mut Tally) {
    match subject {
        Subject::War(pack, rules) => play_to_end(War::deal_with(pack, rules, chance), seed, tally),
        Subject::OldMaid { players, maid } => {
            let game =
                OldMaid::deal_with(players, maid, chance).expect("a setup has 2 to 8 players");
            play_to_end(game, seed, tally);
        }
    }
}

#[inline(never)]
fn play_to_end(mut game: impl Game, seed: u64, tally: &mut Tally) {
    let outcome = game.play_to_end();
    tally.add(outcome, game.steps(), 1, RecordedDeal::Seed(seed));
}
