//! Describes a program of War by the choices in which students' programs differ.

use std::cmp::Ordering;

/// The two ways to write the game's loop.
#[derive(Clone, Copy, PartialEq)]
pub enum LoopKind {
    /// It pops from the hands and appends to them.
    Turns,
    /// It walks the pairs of a round, and collects the winnings in new lists.
    Rounds,
}

/// What a program does with the cards.
pub struct Behaviour {
    /// The loops in which a program can behave so.
    pub loop_kinds: &'static [LoopKind],
    pub beats: fn(u8, u8) -> bool,
    /// What the winner of a turn gets.
    pub pick_up: fn(Trick) -> Gain,
    /// What each seat gets when both play this card.
    pub on_tie: fn(u8) -> [Gain; 2],
    pub removes_tie: bool,
    pub pot: Pot,
    /// A tie ends the innermost loop.
    pub stops_at_tie: bool,
    /// It plays while both hands have at least this many cards.
    pub fewest_cards: usize,
    /// The comparisons of the top cards that one pass makes in turn, if they exclude no other.
    pub separate_ifs: &'static [Ordering],
    pub removes_winners_card: bool,
    pub plays_last_card: bool,
    pub puts_on_top: bool,
    /// How many pairs a round has, from the sizes of the hands.
    pub pair_count: fn(usize, usize) -> usize,
    /// The indices of a pair's cards, from its number in the round and the sizes of the hands.
    pub pair_indices: fn(usize, [usize; 2]) -> [usize; 2],
    /// A seat's hand after a round.
    pub new_hand: fn(RoundLists) -> Vec<u8>,
    /// It appends each won pair as a list within the list.
    pub nests: bool,
    /// The exception that it can end with.
    pub may_raise: Option<&'static str>,
    /// It plays the whole game right, and always raises after that.
    pub raises_at_end: bool,
}

/// What each mistake differs from. The right game itself is the engine's: see `Playthrough::right`.
pub const RIGHT: Behaviour = Behaviour {
    loop_kinds: &[LoopKind::Turns, LoopKind::Rounds],
    beats: |card, other| card > other,
    pick_up: |trick| Gain::Two(trick.winner, trick.loser),
    on_tie: |_| [Gain::None; 2],
    removes_tie: true,
    pot: Pot::None,
    stops_at_tie: false,
    fewest_cards: 1,
    separate_ifs: &[],
    removes_winners_card: true,
    plays_last_card: false,
    puts_on_top: false,
    pair_count: usize::min,
    pair_indices: |number, _| [number; 2],
    new_hand: |lists| [lists.leftovers, lists.won].concat(),
    nests: false,
    may_raise: None,
    raises_at_end: false,
};

/// Where the cards of earlier ties go when a turn has a winner.
#[derive(Clone, Copy, PartialEq)]
pub enum Pot {
    None,
    BeforePair,
    AfterPair,
}

/// The cards of a turn that has a winner.
pub struct Trick {
    pub winner: u8,
    pub loser: u8,
    pub by_seat: [u8; 2],
}

/// The cards that a turn adds to a hand.
#[derive(Clone, Copy)]
pub enum Gain {
    None,
    One(u8),
    Two(u8, u8),
}

impl Gain {
    pub fn cards(self) -> impl DoubleEndedIterator<Item = u8> {
        let cards = match self {
            Self::None => [None, None],
            Self::One(card) => [Some(card), None],
            Self::Two(first, second) => [Some(first), Some(second)],
        };
        cards.into_iter().flatten()
    }
}

/// The lists that a seat's new hand can be made of, in a program that plays by rounds.
pub struct RoundLists<'a> {
    /// The hand as it was before the round.
    pub old: &'a [u8],
    /// The cards that the other hand was too short to meet.
    pub leftovers: &'a [u8],
    pub won: &'a [u8],
    /// The winnings of both seats, in the order in which they came.
    pub won_by_both: &'a [u8],
}
