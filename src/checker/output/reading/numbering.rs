//! In `Player 1 6 3 5` the first number may belong to the label, and not to the hand.

use crate::checker::output::scan::PrintedList;

/// The hands without their first numbers, if those count the seats or the turns from 0 or 1.
pub fn strip<'a>(hands: &[PrintedList<'a>]) -> Option<Vec<PrintedList<'a>>> {
    let start = leading_number(hands.first()?).filter(|start| matches!(start, 0 | 1))?;
    let is_numbered_by = |count: fn(i32) -> i32| {
        (0..).zip(hands).all(|(index, hand)| leading_number(hand) == Some(start + count(index)))
    };
    let counts_seats = is_numbered_by(|index| index % 2);
    let counts_turns = is_numbered_by(|index| index / 2);
    let stripped =
        |hand: &PrintedList<'a>| PrintedList { cards: hand.cards[1..].to_vec(), ..hand.clone() };
    (counts_seats || counts_turns).then(|| hands.iter().map(stripped).collect())
}

/// The first number, unless a bracket or a colon shows that the label ends before it.
fn leading_number(hand: &PrintedList) -> Option<i32> {
    if hand.in_brackets || hand.label.contains(':') { None } else { hand.cards.first().copied() }
}
