//! Plays both games without a browser: `cargo run --example play -- 42`.

use std::error::Error;

use kibitz::games::Game;
use kibitz::games::old_maid::{self, KING_OF_SPADES, OldMaid};
use kibitz::games::war::{Pack, Rules, War};

fn main() -> Result<(), Box<dyn Error>> {
    let seed: u64 = match std::env::args().nth(1) {
        Some(text) => text.parse().map_err(|_| format!("a seed is a whole number, not {text}"))?,
        None => 42,
    };

    let mut war = War::deal(Pack::CLASSROOM, Rules::CLASSROOM, seed);
    println!("deal:    {:?}", war.values());
    while war.outcome().is_none() {
        war.play_round();
        println!("round {}: {:?}", war.round(), war.values());
    }
    summarise("War", war);

    let mut game = OldMaid::deal(3, KING_OF_SPADES, seed)?;
    for event in game.step() {
        if let old_maid::Event::Matched { seat, pair: [card, partner] } = event {
            println!("seat {seat} discards {card} and {partner}");
        }
    }
    summarise("Old Maid", game);
    Ok(())
}

fn summarise(name: &str, mut game: impl Game) {
    let outcome = game.play_to_end();
    println!("{name}: {outcome} after {} steps", game.steps());
}
