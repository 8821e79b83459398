//! Reads the result in what a program has printed: the last hand of each player.
//!
//! Labels decide whose hand a list is, and without them Peter's comes first. The smallest deals
//! have hands that look like counts or like words, so the usual question is whether known hands
//! are the last ones. Only a clear hand that comes later can take their place.

mod entries;
#[cfg(test)]
mod tests;
mod tokens;

use std::cell::OnceCell;

use itertools::Itertools;

use self::entries::{Entry, Kind, Reach, entries};
pub use self::tokens::seat_in_name;
use self::tokens::{Token, take_line};
use super::finding::{Found, FoundIn};
use super::run::{ItemHands, cards_of, cut};
use crate::checker::mistakes::Hands;

/// So many counts, blank lines and other lists may stand between the two hands. With one card to a
/// line, a whole hand does.
const MAX_BETWEEN: usize = 60;
const MAX_UNNAMED_BETWEEN: usize = 5;
/// Only so many printings of the hands are tried, which keeps the search linear.
const MAX_TRIED: usize = 16;
const MAX_QUOTED_BYTES: usize = 200;

pub struct Printed<'a> {
    lines: Vec<&'a str>,
    tokens: Vec<Vec<Token>>,
    near: Vec<Entry>,
    far: OnceCell<Vec<Entry>>,
}

/// The places of Peter's entry and of Pavel's.
type Pair = [usize; 2];

impl<'a> Printed<'a> {
    pub fn read(mut text: &'a str) -> Self {
        let (mut lines, mut tokens) = (Vec::new(), Vec::new());
        while !text.is_empty() {
            let start = text;
            tokens.push(take_line(&mut text));
            lines.push(start[..start.len() - text.len()].trim());
        }
        Self { lines, near: entries(&tokens, Reach::NextList), far: OnceCell::new(), tokens }
    }

    fn readings(&self) -> impl Iterator<Item = &[Entry]> {
        let far = || self.far.get_or_init(|| entries(&self.tokens, Reach::NextName)).as_slice();
        [self.near.as_slice()].into_iter().chain(std::iter::once_with(far))
    }

    pub fn ends_with(&self, hands: &ItemHands) -> bool {
        self.line_of_last(hands).is_some()
    }

    fn line_of_last(&self, hands: &ItemHands) -> Option<usize> {
        self.readings().find_map(|entries| {
            let pair =
                pairs_with(entries, hands).find(|&pair| !is_replaced(entries, pair, hands))?;
            Some(entries[pair[0].max(pair[1])].line)
        })
    }

    /// Whether the hands are printed in a way in which no later hand is, as the result of the first
    /// of two tasks is. A game that passes through them prints them as it prints its other turns.
    pub fn has_apart(&self, hands: &ItemHands) -> bool {
        self.readings().any(|entries| {
            pairs_with(entries, hands).any(|[one, other]| {
                let style = |entry: &Entry| (entry.label, entry.heading, entry.seat);
                let mut later =
                    entries[one.max(other) + 1..].iter().filter(|entry| entry.is_clear());
                later.all(|entry| style(entry) != style(&entries[one.min(other)]))
            })
        })
    }

    /// The first line with words after these last hands.
    pub fn words_after(&self, hands: &ItemHands) -> Option<String> {
        let later = &self.lines[self.line_of_last(hands)? + 1..];
        later.iter().find(|line| line.contains(char::is_alphabetic)).map(|line| quoted(line))
    }

    /// The last hand of each player, whatever it holds.
    pub fn last_hands(&self) -> Option<Found> {
        let uses_brackets = self.near.iter().any(|entry| entry.kind == Kind::Bracketed);
        let may_be_hand = |entry: &&Entry| match entry.kind {
            Kind::Bracketed => true,
            Kind::Numbers => entry.is_clear() || (!uses_brackets && entry.items.len() > 1),
            Kind::Blank => !uses_brackets && self.is_bare_hand(entry),
            Kind::Derived => false,
        };
        let hands = self.near.iter().filter(may_be_hand).collect_vec();
        let last_of = |seat| hands.iter().rposition(|entry| entry.seat == Some(seat));
        let named = last_of(0).zip(last_of(1)).map(Pair::from);
        let is_pair = |&upper: &usize| {
            let (one, other) = (hands[upper], hands[upper + 1]);
            one.seat.is_none() && other.seat.is_none() && (named.is_none() || are_alike(one, other))
        };
        let unnamed =
            (0..hands.len().saturating_sub(1)).rfind(is_pair).map(|upper| [upper, upper + 1]);
        let pair = named
            .into_iter()
            .chain(unnamed)
            .max_by_key(|pair| pair[0].max(pair[1]))?
            .map(|at| hands[at]);
        let has_cards = pair.iter().any(|entry| entry.kind != Kind::Blank);
        has_cards.then(|| Found {
            hands: pair.map(|entry| entry.items.clone()),
            source: FoundIn::Output(pair.map(|entry| quoted(self.lines[entry.line]))),
        })
    }

    /// Whether it is what `print(*hand)` or `print("Peter:", *hand)` gives for an empty hand.
    fn is_bare_hand(&self, blank: &Entry) -> bool {
        let tokens = &self.tokens[blank.line];
        if blank.seat.is_some() { tokens.contains(&Token::Colon) } else { blank.label == 0 }
    }

