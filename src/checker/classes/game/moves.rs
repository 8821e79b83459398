//! Reads the moves of a game from what its hands held, however the program has moved the cards.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{Foul, Game, NAMES, Seat};
use crate::cards::{Card, Rank, Suit};

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Deal(Seat, Card),
    Draw {
        seat: Seat,
        from: Seat,
        card: Card,
    },
    /// This card and its partner.
    Discard(Seat, Card),
    /// A pair has left two hands: a drawn card was discarded without ever being added to a hand.
    /// The first card is the one that left first, and so is probably the drawn one.
    DrawAndDiscard([(Seat, Card); 2]),
    /// A card has left the game without its partner.
    Lose(Seat, Card),
    /// A card has been given to one hand, and has stayed in another.
    Copy(Card),
}

struct Change {
    seat: Seat,
    card: Card,
    has_come: bool,
}

pub fn read(game: &Game, players: usize) -> Result<Vec<Move>, Foul> {
    let changes = changes(game, &hands_of_players(game, players)?)?;
    let comings = changes.iter().enumerate().filter(|(_, change)| change.has_come);
    let last_coming: BTreeMap<_, _> = comings.map(|(place, one)| (one.card, place)).collect();
    let mut moves = Vec::new();
    let mut owners = BTreeMap::new();
    // The hands that each card is in. A program may add a card first, and remove it afterwards.
    let mut copies: BTreeMap<Card, BTreeSet<Seat>> = BTreeMap::new();
    // The cards that have left the game, and whose partners have not yet.
    let mut single: Vec<(Seat, Card)> = Vec::new();
    let settle = |moves: &mut Vec<Move>, single: &mut Vec<_>, copy: Option<Card>| {
        moves.extend(copy.map(Move::Copy));
        moves.extend(single.drain(..).map(|(seat, card)| Move::Lose(seat, card)));
    };
    let mut drawn: Option<(Seat, Card)> = None;
    let left_behind = |drawn: Option<(Seat, Card)>, copies: &BTreeMap<Card, BTreeSet<Seat>>| {
        drawn.filter(|(from, card)| copies[card].contains(from)).map(|(_, card)| card)
    };
    for (place, &Change { seat, card, has_come }) in changes.iter().enumerate() {
        if has_come {
            match owners.insert(card, seat) {
                None => moves.push(Move::Deal(seat, card)),
                Some(from) if from != seat => {
                    settle(&mut moves, &mut single, left_behind(drawn, &copies));
                    moves.push(Move::Draw { seat, from, card });
                    drawn = Some((from, card));
                }
                // A hand that builds its list anew has not given the card away.
                Some(_) => {}
            }
            copies.entry(card).or_default().insert(seat);
            continue;
        }
        copies.entry(card).or_default().remove(&seat);
        if owners[&card] == seat && last_coming[&card] < place {
            match single.iter().position(|one| one.1 == card.partner()).map(|at| single.remove(at))
            {
                None => single.push((seat, card)),
                Some((other, _)) if other == seat => moves.push(Move::Discard(seat, card)),
                // With other cards gone too, and not only the maid, this is no draw.
                Some((other, partner)) if single.len() > 1 => {
                    moves.push(Move::Lose(other, partner))
                }
                Some(first) => moves.push(Move::DrawAndDiscard([first, (seat, card)])),
            }
        }
    }
    // A game that was cut short may have been in the middle of a move.
    if game.failure.is_none() {
        settle(&mut moves, &mut single, left_behind(drawn, &copies));
    }
    Ok(moves)
}

pub fn deal(moves: &[Move]) -> Vec<(Seat, Card)> {
    let dealt =
        |one: &Move| if let Move::Deal(seat, card) = *one { Some((seat, card)) } else { None };
    moves.iter().filter_map(dealt).collect()
}

/// A game may have more hands than players, such as one for the discards.
fn hands_of_players(game: &Game, players: usize) -> Result<Vec<usize>, Foul> {
    if game.hands.iter().flatten().all(String::is_empty) {
        return Err(Foul::NoNames);
    }
    let used: BTreeSet<_> = game.steps.iter().flatten().map(|(hand, _)| *hand).collect();
    let hand_of = |seat: Seat| {
        let has_name = |texts: &Vec<String>| {
            let mut words = texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
            words.any(|word| word.eq_ignore_ascii_case(NAMES[seat]))
        };
        let named = || game.hands.iter().positions(has_name);
        let holding = named().filter(|hand| used.contains(hand)).at_most_one();
        holding.map_err(|_| Foul::TwoHands(seat))?.or(named().next()).ok_or(Foul::NoHand(seat))
    };
    (0..players).map(hand_of).collect()
}

/// Within a step, cards go before others come.
fn changes(game: &Game, hands: &[usize]) -> Result<Vec<Change>, Foul> {
    let mut held = vec![Vec::new(); hands.len()];
    let mut changes = Vec::new();
    for step in &game.steps {
        let mut come = Vec::new();
        for (hand, numbers) in step {
            let Some(seat) = hands.iter().position(|own| own == hand) else { continue };
            let real = |(suit, rank)| Some(Card::new(Suit::new(suit)?, Rank::new(rank)?));
            let now: Option<Vec<_>> = numbers.iter().map(|card| card.and_then(real)).collect();
            let now = now.ok_or(Foul::NotACard(seat))?;
            let only_in = |these: &[Card], others: &[Card], has_come| {
                let cards = these.iter().filter(|card| !others.contains(card));
                cards.map(|&card| Change { seat, card, has_come }).collect_vec()
            };
            changes.extend(only_in(&held[seat], &now, false));
            come.extend(only_in(&now, &held[seat], true));
            held[seat] = now;
        }
        changes.append(&mut come);
    }
    Ok(changes)
}
