//! The session at one moment: after its latest call, or part of the way through it.

use super::call::{DeckCall, PileNumber};
use super::objects::{CallResult, Objects};
use super::session::Session;
use crate::cards::{Card, Pile};
use crate::i18n::{Phrase, t};

#[derive(Default)]
pub struct ShownPiles {
    pub piles: Vec<Vec<Card>>,
    /// The places of the cards that have just moved.
    pub moved: Vec<(PileNumber, usize)>,
    /// The loop's variables, while a call is followed.
    pub variables: Vec<(&'static str, usize)>,
    pub caption: Option<Phrase>,
}

fn cards(objects: &Objects) -> Vec<Vec<Card>> {
    objects.piles.iter().map(|object| object.pile.cards().to_vec()).collect()
}

impl Session {
    /// The swaps or dealt cards of the latest call; 0 if it cannot be followed.
    pub fn moves(&self) -> usize {
        match (&self.latest().call, &self.latest().result) {
            (_, CallResult::Swaps(swaps)) => swaps.len(),
            (Some(DeckCall::Deal { from, count, .. }), _) => {
                self.before.piles[*from].pile.cards().len().min(*count)
            }
            _ => 0,
        }
    }

    pub fn moves_shown(&self) -> usize {
        self.follow.unwrap_or(self.moves())
    }

    pub fn moment(&self) -> ShownPiles {
        let latest = self.latest();
        let Some(done) = self.follow else {
            let piles = cards(&self.objects);
            let moved = match latest.call {
                Some(DeckCall::Add(pile, _)) => vec![(pile, piles[pile].len() - 1)],
                _ => Vec::new(),
            };
            return ShownPiles { piles, moved, ..ShownPiles::default() };
        };
        let caption = Some(t!(BeforeFirstMove));
        let mut moment =
            ShownPiles { piles: cards(&self.before), caption, ..ShownPiles::default() };
        let Some(i) = done.checked_sub(1) else { return moment };
        match (&latest.call, &latest.result) {
            (&Some(DeckCall::On(pile, _)), CallResult::Swaps(swaps)) => {
                swaps[..done].iter().for_each(|&(i, j)| moment.piles[pile].swap(i, j));
                let j = swaps[i].1;
                moment.moved = vec![(pile, i), (pile, j)];
                moment.variables = vec![("i", i), ("j", j)];
                moment.caption = Some(t!(SwapCaption, i = i, j = j));
            }
            (Some(DeckCall::Deal { from, to, .. }), _) => {
                let mut objects = self.before.clone();
                // The whole deal has succeeded, and so does a part of it.
                _ = objects.deal(*from, done, to);
                moment.piles = cards(&objects);
                let turn = i % to.len();
                let taker = to[turn];
                moment.moved = vec![(taker, moment.piles[taker].len() - 1)];
                moment.variables = vec![("i", i), ("i % len(hands)", turn)];
                let name = &objects.piles[taker].variable;
                moment.caption = Some(t!(DealCaption, i = i, turn = turn, name = name));
            }
            _ => {}
        }
        moment
    }
}
