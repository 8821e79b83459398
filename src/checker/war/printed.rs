//! Looks for given hands in what a program has printed for one deal.
//!
//! The smallest deals have hands of one card or none, which look like counts or like words. So this
//! asks whether known hands are there, where `reading` has to decide which lists are hands.

use super::places::Form;
use super::verdict::Found;
use crate::checker::mistakes::{Goal, Hands};
use crate::checker::output::reading::{numbered_seats, usual_seat};
use crate::checker::output::scan::{NOT_A_NUMBER, PrintedList, scan};

/// So many counts, headings and blank lines may stand between the two hands.
const MAX_BETWEEN: usize = 6;
/// Only so many printings of the hands are tried as the last, which keeps the search linear.
const MAX_TRIED: usize = 16;

pub struct Printed<'a> {
    lists: Vec<PrintedList<'a>>,
    uses_brackets: bool,
}

impl<'a> Printed<'a> {
    pub fn read(text: &'a str, deal: &Hands) -> Self {
        let mut lists = scan(text).lists;
        let uses_brackets = lists.iter().any(|list| list.in_brackets);
        take_headings_as_labels(&mut lists);
        drop_starts_beside_ends(&mut lists, deal);
        if uses_brackets {
            lists.retain(|list| is_clear(list) || is_announced(list));
        } else if !lists.iter().any(is_announced) {
            lists = with_blank_lines(lists, text);
        }
        Self { lists, uses_brackets }
    }

    /// Whether the hands are printed one after the other, anywhere.
    pub fn has(&self, hands: &Hands) -> bool {
        (0..self.lists.len()).any(|end| self.partner(end, hands, Form::Plain).is_some())
    }

    /// The line on which the hands end, if they are the last two. A round's hands may be followed
    /// by others under other labels, so that one file can go on to the whole game.
    pub fn ends_with(&self, hands: &Hands, form: Form, task: Goal) -> Option<u32> {
        let ends = (0..self.lists.len()).rev();
        let pairs = ends.filter_map(|end| Some([self.partner(end, hands, form)?, end]));
        let is_last = |pair: &[usize; 2]| {
            let replaces_them = |later: &PrintedList| {
                let has_their_label = pair.iter().any(|&index| {
                    let hand = &self.lists[index];
                    hand.shape == later.shape && hand.in_brackets == later.in_brackets
                });
                let is_replacement = if has_their_label {
                    later.is_labelled() || later.looks_like_hand(2)
                } else {
                    task == Goal::Game && is_clear(later) && usual_seat(later).is_some()
                };
                // Some programs end by printing the winner's cards once more.
                is_replacement && !hands.iter().any(|hand| !hand.is_empty() && later.holds(hand))
            };
            !self.lists[pair[1] + 1..].iter().any(replaces_them)
        };
        pairs.take(MAX_TRIED).find(is_last).map(|[_, end]| self.lists[end].line)
    }

    /// The index of the list that makes up the hands together with the list at `end`.
    fn partner(&self, end: usize, hands: &Hands, form: Form) -> Option<usize> {
        let lower = &self.lists[end];
        if let [first_end, _] = lower.inner_ends[..]
            && form != Form::Nested
            && first_end == hands[0].len()
            && lower.holds(&hands.concat())
        {
            return Some(end);
        }
        let holds = |list: &PrintedList, seat: usize| {
            let is_nested = form == Form::Nested && !hands[seat].is_empty();
            list.is_nested() == is_nested && list.holds(&hands[seat])
        };
        if !holds(lower, 0) && !holds(lower, 1) {
            return None;
        }
        for start in (end.saturating_sub(MAX_BETWEEN + 1)..end).rev() {
            let upper = &self.lists[start];
            if upper_seat(upper, lower).is_some_and(|s| holds(upper, s) && holds(lower, 1 - s)) {
                return Some(start);
            }
            if is_clear(upper) {
                break;
            }
        }
        None
    }

