use rand::Rng;
use rand_mt::Mt;

/// The random numbers of CPython 3, so that a seed means the same here as in a student's program.
///
/// ```
/// let mut cards = [1, 2, 3, 4, 5];
/// kibitz::cards::Chance::new(42).shuffle(&mut cards);
/// assert_eq!(cards, [4, 2, 3, 5, 1]);
/// ```
#[derive(Clone, Debug)]
pub struct Chance(Box<Mt>);

impl Chance {
    /// Python's generator after `random.seed(seed)`.
    pub fn new(seed: u64) -> Self {
        let (low, high) = (seed as u32, (seed >> 32) as u32);
        let words: &[u32] = if high == 0 { &[low] } else { &[low, high] };
        Self(Box::new(Mt::new_with_key(words.iter().copied())))
    }

    /// Shuffles as `random.shuffle` does.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in (1..items.len()).rev() {
            items.swap(index, self.below(index + 1));
        }
    }

    /// `random.randrange(bound)`, for a bound of 1 to 2^32 - 1.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let top_bits = Rng::next_u32(&mut self.0) >> bound.leading_zeros();
            if top_bits < bound {
                return top_bits as usize;
            }
        }
    }
}
