//! Moves the cards as a program with a mistake does.

use std::collections::VecDeque;

use super::behaviour::{Behaviour, Gain, LoopKind, Pot, RoundLists, Trick};
use super::game_loop::{GameLoop, TurnCount};
use crate::games::war::Hands;

/// A round plays no more of a hand than this, so that the product of two sizes fits in 32 bits.
const MAX_CARDS_IN_ROUND: usize = 1 << 15;

pub struct Imitation<'a> {
    behaviour: &'a Behaviour,
    loop_kind: LoopKind,
    hands: [VecDeque<u8>; 2],
    count: TurnCount,
    /// The tied cards that wait for the next winner.
    pot: Vec<u8>,
    has_left_loop: bool,
    has_raised: bool,
    // A program that plays by turns leaves the rest as they start.
    pairs_played: usize,
    won: Hands,
    won_by_both: Vec<u8>,
}

impl GameLoop for Imitation<'_> {
    fn play(&mut self) -> bool {
        match self.loop_kind {
            LoopKind::Turns => self.play_pass(),
            LoopKind::Rounds => self.play_pair(),
        }
    }

    fn end_round_if_due(&mut self, was_tie: bool) -> bool {
        let breaks = was_tie && self.behaviour.stops_at_tie;
        let is_due = breaks || self.pairs_played >= self.pairs_in_round();
        if is_due {
            self.end_round();
        }
        is_due
    }

    fn hands(&self) -> Hands {
        self.hands.clone().map(Vec::from)
    }

    fn holds(&self, hands: &Hands) -> bool {
        self.hands == *hands
    }

    fn sizes(&self) -> [usize; 2] {
        self.hands.each_ref().map(VecDeque::len)
    }

    fn new_lists(&mut self) -> Hands {
        self.new_hands(false)
    }

    fn count(&self) -> TurnCount {
        self.count
    }

    fn is_between_rounds(&self) -> bool {
        self.pairs_played == 0
    }

    fn top_cards_tie(&self) -> bool {
        self.hands[0].get(self.pairs_played) == self.hands[1].get(self.pairs_played)
    }

    fn is_over(&self) -> bool {
        self.has_left_loop || self.hands.iter().any(|hand| hand.len() < self.behaviour.fewest_cards)
    }

    fn has_raised(&self) -> bool {
        self.has_raised
    }
}

impl<'a> Imitation<'a> {
    pub fn new(behaviour: &'a Behaviour, loop_kind: LoopKind, deal: &Hands) -> Self {
        Self {
            behaviour,
            loop_kind,
            hands: deal.clone().map(VecDeque::from),
            count: TurnCount::default(),
            pot: Vec::new(),
            has_left_loop: false,
            has_raised: false,
            pairs_played: 0,
            won: Hands::default(),
            won_by_both: Vec::new(),
        }
    }

    /// The card at this index, counted from the end that the program plays from.
    fn card(&self, seat: usize, index: usize) -> u8 {
        let hand = &self.hands[seat];
        if self.behaviour.plays_last_card { hand[hand.len() - 1 - index] } else { hand[index] }
    }

    /// Counts a turn with these cards, and returns what each seat gains from it.
    fn resolve_turn(&mut self, by_seat: [u8; 2]) -> [Gain; 2] {
        let Behaviour { beats, pick_up, on_tie, .. } = self.behaviour;
        let [first, second] = by_seat;
        self.count.add(first == second);
        if beats(first, second) {
            [pick_up(Trick { winner: first, loser: second, by_seat }), Gain::None]
        } else if beats(second, first) {
            [Gain::None, pick_up(Trick { winner: second, loser: first, by_seat })]
        } else {
            on_tie(first)
        }
    }

    /// Gives the pot to the winner of these cards, around the pair that it has just got.
    fn settle_pot(&mut self, cards: [u8; 2]) {
        if self.behaviour.pot == Pot::None {
            return;
        }
        if cards[0] == cards[1] {
            return self.pot.extend(cards);
        }
        let winner = usize::from(cards[1] > cards[0]);
        let from_end = if self.behaviour.pot == Pot::BeforePair { 2 } else { 0 };
        let (hand, won) = (&mut self.hands[winner], &mut self.won[winner]);
        for card in self.pot.drain(..) {
            match self.loop_kind {
                LoopKind::Turns => hand.insert(hand.len() - from_end, card),
                LoopKind::Rounds => won.insert(won.len() - from_end, card),
            }
        }
    }

    /// Plays one pass of a loop by turns, and says whether it ended with a tie.
    fn play_pass(&mut self) -> bool {
        if self.behaviour.separate_ifs.is_empty() {
            return self.play_turn();
        }
        let mut was_tie = false;
        for &comparison in self.behaviour.separate_ifs {
            if self.is_over() {
                self.has_raised = true;
            } else if self.card(0, 0).cmp(&self.card(1, 0)) == comparison {
                was_tie = self.play_turn();
            }
        }
        was_tie
    }

    /// Plays the top cards, and says whether they tied.
    fn play_turn(&mut self) -> bool {
        let cards = [self.card(0, 0), self.card(1, 0)];
        let gains = self.resolve_turn(cards);
        let is_tie = cards[0] == cards[1];
        for (seat, (hand, gain)) in self.hands.iter_mut().zip(gains).enumerate() {
            let removes_card = if is_tie {
                self.behaviour.removes_tie
            } else {
                self.behaviour.removes_winners_card || cards[seat] < cards[1 - seat]
            };
            if removes_card && self.behaviour.plays_last_card {
                hand.pop_back();
            } else if removes_card {
                hand.pop_front();
            }
            if self.behaviour.puts_on_top {
                gain.cards().rev().for_each(|card| hand.push_front(card));
            } else {
                hand.extend(gain.cards());
            }
        }
        self.settle_pot(cards);
        self.has_left_loop = is_tie && self.behaviour.stops_at_tie;
        is_tie
    }

    fn pairs_in_round(&self) -> usize {
        let size = |seat: usize| self.hands[seat].len().min(MAX_CARDS_IN_ROUND);
        (self.behaviour.pair_count)(size(0), size(1))
    }

    /// Plays the round's next pair, and says whether it was a tie.
    fn play_pair(&mut self) -> bool {
        if self.pairs_in_round() == 0 {
            return false;
        }
        let sizes = self.hands.each_ref().map(VecDeque::len);
        let indices = (self.behaviour.pair_indices)(self.pairs_played, sizes);
        let cards = [self.card(0, indices[0]), self.card(1, indices[1])];
        let gains = self.resolve_turn(cards);
        for (won, gain) in self.won.iter_mut().zip(gains) {
            won.extend(gain.cards());
            self.won_by_both.extend(gain.cards());
        }
        self.settle_pot(cards);
        self.pairs_played += 1;
        cards[0] == cards[1]
    }

    fn new_hands(&mut self, with_leftovers: bool) -> Hands {
        let shorter = self.hands[0].len().min(self.hands[1].len());
        [0, 1].map(|seat| {
            let old = &*self.hands[seat].make_contiguous();
            (self.behaviour.new_hand)(RoundLists {
                old,
                leftovers: if with_leftovers { &old[shorter..] } else { &[] },
                won: &self.won[seat],
                won_by_both: &self.won_by_both,
            })
        })
    }

    fn end_round(&mut self) {
        self.hands = self.new_hands(true).map(VecDeque::from);
        self.won.iter_mut().for_each(Vec::clear);
        self.won_by_both.clear();
        self.pairs_played = 0;
    }
}
