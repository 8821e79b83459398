//! One game of War in the kernel: two queues of bare values.

use wide::bytemuck::cast;
use wide::u8x16;

use super::window::{PAIRS, Table};
use crate::games::war::MOST_CARDS;

/// A hand creeps along this many bytes before it is moved back. A power of two, so that a mask can
/// stand in for a bounds check.
const ROOM: usize = 4096;
/// The windows that a hand has room for after [`Lane::rewind`].
pub const ROOMY_WINDOWS: u32 = ((ROOM - MOST_CARDS) / (2 * PAIRS)) as u32;

struct Queue {
    head: u32,
    tail: u32,
    cards: [u8; ROOM + 2 * PAIRS],
}

impl Queue {
    #[inline(always)]
    fn len(&self) -> u32 {
        self.tail - self.head
    }

    /// Past the end of the hand these are stale bytes.
    #[inline(always)]
    fn top(&self) -> u64 {
        let top = self.cards[self.head as usize % ROOM..].first_chunk();
        u64::from_ne_bytes(*top.expect("there is slack past the room"))
    }

    /// Drops `played` cards, and adds the first `taken` of `cards`.
    #[inline(always)]
    fn advance(&mut self, played: u32, cards: u8x16, taken: u8) {
        let bottom = self.cards[self.tail as usize % ROOM..].first_chunk_mut();
        *bottom.expect("there is slack past the room") = cards.to_array();
        self.head += played;
        self.tail += u32::from(taken);
    }
}

pub struct Lane {
    hands: [Queue; 2],
    pub turns: u32,
}

impl Lane {
    pub fn new() -> Self {
        let queue = || Queue { head: 0, tail: 0, cards: [0; _] };
        Self { hands: [queue(), queue()], turns: 0 }
    }

    #[inline(always)]
    pub fn hand(&self, seat: usize) -> &[u8] {
        let Queue { head, tail, cards } = &self.hands[seat];
        &cards[*head as usize..*tail as usize]
    }

    #[inline(always)]
    pub fn set_hand(&mut self, seat: usize, hand: &[u8]) {
        let queue = &mut self.hands[seat];
        queue.cards[..hand.len()].copy_from_slice(hand);
        (queue.head, queue.tail) = (0, hand.len() as u32);
    }

    pub fn rewind(&mut self) {
        for queue in &mut self.hands {
            queue.cards.copy_within(queue.head as usize..queue.tail as usize, 0);
            (queue.head, queue.tail) = (0, queue.len());
        }
    }

    /// Plays the turns of one window without a branch, and says whether there were any.
    #[inline(always)]
    pub fn play_window(&mut self, table: &Table) -> bool {
        let [first, second] = &mut self.hands;
        let real = first.len().min(second.len()).min(PAIRS as u32);
        let window: u8x16 = cast([first.top(), second.top()]);
        let moves = table.look_up(window, cast([second.top(), first.top()]), real);
        // Ties that are discarded would count the pairs past the real ones too.
        let played = real.min(moves.pairs.into());
        self.turns += real.min(moves.turns.into());
        first.advance(played, window.shuffle(u8x16::from_array(moves.takes[0])), moves.taken[0]);
        second.advance(played, window.shuffle(u8x16::from_array(moves.takes[1])), moves.taken[1]);
        played > 0
    }
}
