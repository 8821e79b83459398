//! Playing cards, piles of them, and the chance that shuffles them.

mod card;
mod chance;
mod pile;

pub use card::{Aces, Card, ParseCardError, Rank, Suit};
pub use chance::Chance;
pub use pile::{Deck, Hand, Pile};

/// An insertion sort. Piles are small, and the standard sorts would add 12 KB to the page.
pub(crate) fn sort<T: Copy>(items: &mut [T], comes_before: impl Fn(T, T) -> bool) {
    for next in 1..items.len() {
        let mut place = next;
        while place > 0 && comes_before(items[place], items[place - 1]) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}
