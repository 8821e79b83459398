use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

/// One of the four suits, from the lowest to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// Number 0, black.
    Clubs,
    /// Number 1, red.
    Diamonds,
    /// Number 2, red.
    Hearts,
    /// Number 3, black.
    Spades,
}

impl Suit {
    /// The suits in order of their numbers.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The suit with this number, if it is 0 to 3.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    /// 0 for clubs to 3 for spades.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// The other suit of the same colour.
    pub const fn partner(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    const fn code(self) -> &'static str {
        ["C", "D", "H", "S"][self as usize]
    }
}

/// Ace (1), 2 to 10, jack (11), queen (12) or king (13). Prints as `A`, `2`, … `10`, `J`, `Q`, `K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// Number 1.
    pub const ACE: Self = Self(1);
    /// Number 11.
    pub const JACK: Self = Self(11);
    /// Number 12.
    pub const QUEEN: Self = Self(12);
    /// Number 13.
    pub const KING: Self = Self(13);

    /// The rank with this number, if it is 1 to 13.
    pub fn new(number: u8) -> Option<Self> {
        (1..=13).contains(&number).then_some(Self(number))
    }

    /// The ranks from ace to king.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=13).map(Self)
    }

    /// 1 for the ace to 13 for the king.
    pub const fn number(self) -> u8 {
        self.0
    }

    fn code(self) -> &'static str {
        const CODES: [&str; 13] =
            ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
        CODES[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// Where an ace stands among the ranks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aces {
    /// Below the two.
    #[default]
    Low,
    /// Above the king.
    High,
}

/// A card, ordered by suit and then by rank, with aces low. It prints and parses as a code.
///
/// ```
/// use kibitz::cards::{Card, Rank, Suit};
///
/// assert_eq!("KS".parse(), Ok(Card::new(Suit::Spades, Rank::KING)));
/// assert_eq!("10h".parse::<Card>()?.to_string(), "10H");
/// # Ok::<(), kibitz::cards::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// Its suit.
    pub suit: Suit,
    /// Its rank.
    pub rank: Rank,
}

impl Card {
    /// The card of this suit and rank.
    pub const fn new(suit: Suit, rank: Rank) -> Self {
        Self { suit, rank }
    }

    /// The 52 cards, suit by suit, from ace to king.
    pub fn all() -> impl Iterator<Item = Self> {
        Suit::ALL.into_iter().flat_map(|suit| Rank::all().map(move |rank| Self { suit, rank }))
    }

    /// The card of the same rank and colour, which makes a pair with this one.
    pub const fn partner(self) -> Self {
        Self::new(self.suit.partner(), self.rank)
    }

    /// Compares by suit and then by rank.
    pub fn compare(self, other: Self, aces: Aces) -> Ordering {
        let key = |card: Self| (card.suit, aces == Aces::High && card.rank == Rank::ACE, card.rank);
        key(self).cmp(&key(other))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank, self.suit.code())
    }
}

/// The text is not the code of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a card is a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S), such as KS or 10H")]
#[non_exhaustive]
pub struct ParseCardError;

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        let code = code.trim().to_ascii_uppercase();
        Self::all()
            .find(|card| code.strip_prefix(card.rank.code()) == Some(card.suit.code()))
            .ok_or(ParseCardError)
    }
}
