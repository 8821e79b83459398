//! The known mistakes, each as the way in which a program differs from the right one.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::behaviour::{Behaviour, Gain, LoopKind, Pot, RIGHT, Trick};
use super::goal::Goal;

pub struct Mistake {
    /// The page finds its words for the mistake under `mistake-` and this name.
    pub name: &'static str,
    /// The ways to make this mistake.
    pub behaviours: &'static [Behaviour],
    /// The task in which it can be made, if not in both.
    pub only_in: Option<Goal>,
    /// It shows at the game's first tie.
    pub is_about_ties: bool,
    /// It is named in printed output only if no usual mistake explains that.
    pub is_rare: bool,
}

const USUAL: Mistake =
    Mistake { name: "", behaviours: &[], only_in: None, is_about_ties: false, is_rare: false };
const RARE: Mistake = Mistake { is_rare: true, ..USUAL };

const BY_TURNS: Behaviour = Behaviour { loop_kinds: &[LoopKind::Turns], ..RIGHT };
const BY_ROUNDS: Behaviour = Behaviour { loop_kinds: &[LoopKind::Rounds], ..RIGHT };
const RAISES_MID_PASS: Behaviour = Behaviour { may_raise: Some("IndexError"), ..BY_TURNS };

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "loser-card-first",
        behaviours: &[Behaviour { pick_up: loser_first, ..RIGHT }],
        ..USUAL
    },
    Mistake {
        name: "first-player-card-first",
        behaviours: &[Behaviour { pick_up: first_seat_first, ..RIGHT }],
        ..USUAL
    },
    Mistake {
        name: "lower-card-wins",
        behaviours: &[
            Behaviour { beats: is_lower, ..RIGHT },
            Behaviour { beats: is_lower, pick_up: loser_first, ..RIGHT },
        ],
        ..USUAL
    },
    Mistake {
        name: "tie-to-first",
        behaviours: &[Behaviour { on_tie: |card| [Gain::Two(card, card), Gain::None], ..RIGHT }],
        is_about_ties: true,
        ..USUAL
    },
    Mistake {
        name: "tie-to-second",
        behaviours: &[Behaviour { on_tie: |card| [Gain::None, Gain::Two(card, card)], ..RIGHT }],
        is_about_ties: true,
        ..USUAL
    },
    Mistake {
        name: "tie-returned",
        behaviours: &[Behaviour { on_tie: |card| [Gain::One(card); 2], ..RIGHT }],
        is_about_ties: true,
        ..USUAL
    },
    Mistake {
        name: "tie-not-removed",
        behaviours: &[Behaviour { removes_tie: false, ..BY_TURNS }],
        only_in: Some(Goal::Game),
        is_about_ties: true,
        ..USUAL
    },
    Mistake {
        name: "takes-from-bottom",
        behaviours: &[Behaviour { plays_last_card: true, ..RIGHT }],
        ..USUAL
    },
    Mistake {
        name: "winnings-on-top",
        behaviours: &[
            Behaviour { puts_on_top: true, ..BY_TURNS },
            // Two calls of `insert(0, ...)` leave the second card on top.
            Behaviour { puts_on_top: true, pick_up: loser_first, ..BY_TURNS },
        ],
        ..USUAL
    },
    Mistake {
        name: "keeps-one-card",
        behaviours: &[Behaviour { pick_up: |trick| Gain::One(trick.winner), ..RIGHT }],
        ..USUAL
    },
    Mistake {
        name: "leftovers-dropped",
        behaviours: &[Behaviour { new_hand: |lists| lists.won.to_vec(), ..BY_ROUNDS }],
        only_in: Some(Goal::Game),
        ..USUAL
    },
    Mistake {
        name: "leftovers-last",
        behaviours: &[Behaviour {
            new_hand: |lists| [lists.won, lists.leftovers].concat(),
            ..BY_ROUNDS
        }],
        only_in: Some(Goal::Game),
        ..USUAL
    },
    Mistake {
        name: "nested-pairs",
        behaviours: &[Behaviour { nests: true, may_raise: Some("TypeError"), ..RIGHT }],
        ..USUAL
    },
    Mistake {
        name: "every-pair",
        behaviours: &[Behaviour {
            pair_count: |first_size, second_size| first_size * second_size,
            pair_indices: |number, [_, second_size]| [number / second_size, number % second_size],
            ..BY_ROUNDS
        }],
        only_in: Some(Goal::Round),
        ..USUAL
    },
    Mistake {
        name: "last-pair-missed",
        behaviours: &[Behaviour {
            pair_count: |first_size, second_size| first_size.min(second_size) - 1,
            ..BY_ROUNDS
        }],
        only_in: Some(Goal::Round),
        ..USUAL
    },
    Mistake {
        name: "shared-list",
        behaviours: &[Behaviour { new_hand: |lists| lists.won_by_both.to_vec(), ..BY_ROUNDS }],
        only_in: Some(Goal::Round),
        ..USUAL
    },
    Mistake {
        name: "prints-old-hands",
        behaviours: &[Behaviour { new_hand: |lists| lists.old.to_vec(), ..BY_ROUNDS }],
        ..USUAL
    },
    Mistake {
        name: "loops-past-empty",
        behaviours: &[Behaviour { may_raise: Some("IndexError"), raises_at_end: true, ..RIGHT }],
        only_in: Some(Goal::Game),
        ..USUAL
    },
    Mistake {
        name: "winner-card-stays",
        behaviours: &[Behaviour { removes_winners_card: false, pick_up: only_losers, ..BY_TURNS }],
        ..RARE
    },
    Mistake {
        name: "keeps-losers-card",
        behaviours: &[Behaviour { pick_up: only_losers, ..RIGHT }],
        ..RARE
    },
    Mistake {
        name: "tie-to-next-winner",
        behaviours: &[
            Behaviour { pot: Pot::AfterPair, ..RIGHT },
            Behaviour { pot: Pot::BeforePair, ..RIGHT },
        ],
        is_about_ties: true,
        ..RARE
    },
    Mistake {
        name: "stops-at-tie",
        behaviours: &[
            Behaviour { stops_at_tie: true, ..RIGHT },
            Behaviour { stops_at_tie: true, removes_tie: false, ..BY_TURNS },
        ],
        is_about_ties: true,
        ..RARE
    },
    Mistake {
        name: "stops-one-card-early",
        behaviours: &[Behaviour { fewest_cards: 2, ..RIGHT }],
        only_in: Some(Goal::Game),
        ..RARE
    },
    Mistake {
        name: "if-for-elif",
        behaviours: &[
            Behaviour { separate_ifs: &[Greater, Less, Equal], ..RAISES_MID_PASS },
            Behaviour { separate_ifs: &[Less, Greater, Equal], ..RAISES_MID_PASS },
            Behaviour { separate_ifs: &[Equal, Greater, Less], ..RAISES_MID_PASS },
            Behaviour { separate_ifs: &[Greater, Equal, Less], ..RAISES_MID_PASS },
        ],
        only_in: Some(Goal::Game),
        ..RARE
    },
    Mistake {
        name: "removes-while-zipping",
        behaviours: &[Behaviour {
            pair_count: |first_size, second_size| first_size.min(second_size).div_ceil(2),
            pair_indices: |number, _| [2 * number; 2],
            ..BY_ROUNDS
        }],
        only_in: Some(Goal::Round),
        ..RARE
    },
    Mistake {
        name: "compares-after-loop",
        behaviours: &[Behaviour {
            pair_count: |_, _| 1,
            pair_indices: |_, [first_size, second_size]| [first_size.min(second_size) - 1; 2],
            ..BY_ROUNDS
        }],
        only_in: Some(Goal::Round),
        ..RARE
    },
];

fn only_losers(trick: Trick) -> Gain {
    Gain::One(trick.loser)
}

fn is_lower(card: u8, other: u8) -> bool {
    card < other
}

fn loser_first(trick: Trick) -> Gain {
    Gain::Two(trick.loser, trick.winner)
}

fn first_seat_first(trick: Trick) -> Gain {
    Gain::Two(trick.by_seat[0], trick.by_seat[1])
}

#[cfg(test)]
pub fn mistake_names() -> Vec<&'static str> {
    MISTAKES.iter().map(|mistake| mistake.name).collect()
}