    /// The first two printed hands of one size, with two cards or more.
    pub fn first_hands(&self) -> Option<Hands> {
        let hands = self
            .near
            .iter()
            .filter(|entry| entry.is_clear() && entry.items.len() > 1)
            .collect_vec();
        let mut pairs = (0..hands.len().min(MAX_TRIED)).array_combinations();
        pairs.find_map(|[upper, lower]| {
            let are_named = hands[upper].seat.is_some() && hands[lower].seat.is_some();
            // A player's later hands are from the middle of the game.
            let is_first =
                |place: usize| hands[..place].iter().all(|one| one.seat != hands[place].seat);
            let can_be_deal =
                if are_named { is_first(upper) && is_first(lower) } else { lower == upper + 1 };
            let seat = upper_seat(hands[upper], hands[lower]).filter(|_| can_be_deal)?;
            let [first, second] = if seat == 0 { [upper, lower] } else { [lower, upper] };
            cards_of([&hands[first].items, &hands[second].items])
                .filter(|deal| deal[0].len() == deal[1].len())
        })
    }
}

/// The pairs of entries that hold these hands, from the last to the first.
fn pairs_with<'a>(entries: &'a [Entry], hands: &'a ItemHands) -> impl Iterator<Item = Pair> {
    let lowers = (0..entries.len()).rev().filter(|&lower| hands.contains(&entries[lower].items));
    let pair_at = move |lower: usize| {
        let mut passed = entries[..lower].iter().enumerate().rev().take(MAX_BETWEEN);
        let mut is_near = true;
        passed.find_map(|(upper, entry)| {
            let was_near = is_near && lower - upper <= MAX_UNNAMED_BETWEEN;
            is_near &= !entry.is_clear();
            let seat = upper_seat(entry, &entries[lower])?;
            let holds = entry.items == hands[seat] && entries[lower].items == hands[1 - seat];
            let is_pair = holds && can_be_pair(entry, &entries[lower], was_near);
            is_pair.then_some(if seat == 0 { [upper, lower] } else { [lower, upper] })
        })
    };
    lowers.filter_map(pair_at).take(MAX_TRIED)
}

/// The seat of the upper of two entries, if they can be the two hands.
fn upper_seat(upper: &Entry, lower: &Entry) -> Option<usize> {
    match (upper.seat, lower.seat) {
        (Some(seat), Some(other)) => (seat != other).then_some(seat),
        (Some(seat), None) => Some(seat),
        (None, Some(other)) => Some(1 - other),
        (None, None) => Some(0),
    }
}

fn can_be_pair(upper: &Entry, lower: &Entry, are_near: bool) -> bool {
    let has_blank = upper.kind == Kind::Blank || lower.kind == Kind::Blank;
    let has_brackets = upper.kind == Kind::Bracketed || lower.kind == Kind::Bracketed;
    match (upper.seat, lower.seat) {
        (Some(_), Some(_)) => true,
        // Without a name, a blank is a hand only if it is printed as the other hand is.
        (None, None) if has_blank => {
            let has_label = upper.label != 0;
            are_near && has_label == (lower.label != 0) && (has_label || !has_brackets)
        }
        _ => are_near && !has_blank,
    }
}

/// Whether two lists without names look like the two hands, and not like the ties and the deck.
fn are_alike(upper: &Entry, lower: &Entry) -> bool {
    upper.line == lower.line || upper.label == lower.label
}

/// Whether a player's hand is printed again later, with other cards.
fn is_replaced(entries: &[Entry], pair: Pair, hands: &ItemHands) -> bool {
    let is_bare = pair.iter().all(|&at| entries[at].kind != Kind::Bracketed);
    let is_like_pair = |entry: &Entry| pair.iter().any(|&at| entries[at].label == entry.label);
    let is_hand = |entry: &&Entry| {
        entry.is_clear()
            || (is_bare
                && entry.kind == Kind::Numbers
                && entry.items.len() > 1
                && is_like_pair(entry))
    };
    let is_renamed = |seat: usize| {
        let (own, other) = (pair[seat], pair[1 - seat]);
        // Words such as `Pavel loses` do not take back a hand that was printed beside Peter's.
        let after = if entries[own].kind == Kind::Blank { own.min(other) } else { own };
        let mut later = entries[after + 1..].iter().filter(is_hand);
        later.any(|entry| entry.seat == Some(seat) && entry.items != hands[seat])
    };
    let are_named = pair.iter().all(|&at| entries[at].seat.is_some());
    let later = entries[pair[0].max(pair[1]) + 1..].iter().filter(is_hand);
    let unnamed = later.filter(|entry| entry.seat.is_none()).collect_vec();
    // One more list may be the ties, or the winner's cards again.
    let has_later_pair = unnamed.iter().tuple_windows().any(|(upper, lower)| {
        (!are_named || are_alike(upper, lower))
            && (upper.items != hands[0] || lower.items != hands[1])
    });
    let has_later_bare_hand = is_bare
        && !are_named
        && unnamed.iter().any(|entry| is_like_pair(entry) && !hands.contains(&entry.items));
    is_renamed(0) || is_renamed(1) || has_later_pair || has_later_bare_hand
}

fn quoted(line: &str) -> String {
    let mut line = line.to_owned();
    cut(&mut line, MAX_QUOTED_BYTES);
    line
}
