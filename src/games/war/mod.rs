//! War: both players turn up their top card, and the higher takes the two.
//!
//! ```
//! use kibitz::games::Game;
//! use kibitz::games::war::{Rules, War};
//!
//! let mut war = War::from_hands([&[6, 1, 5, 3, 1, 3], &[2, 6, 5, 2, 4, 4]], Rules::CLASSROOM, 0)?;
//! war.play_round();
//! assert_eq!(war.values(), [vec![6, 2, 3, 2], vec![6, 1, 4, 1, 4, 3]]);
//! # Ok::<(), kibitz::games::war::TooManyCards>(())
//! ```

mod pack;
mod position;
mod queue;
mod repeat;
mod rules;

pub use pack::{Card, MAX_CARDS, MOST_CARDS, Pack, PackError};
pub use rules::{Down, Pickup, Rules, Short, Tie};

pub(crate) use self::position::Position;
use self::repeat::Repeat;
use super::{Game, Outcome, STEP_LIMIT, Seat};
use crate::cards::Chance;

/// The values of both seats' cards, with the top card first.
pub(crate) type Hands = [Vec<u8>; 2];

/// The hands hold more than [`MAX_CARDS`] between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("War has at most {MAX_CARDS} cards, not {0}")]
pub struct TooManyCards(usize);

/// One thing that happened in a turn of War. Two cards are in the order of their seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Both players laid a card face up.
    TurnedUp([Card; 2]),
    /// Both players laid a card face down, in a war.
    LaidFaceDown([Card; 2]),
    /// Two tied cards left the game.
    Discarded([Card; 2]),
    /// The winner of the turn put a card under their hand.
    Took {
        /// The winner.
        seat: Seat,
        /// The card.
        card: Card,
    },
    /// A hand had too few cards for a war, which ends the game with its cards on the table.
    RanShort,
    /// The game ended.
    Ended(Outcome),
}

/// A game of War for seats 0 and 1. A step is one turn, with any chain of ties.
///
/// The top of a hand is its first card. A new game without chance is played through once in
/// advance, so that an endless one can stop at its first repeat.
#[derive(Clone, Debug)]
pub struct War {
    /// Boxed, because the hands take nearly 2 KB.
    position: Box<Position>,
    rules: Rules,
    chance: Chance,
    repeat: Option<Repeat>,
    turns: u32,
    round: u32,
    /// The cards of each hand that it has held since the round began.
    unplayed: [usize; 2],
    outcome: Option<Outcome>,
}

impl War {
    /// Shuffles the pack, and gives seat 0 the first half, rounded down, and seat 1 the rest.
    pub fn deal(pack: Pack, rules: Rules, seed: u64) -> Self {
        Self::deal_with(pack, rules, Chance::new(seed))
    }

    pub(crate) fn deal_with(pack: Pack, rules: Rules, mut chance: Chance) -> Self {
        let mut cards = pack::numbered(pack.values());
        chance.shuffle(&mut cards);
        Self::new(&cards, cards.len() / 2, rules, chance)
    }

    /// Starts from given hands. The seed matters only to [`Pickup::Shuffle`].
    ///
    /// # Errors
    ///
    /// If there are more than [`MAX_CARDS`].
    pub fn from_hands(hands: [&[u8]; 2], rules: Rules, seed: u64) -> Result<Self, TooManyCards> {
        let count = hands[0].len() + hands[1].len();
        if count > MAX_CARDS {
            return Err(TooManyCards(count));
        }
        let cards = pack::numbered(hands.concat());
        Ok(Self::new(&cards, hands[0].len(), rules, Chance::new(seed)))
    }

    fn new(cards: &[Card], split: usize, rules: Rules, chance: Chance) -> Self {
        let position = Box::new(Position::new(&cards[..split], &cards[split..]));
        Self {
            repeat: repeat::first(&position, rules, STEP_LIMIT),
            unplayed: position.sizes(),
            outcome: position.outcome(),
            position,
            rules,
            chance,
            turns: 0,
            round: 0,
        }
    }

    /// The two hands as the lists of a Python program.
    pub fn values(&self) -> Hands {
        self.position
            .hands
            .each_ref()
            .map(|hand| hand.cards().iter().map(|card| card.value).collect())
    }

    /// For each seat, how many of its top cards it has held since [`Game::round`] began. The cards
    /// under those are its winnings of that round.
    pub fn unplayed(&self) -> [usize; 2] {
        self.unplayed
    }

    /// The outcome if the game must be stopped at this turn, for a repeat or for the limit.
    fn forced_outcome(&self) -> Option<Outcome> {
        if let Some(Repeat { turn, period }) = self.repeat
            && turn == self.turns
        {
            Some(Outcome::Endless { period })
        } else {
            (self.turns == STEP_LIMIT).then_some(Outcome::Unfinished)
        }
    }
}

impl Game for War {
    type Card = Card;
    type Event = Event;

    #[inline(always)]
    fn step_with(&mut self, mut report: impl FnMut(Event)) {
        if self.outcome.is_some() {
            return;
        }
        if self.between_rounds() {
            self.round += 1;
            self.unplayed = self.position.sizes();
        }
        let decided = self.position.turn(self.rules, &mut self.chance, &mut report);
        let laid = self.position.pairs_laid;
        self.unplayed[0] = self.unplayed[0].saturating_sub(laid);
        self.unplayed[1] = self.unplayed[1].saturating_sub(laid);
        self.turns += 1;
        self.outcome = decided.or_else(|| self.forced_outcome());
        if let Some(outcome) = self.outcome {
            report(Event::Ended(outcome));
        }
    }

    fn hands(&self) -> Vec<Vec<Card>> {
        self.position.hands.iter().map(|hand| hand.cards().to_vec()).collect()
    }

    fn out_of_play(&self) -> &[Card] {
        &self.position.out_of_play
    }

    fn steps(&self) -> u32 {
        self.turns
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn between_rounds(&self) -> bool {
        self.turns == 0 || self.unplayed[0].min(self.unplayed[1]) == 0 || self.outcome.is_some()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
