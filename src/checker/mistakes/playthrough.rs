//! Plays one deal as one program does, from each `print` to the next.

use std::collections::VecDeque;

use super::behaviour::{Behaviour, Gain, LoopKind, Pot, RoundLists, Trick};
use super::budget::{OutOfTurns, TurnBudget};
use super::print_mode::{Pace, PrintMode, Silence};
use super::state::{GameState, Hands};

/// A program that multiplies cards is taken never to end once a hand has more than this many.
const RUNAWAY_CARDS: usize = 300;
/// A round plays no more of a hand than this, so that the product of two sizes fits in 32 bits.
const MAX_CARDS_IN_ROUND: usize = 1 << 15;

pub struct Playthrough<'a> {
    pub behaviour: &'a Behaviour,
    pub mode: PrintMode,
    hands: [VecDeque<u8>; 2],
    turns: u32,
    had_tie: bool,
    /// The tied cards that wait for the next winner.
    pot: Vec<u8>,
    has_left_loop: bool,
    has_raised: bool,
    rounds: u32,
    // A program that plays by turns leaves the rest as they start.
    pairs_played: usize,
    won: Hands,
    won_by_both: Vec<u8>,
}

impl<'a> Playthrough<'a> {
    pub fn new(behaviour: &'a Behaviour, mode: PrintMode, deal: &Hands) -> Self {
        Self {
            behaviour,
            mode,
            hands: deal.clone().map(VecDeque::from),
            turns: 0,
            had_tie: false,
            pot: Vec::new(),
            has_left_loop: false,
            has_raised: false,
            rounds: 0,
            pairs_played: 0,
            won: Hands::default(),
            won_by_both: Vec::new(),
        }
    }

    pub fn is_between_rounds(&self) -> bool {
        self.pairs_played == 0
    }

    pub fn top_cards_tie(&self) -> bool {
        self.hands[0].get(self.pairs_played) == self.hands[1].get(self.pairs_played)
    }

    /// Whether the program has looked at the top card of an empty hand.
    pub fn has_raised(&self) -> bool {
        self.has_raised
    }

    fn is_over(&self) -> bool {
        self.has_left_loop || self.hands.iter().any(|hand| hand.len() < self.behaviour.fewest_cards)
    }

    /// What the program prints next. That is `None` once the game is over, or if it never ends.
    pub fn next_print(&mut self, budget: &mut TurnBudget) -> Result<Option<GameState>, OutOfTurns> {
        let mut watch = EndlessWatch::default();
        while !self.is_over() {
            budget.spend_turn(self.turns)?;
            if let Some(printed) = self.step(budget) {
                return Ok(Some(self.state(printed)));
            }
            if self.is_between_rounds() && watch.is_endless(&self.hands) {
                break;
            }
        }
        Ok(None)
    }

    /// Plays the ties that follow the state `printed`, until the turn `last_turn` at most.
    pub fn after_silent_ties(&mut self, printed: Hands, last_turn: u32) -> GameState {
        while !self.is_over() && self.turns < last_turn && self.top_cards_tie() {
            self.step(&mut TurnBudget::new(0));
        }
        self.state(if self.mode.pace == Pace::Growing { printed } else { self.whole_hands() })
    }

    /// Runs the loop's body once, and returns the lists that the program prints then, if it does.
    fn step(&mut self, budget: &mut TurnBudget) -> Option<Hands> {
        let mut growing_lists = None;
        let was_tie = match self.mode.loop_kind {
            LoopKind::Turns => self.play_pass(),
            LoopKind::Rounds => self.play_pair(),
        };
        let is_silent = match self.mode.silence {
            Silence::Never => false,
            Silence::AfterTie => was_tie,
            Silence::BeforeTie => self.top_cards_tie(),
        };
        if self.mode.loop_kind == LoopKind::Rounds {
            if self.mode.pace == Pace::Growing && !is_silent {
                growing_lists = Some(self.new_hands(false));
            }
            let breaks = was_tie && self.behaviour.stops_at_tie;
            if breaks || self.pairs_played >= self.pairs_in_round() {
                self.end_round();
                budget.spend_round();
            }
        }
        let prints = match self.mode.pace {
            // Even a program that is silent at ties may print its result.
            Pace::Turns => !is_silent || self.is_over(),
            Pace::Rounds => self.is_between_rounds(),
            Pace::End => self.is_over(),
            Pace::Growing => return growing_lists,
        };
        (prints && !self.has_raised).then(|| self.whole_hands())
    }

    fn whole_hands(&self) -> Hands {
        self.hands.clone().map(Vec::from)
    }

    fn state(&self, printed: Hands) -> GameState {
        GameState {
            hands: printed,
            sizes: self.hands.each_ref().map(VecDeque::len),
            turns: self.turns,
            had_tie: self.had_tie,
            rounds: self.rounds,
            is_mid_round: !self.is_between_rounds(),
            is_over: self.is_over(),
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
        self.turns += 1;
        self.had_tie |= first == second;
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
            match self.mode.loop_kind {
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
        self.rounds += 1;
    }
}

/// Notices that a game will never end, for a program that prints only at the end.
///
/// It finds a cycle by Brent's method: the hands are compared with a copy, which is renewed after
/// 1, 2, 4, 8 and so on steps.
#[derive(Default)]
struct EndlessWatch {
    earlier_hands: Option<[VecDeque<u8>; 2]>,
    steps: u32,
}

impl EndlessWatch {
    fn is_endless(&mut self, hands: &[VecDeque<u8>; 2]) -> bool {
        let has_run_away = hands.iter().any(|hand| hand.len() > RUNAWAY_CARDS);
        if has_run_away || self.earlier_hands.as_ref() == Some(hands) {
            return true;
        }
        self.steps += 1;
        if self.steps.is_power_of_two() {
            self.earlier_hands = Some(hands.clone());
        }
        false
    }
}