    /// The last two lists that look like hands, whatever they hold.
    pub fn last_hands(&self) -> Option<Found> {
        let may_be_hand = |list: &&PrintedList| {
            list.in_brackets
                || list.cards == [NOT_A_NUMBER]
                || (!self.uses_brackets && (list.looks_like_hand(2) || is_announced(list)))
        };
        let mut hands = self.lists.iter().rev().filter(may_be_hand);
        let (lower, upper) = (hands.next()?, hands.next()?);
        let pair = if upper_seat(upper, lower)? == 0 { [upper, lower] } else { [lower, upper] };
        Some(Found { hands: pair.map(items_of), names: None })
    }
}

/// The seat of the upper of two lists, if they can be the two hands.
fn upper_seat(upper: &PrintedList, lower: &PrintedList) -> Option<usize> {
    match (usual_seat(upper), usual_seat(lower)) {
        (Some(seat), Some(other)) => (seat != other).then_some(seat),
        // A name before both hands, as in `Pavel wins: [] [2, 1]`, is the label of neither.
        (Some(_), None) if upper.line == lower.line => Some(0),
        (None, None) => Some(numbered_seats(upper, lower).map_or(0, |seats| seats[0])),
        _ if !upper.in_brackets || !lower.in_brackets => None,
        (Some(seat), None) => Some(seat),
        (None, Some(other)) => Some(1 - other),
    }
}

/// Two bare numbers may as well be the cards of a turn, or a score.
fn is_clear(list: &PrintedList) -> bool {
    list.looks_like_hand(3)
}

/// After `Peter:` even one card or none is a hand.
fn is_announced(list: &PrintedList) -> bool {
    list.label.contains(':') && usual_seat(list).is_some()
}

/// A hand without a label may have `Pavel:` on the line above it.
fn take_headings_as_labels(lists: &mut [PrintedList]) {
    for index in 1..lists.len() {
        let (heading, list) = (&lists[index - 1], &lists[index]);
        let is_heading = heading.is_empty() && !heading.in_brackets && is_announced(heading);
        if is_heading && !list.is_labelled() && list.line == heading.line + 1 {
            (lists[index].label, lists[index].shape) = (heading.label, heading.shape);
        }
    }
}

/// In `Peter: [6, 1] -> [6, 2]`, with such a line for Pavel too, the name belongs to the second list.
fn drop_starts_beside_ends(lists: &mut Vec<PrintedList>, deal: &Hands) {
    let seat_of_line = |start: &PrintedList, end: &PrintedList| {
        let is_one_players = start.line == end.line && end.in_brackets && usual_seat(end).is_none();
        usual_seat(start).filter(|&seat| is_one_players && start.holds(&deal[seat]))
    };
    let are_both_players = |four: &[PrintedList]| {
        let seats = seat_of_line(&four[0], &four[1]).zip(seat_of_line(&four[2], &four[3]));
        four[1].line < four[2].line && seats.is_some_and(|(upper, lower)| upper != lower)
    };
    if let Some(first) = lists.windows(4).rposition(are_both_players) {
        for place in [first + 2, first] {
            let start = lists.remove(place);
            (lists[place].label, lists[place].shape) = (start.label, start.shape);
        }
    }
}

/// `print(*hand)` gives a blank line for an empty hand.
fn with_blank_lines<'a>(lists: Vec<PrintedList<'a>>, text: &str) -> Vec<PrintedList<'a>> {
    let mut lists = lists.into_iter().peekable();
    let mut all = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim().is_empty() {
            all.push(PrintedList::bare(number, "", Vec::new()));
        }
        while let Some(list) = lists.next_if(|list| list.line <= number) {
            all.push(list);
        }
    }
    all
}

fn items_of(list: &PrintedList) -> Vec<String> {
    const MAX_CARDS: usize = 120;
    let text = |&card: &i32| if card == NOT_A_NUMBER { "None".into() } else { card.to_string() };
    let cards: Vec<String> = list.cards.iter().take(MAX_CARDS).map(text).collect();
    let mut items = Vec::new();
    let mut start = 0;
    for &end in list.inner_ends.iter().take(MAX_CARDS).filter(|&&end| end <= cards.len()) {
        items.push(format!("[{}]", cards[start..end].join(", ")));
        start = end;
    }
    items.extend_from_slice(&cards[start..]);
    items
}
