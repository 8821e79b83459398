//! Whether moves are a game of Old Maid, under any reading that the task allows.
//!
//! Anyone may start, the turn may go round either way, and a player may draw any card from the
//! nearest player on either side who has cards.

use itertools::{Itertools, iproduct};

use super::moves::{Move, deal};
use super::{Foul, Seat};
use crate::cards::Card;
use crate::games::old_maid::PAIRS;

/// The deck without the maid.
pub const CARDS: usize = 2 * PAIRS + 1;

/// The foul is that of the reading under which the game is right for longest.
pub fn check(moves: &[Move], players: usize) -> Result<(), Foul> {
    let seating = |order: Vec<Seat>| order.into_iter().chain(0..players).unique().collect_vec();
    let as_dealt = seating(deal(moves).iter().map(|dealt| dealt.0).collect());
    let drawer = |one: &Move| if let Move::Draw { seat, .. } = one { Some(*seat) } else { None };
    let as_played = seating(moves.iter().filter_map(drawer).collect());
    let fouls = |seatings: &[Vec<Seat>]| -> Option<Vec<(usize, Foul)>> {
        let readings = iproduct!(seatings, [false, true], [false, true]);
        let foul = |(seating, is_reversed, is_first_draw_swapped): (&Vec<Seat>, bool, bool)| {
            let mut seating = seating.clone();
            if is_reversed {
                seating.reverse();
            }
            Table::new(seating, is_first_draw_swapped).play(moves).err()
        };
        readings.map(foul).collect()
    };
    let Some(found) = fouls(&[seating(Vec::new()), as_dealt]) else { return Ok(()) };
    // The players may change their seats after the deal.
    if fouls(&[as_played]).is_none() {
        return Ok(());
    }
    found.into_iter().rev().max_by_key(|(place, _)| *place).map_or(Ok(()), |(_, foul)| Err(foul))
}

struct Table {
    /// In the direction in which the turn goes.
    seating: Vec<Seat>,
    /// Which of two players has drawn first, where the moves do not show it.
    is_first_draw_swapped: bool,
    hands: Vec<Vec<Card>>,
    dealt: Vec<usize>,
    /// A program may deal the whole deck, and then take the maid from a hand.
    is_maid_taken_back: bool,
    turns: usize,
    last_player: Option<Seat>,
}

impl Table {
    fn new(seating: Vec<Seat>, is_first_draw_swapped: bool) -> Self {
        Self {
            hands: vec![Vec::new(); seating.len()],
            dealt: vec![0; seating.len()],
            seating,
            is_first_draw_swapped,
            is_maid_taken_back: false,
            turns: 0,
            last_player: None,
        }
    }

    /// What a program does with the last card, such as taking it out to print it, is its own matter.
    fn play(mut self, moves: &[Move]) -> Result<(), (usize, Foul)> {
        for (place, &one) in moves.iter().enumerate() {
            if self.is_over() {
                return Ok(());
            }
            self.make(one).map_err(|foul| (place, foul))?;
        }
        if self.is_over() {
            return Ok(());
        }
        let ends_early = Foul::EndsEarly { cards: self.cards_left(), turns: self.turns };
        Err((moves.len(), self.check_deal().err().unwrap_or(ends_early)))
    }

    fn is_over(&self) -> bool {
        self.turns > 0 && self.cards_left() == 1
    }

    fn cards_left(&self) -> usize {
        self.hands.iter().map(Vec::len).sum()
    }

    fn make(&mut self, one: Move) -> Result<(), Foul> {
        match one {
            Move::Deal(seat, card) => {
                self.hands[seat].push(card);
                self.dealt[seat] += 1;
                if self.turns > 0 {
                    self.check_deal()?;
                }
            }
            Move::Draw { seat, from, card } => self.draw(seat, from, card)?,
            Move::Discard(seat, card) => self.discard(seat, card),
            Move::DrawAndDiscard([first, second]) => {
                let is_swapped = match self.last_player {
                    Some(last) => self.next_with_cards(last) == Some(first.0),
                    None => self.is_first_draw_swapped,
                };
                let [(from, card), (seat, _)] =
                    if is_swapped { [second, first] } else { [first, second] };
                self.draw(seat, from, card)?;
                self.discard(seat, card);
            }
            Move::Lose(seat, card) if self.turns == 0 && self.cards_dealt() > CARDS => {
                self.hands[seat].retain(|&held| held != card);
                self.is_maid_taken_back = true;
            }
            Move::Lose(seat, card) => return Err(Foul::NoPair { seat, card }),
            Move::Copy(card) => return Err(Foul::InTwoHands(card)),
        }
        Ok(())
    }

    fn discard(&mut self, seat: Seat, card: Card) {
        self.hands[seat].retain(|&held| held != card && held != card.partner());
    }

    fn cards_dealt(&self) -> usize {
        self.dealt.iter().sum::<usize>() - usize::from(self.is_maid_taken_back)
    }

    fn check_deal(&self) -> Result<(), Foul> {
        if self.cards_dealt() != CARDS {
            return Err(Foul::CardsDealt(self.cards_dealt()));
        }
        match self.dealt.iter().find_position(|&&cards| cards < CARDS / self.dealt.len()) {
            Some((seat, &cards)) => Err(Foul::TooFewDealt { seat, cards }),
            None => Ok(()),
        }
    }

    fn draw(&mut self, seat: Seat, from: Seat, card: Card) -> Result<(), Foul> {
        let turn = self.turns + 1;
        if self.turns == 0 {
            self.check_deal()?;
        }
        if self.hands[seat].is_empty() {
            return Err(Foul::DrawsWhenOut { turn, seat });
        }
        if let Some(after) = self.last_player
            && let Some(due) = self.next_with_cards(after)
            && due != seat
        {
            // Where each player offers their hand to the next, the one after a player who has gone
            // out is offered nothing, and offers their own.
            let is_offer = self.hands[after].is_empty()
                && from == due
                && self.next_with_cards(due) == Some(seat);
            if !is_offer {
                return Err(Foul::OutOfTurn { turn, seat, after, due });
            }
        }
        if self.next_with_cards(seat) != Some(from) && self.next_with_cards(from) != Some(seat) {
            return Err(Foul::NotNeighbour { turn, seat, from });
        }
        // A pair that is drawn may stay in the hand until that player's next turn.
        for seat in (0..self.hands.len()).filter(|&other| self.turns == 0 || other == seat) {
            let hand = &self.hands[seat];
            if let Some(&card) = hand.iter().find(|card| hand.contains(&card.partner())) {
                return Err(Foul::KeepsPair { turn, seat, card });
            }
        }
        self.hands[from].retain(|&held| held != card);
        self.hands[seat].push(card);
        (self.turns, self.last_player) = (turn, Some(seat));
        Ok(())
    }

    fn next_with_cards(&self, seat: Seat) -> Option<Seat> {
        let onwards = self.seating.iter().cycle().skip_while(|&&other| other != seat).skip(1);
        onwards.take(self.seating.len() - 1).copied().find(|&other| !self.hands[other].is_empty())
    }
}
