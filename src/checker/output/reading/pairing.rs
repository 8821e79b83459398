//! Makes pairs of a row of hands, and refuses where they do not come in pairs.

use itertools::Itertools;

use super::names::{SeatNames, USUAL_NAMES, is_pavel_then_peter, mentions, numbered_seats};
use crate::checker::output::analysis::Doubt;
use crate::checker::output::scan::{PrintedList, ShapeSet};

/// The two hands of one moment, by seat.
pub type PrintedPair<'a> = [PrintedList<'a>; 2];

pub fn first_line(pair: &PrintedPair) -> u32 {
    pair[0].line.min(pair[1].line)
}

pub struct Pairing<'a> {
    /// There are at least two.
    pub pairs: Vec<PrintedPair<'a>>,
    /// The line of a last hand that has no partner.
    pub lone_line: Option<u32>,
}

pub fn pair_up(mut hands: Vec<PrintedList>) -> Result<Pairing, Doubt> {
    if let Some(pairs) = pair_by_player(&hands) {
        return Ok(Pairing { pairs, lone_line: None });
    }
    if let Some(line) = line_with_three(&hands) {
        return Err(Doubt::Unpaired(line));
    }
    let too_few = Doubt::TooFew { hands: hands.len() };
    let [first, second, ..] = &hands[..] else { return Err(too_few) };
    let names = SeatNames::of(first, second);

    let lone = if hands.len() % 2 == 1 { hands.pop() } else { None };
    let mut pairs = hands.into_iter().tuples().map(|(upper, lower)| [upper, lower]).collect_vec();
    put_in_seats(&mut pairs, &names, lone.as_ref())?;

    let mut lone_line = None;
    if let Some(lone) = lone.filter(|lone| !repeats_final_hand(&pairs, lone)) {
        match pair_with_blank_line(&pairs, &lone) {
            Some(pair) => pairs.push(pair),
            None => lone_line = Some(lone.line),
        }
    }
    if pairs.len() < 2 { Err(too_few) } else { Ok(Pairing { pairs, lone_line }) }
}

/// The pairs of a program that prints all of Peter's hands first, and then all of Pavel's, or
/// the other way round.
fn pair_by_player<'a>(hands: &[PrintedList<'a>]) -> Option<Vec<PrintedPair<'a>>> {
    let (upper, lower) = hands.split_at(hands.len() / 2);
    let mention = |hands: &[PrintedList], name| hands.iter().any(|hand| mentions(hand, name));
    let are_only_of = |hands, name, other| mention(hands, name) && !mention(hands, other);
    let [peter, pavel] = USUAL_NAMES;
    let (first, second) = if mention(upper, peter) { (upper, lower) } else { (lower, upper) };
    let is_by_player = upper.len() >= 2
        && upper.len() == lower.len()
        && are_only_of(first, peter, pavel)
        && are_only_of(second, pavel, peter);
    is_by_player.then(|| first.iter().zip(second).map(|(a, b)| [a.clone(), b.clone()]).collect())
}

fn line_with_three(hands: &[PrintedList]) -> Option<u32> {
    let lines = hands.iter().map(|hand| hand.line);
    lines.tuple_windows().find_map(|(first, _, third)| (first == third).then_some(first))
}

/// Orders each pair by the names in its labels, and refuses two hands that do not belong together.
fn put_in_seats(
    pairs: &mut [PrintedPair],
    names: &SeatNames,
    lone: Option<&PrintedList>,
) -> Result<(), Doubt> {
    let mut shapes_by_seat: [ShapeSet; 2] = Default::default();
    let mut line_above = None;
    // A number that changes from pair to pair counts turns or cards, and not the players.
    let are_numbered = pairs.iter().all(|[upper, lower]| numbered_seats(upper, lower).is_some());
    for index in 0..pairs.len() {
        let hand_below = pairs.get(index + 1).map(|pair| &pair[0]).or(lone);
        let line_below = hand_below.map(|hand| hand.line);
        let pair = &mut pairs[index];
        let lower_line = pair[1].line;
        match pair.each_ref().map(|hand| names.seat_of(hand)) {
            [Some(0), Some(1)] => {}
            [Some(1), Some(0)] => pair.reverse(),
            [None, None] if is_pavel_then_peter(&pair[0], &pair[1]) => pair.reverse(),
            [None, None] if are_numbered && numbered_seats(&pair[0], &pair[1]) == Some([1, 0]) => {
                pair.reverse();
            }
            [None, None]
                if stands_together(pair, line_above, line_below)
                    && !label_changes_seat(pair, &shapes_by_seat) => {}
            _ => return Err(Doubt::Unpaired(pair[0].line)),
        }
        for (shapes, hand) in shapes_by_seat.iter_mut().zip(&*pair) {
            shapes.insert(hand.shape);
        }
        line_above = Some(lower_line);
    }
    Ok(())
}

/// Whether two hands are at least as close to each other as to the hands above and below them.
/// If not, the program has printed a third list somewhere, and the pairs are out of step.
fn stands_together(pair: &PrintedPair, line_above: Option<u32>, line_below: Option<u32>) -> bool {
    let [upper, lower] = pair;
    let gap = lower.line - upper.line;
    line_above.is_none_or(|above| gap <= upper.line - above)
        && line_below.is_none_or(|below| gap <= below - lower.line)
}

/// Whether a hand has a label that the other seat had before, which also shows pairs out of step.
fn label_changes_seat(pair: &PrintedPair, shapes_by_seat: &[ShapeSet; 2]) -> bool {
    let has_label_of_other = |seat: usize| {
        pair[seat].is_labelled() && shapes_by_seat[1 - seat].contains(pair[seat].shape)
    };
    pair[0].shape != pair[1].shape && (0..2).any(has_label_of_other)
}

/// Some programs end by printing the winner's cards once more.
fn repeats_final_hand(pairs: &[PrintedPair], lone: &PrintedList) -> bool {
    pairs.last().is_some_and(|pair| pair.iter().any(|hand| hand.cards == lone.cards))
}

/// `print(*hand)` gives a blank line for an empty hand, so the last hand seems to have no partner.
/// Its seat is the one whose line it is on, if the spacing of the pairs before it goes on.
fn pair_with_blank_line<'a>(
    pairs: &[PrintedPair<'a>],
    lone: &PrintedList<'a>,
) -> Option<PrintedPair<'a>> {
    let [.., earlier, last] = pairs else { return None };
    let spacing = last[0].line.checked_sub(earlier[0].line)?;
    let seat = (0..2).find(|&seat| {
        !lone.in_brackets
            && lone.line == last[seat].line + spacing
            && lone.shape == last[seat].shape
            && !last[1 - seat].is_labelled()
    })?;
    let mut blank = PrintedList::bare(last[1 - seat].line + spacing, "", Vec::new());
    // Nothing tells a blank last line from one that was not copied.
    blank.is_open_at_end = blank.line >= lone.line;
    Some(if seat == 0 { [lone.clone(), blank] } else { [blank, lone.clone()] })
}
