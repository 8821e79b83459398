//! The ways to take what was found in a text as pairs of hands.

use super::Doubt;
use super::scan::{Found, Scan, UNLABELLED};

/// No program prints its hands under more labels than this, and it keeps the search linear.
const MOST_SHAPES: usize = 32;

pub type Pair<'a> = [Found<'a>; 2];

pub struct Reading<'a> {
    /// Two or more; the first is the deal.
    pub pairs: Vec<Pair<'a>>,
    /// The first line on which this reading has made a choice.
    pub doubtful_line: Option<u32>,
    /// The first line with a list that it has left out.
    pub passed_over: Option<u32>,
    /// What keeps these pairs from being the whole story, even if they are right.
    pub loose_end: Option<Doubt>,
}

/// At least one reading, with the fullest first.
pub fn of<'a>(scan: &Scan<'a>, is_cut: bool) -> Result<Vec<Reading<'a>>, Doubt> {
    let hands = candidates(&scan.found);
    let (first, last) =
        (hands.first().map_or(0, |hand| hand.line), hands.last().map_or(0, |hand| hand.line));
    if let Some(&line) = scan.launches.iter().find(|&&line| first < line && line < last) {
        return Err(Doubt::SeveralRuns(line));
    }
    let loose_end = is_cut.then_some(Doubt::Limit).or(scan.unfinished.map(Doubt::Unfinished));
    let mut readings = Vec::new();
    let mut read = |hands: Vec<Found<'a>>, doubtful_line, passed_over| {
        let (pairs, lone) = pair_up(hands)?;
        readings.push(Reading { pairs, doubtful_line, passed_over, loose_end: loose_end.or(lone) });
        Ok(())
    };

    let (sifted, left_out) = without_asides(&hands);
    let unnumbered = without_leading_numbers(&hands);
    let doubt = read(hands, None, None).err();
    if left_out.is_some() {
        _ = read(sifted, left_out, left_out);
    }
    if let Some(hands) = unnumbered {
        _ = read(hands, Some(first), None);
    }
    match doubt.filter(|_| readings.is_empty()) {
        Some(Doubt::TooFew { .. }) if scan.unfinished.is_some() => {
            Err(loose_end.unwrap_or(Doubt::Limit))
        }
        Some(doubt) => Err(doubt),
        None => Ok(readings),
    }
}

/// The words by which the labels of the first two hands differ, such as `peter` and `pavel`.
struct Seats([Vec<String>; 2]);

fn words(label: &str) -> impl Iterator<Item = &str> {
    label.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(12)
}

impl Seats {
    fn of(first: &Found, second: &Found) -> Self {
        let own = |label, other| {
            let own = words(label).filter(|word| {
                word.parse::<u32>().is_err() && words(other).all(|other| other != *word)
            });
            own.map(String::from).collect::<Vec<_>>()
        };
        let own = [own(first.label, second.label), own(second.label, first.label)];
        Self(if own.iter().any(Vec::is_empty) { Default::default() } else { own })
    }

    fn named_in(&self, found: &Found) -> Option<usize> {
        let names = |seat: usize| {
            words(found.label)
                .any(|word| self.0[seat].iter().any(|own| own.eq_ignore_ascii_case(word)))
        };
        (names(0) != names(1)).then(|| usize::from(names(1)))
    }
}

/// The lists, and the bare runs whose label ever has a hand's worth of numbers after it.
fn candidates<'a>(found: &[Found<'a>]) -> Vec<Found<'a>> {
    let has_lists = found.iter().filter(|found| found.in_brackets).count() >= 2;
    let enough = if has_lists { 3 } else { 2 };
    let is_hand = |found: &Found| found.in_brackets || found.cards.len() >= enough;
    let mut shapes = Vec::new();
    for run in found.iter().filter(|found| !found.in_brackets && is_hand(found)) {
        if !shapes.contains(&run.shape) && shapes.len() < MOST_SHAPES {
            shapes.push(run.shape);
        }
    }
    let mut sure = found.iter().filter(|found| is_hand(found));
    let seats = sure.next().zip(sure.next()).map(|(first, second)| Seats::of(first, second));
    // `Pavel na koncu:` is printed once, perhaps with one card or none, but beside Peter's line.
    let is_twin = |place: usize, of: usize| {
        let (Some(seats), Some(other)) = (&seats, found.get(of)) else { return false };
        !other.in_brackets
            && is_hand(other)
            && words(found[place].label).count() == words(other.label).count()
            && seats.named_in(&found[place]) == Some(usize::from(place > of))
            && seats.named_in(other) == Some(usize::from(place < of))
    };
    let is_kept = |&(place, one): &(usize, &Found)| {
        is_hand(one)
            || shapes.contains(&one.shape)
            || is_twin(place, place + 1)
            || is_twin(place, place.wrapping_sub(1))
    };
    let mut hands: Vec<_> =
        found.iter().enumerate().filter(is_kept).map(|(_, found)| found.clone()).collect();
    hands.drain(..printed_decks(&hands));
    if hands.first().is_some_and(|first| first.inner_ends.len() == 2) {
        hands = hands.into_iter().flat_map(halves).collect();
    }
    hands
}

/// How many of the first lists are the whole deck, before or after its shuffle.
fn printed_decks(hands: &[Found]) -> usize {
    let is_dealt_from = |deck: &Found, hands: &[Found]| {
        let total = |cards: &[i32]| cards.iter().map(|&card| i64::from(card)).sum::<i64>();
        let dealt = [&hands[0].cards[..], &hands[1].cards].concat();
        hands.iter().all(|hand| !hand.cards.is_empty())
            && (deck.cards.len(), total(&deck.cards)) == (dealt.len(), total(&dealt))
    };
    let fits = |&count: &usize| {
        hands.get(count..count + 2).is_some_and(|deal| {
            hands[..count].iter().all(|deck| is_dealt_from(deck, deal))
                && deal[0].cards.len().abs_diff(deal[1].cards.len()) <= 1
        })
    };
    (1..=3).find(fits).unwrap_or(0)
}

/// `[[1, 2], [3, 4]]` as two hands.
fn halves(both: Found) -> Vec<Found> {
    let [end, _] = both.inner_ends[..] else { return vec![both] };
    let half = |cards: &[i32]| Found { cards: cards.to_vec(), inner_ends: Vec::new(), ..both };
    vec![half(&both.cards[..end]), half(&both.cards[end..])]
}

/// Leaves out what is labelled as something else, such as the cards on the table, and gives the
/// first such line.
fn without_asides<'a>(hands: &[Found<'a>]) -> (Vec<Found<'a>>, Option<u32>) {
    let [first, second, ..] = hands else { return (Vec::new(), None) };
    let seats = Seats::of(first, second);
    // For each other label: how often it comes, and whether always with a turn's one or two cards.
    let mut others: Vec<(u64, usize, bool)> = Vec::new();
    let is_other = |hand: &Found| ![first.shape, second.shape, UNLABELLED].contains(&hand.shape);
    for hand in hands.iter().filter(|hand| is_other(hand)) {
        let is_small = (1..=2).contains(&hand.cards.len());
        match others.iter().position(|other| other.0 == hand.shape) {
            Some(place) => {
                others[place] = (hand.shape, others[place].1 + 1, others[place].2 && is_small)
            }
            None if others.len() < MOST_SHAPES => others.push((hand.shape, 1, is_small)),
            None => {}
        }
    }
    let is_foreign = |place: usize| {
        hands.get(place).is_some_and(|hand| is_other(hand) && seats.named_in(hand).is_none())
    };
    let is_aside = |place: usize| {
        let stands_alone = !is_foreign(place + 1) && !is_foreign(place.wrapping_sub(1));
        let is_always_small = others
            .iter()
            .any(|&(shape, count, small)| shape == hands[place].shape && count >= 3 && small);
        (is_foreign(place) && stands_alone) || is_always_small
    };
    let kept = (0..hands.len()).filter(|&place| !is_aside(place)).map(|place| hands[place].clone());
    (kept.collect(), (0..hands.len()).find(|&place| is_aside(place)).map(|place| hands[place].line))
}

/// In `Player 1 6 3 5` the first number may belong to the label, if it counts seats or turns.
fn without_leading_numbers<'a>(hands: &[Found<'a>]) -> Option<Vec<Found<'a>>> {
    let leading = |hand: &Found| {
        hand.cards.first().copied().filter(|_| !hand.in_brackets && !hand.label.contains(':'))
    };
    let start = leading(hands.first()?).filter(|start| (0..=1).contains(start))?;
    let follows = |count: fn(i32) -> i32| {
        (0..).zip(hands).all(|(place, hand)| leading(hand) == Some(start + count(place)))
    };
    let shorter = |hand: &Found<'a>| Found { cards: hand.cards[1..].to_vec(), ..hand.clone() };
    (follows(|place| place % 2) || follows(|place| place / 2))
        .then(|| hands.iter().map(shorter).collect())
}

/// The pairs, and the doubt that a last hand without a partner leaves.
fn pair_up(hands: Vec<Found>) -> Result<(Vec<Pair>, Option<Doubt>), Doubt> {
    if let Some(crowded) = hands.windows(3).find(|three| three[0].line == three[2].line) {
        return Err(Doubt::Unpaired(crowded[0].line));
    }
    let too_few = Doubt::TooFew { hands: hands.len() };
    let seats = hands.get(..2).map(|deal| Seats::of(&deal[0], &deal[1])).ok_or(too_few)?;
    let (mut pairs, mut lone) = (Vec::<Pair>::new(), None);
    for hand in hands {
        match lone.take() {
            Some(first) => pairs.push([first, hand]),
            None => lone = Some(hand),
        }
    }
    check_pairing(&mut pairs, &seats, lone.as_ref())?;
    let mut loose_end = None;
    if let Some(lone) = lone {
        // The winner's cards, once more.
        let is_repeat = pairs[pairs.len() - 1].iter().any(|hand| hand.cards == lone.cards);
        match beside_a_blank(&pairs, &lone) {
            _ if is_repeat => {}
            Some(pair) => pairs.push(pair),
            None => loose_end = Some(Doubt::Unpaired(lone.line)),
        }
    }
    if pairs.len() < 2 { Err(too_few) } else { Ok((pairs, loose_end)) }
}

/// Puts pairs with names into the order of their seats, and refuses any that straddle two.
fn check_pairing(pairs: &mut [Pair], seats: &Seats, lone: Option<&Found>) -> Result<(), Doubt> {
    let mut shapes: [Vec<u64>; 2] = Default::default();
    for place in 0..pairs.len() {
        let next = pairs.get(place + 1).map(|pair| pair[0].line).or(lone.map(|lone| lone.line));
        let previous =
            place.checked_sub(1).map(|place| pairs[place][0].line.max(pairs[place][1].line));
        let pair = &mut pairs[place];
        let (upper, lower) = (pair[0].line, pair[1].line);
        let nearest_other =
            [next.map(|next| next - lower), previous.map(|previous| upper - previous)];
        let is_sound = match pair.each_ref().map(|hand| seats.named_in(hand)) {
            [Some(0), Some(1)] => true,
            [Some(1), Some(0)] => {
                pair.reverse();
                true
            }
            [Some(_), _] | [_, Some(_)] => false,
            [None, None] => {
                let changes_seat = |seat: usize| {
                    pair[seat].shape != UNLABELLED && shapes[1 - seat].contains(&pair[seat].shape)
                };
                let is_close =
                    nearest_other.into_iter().flatten().all(|distance| lower - upper <= distance);
                is_close
                    && (pair[0].shape == pair[1].shape || !(changes_seat(0) || changes_seat(1)))
            }
        };
        if !is_sound {
            return Err(Doubt::Unpaired(upper));
        }
        for (shapes, hand) in shapes.iter_mut().zip(&*pair) {
            if !shapes.contains(&hand.shape) && shapes.len() < MOST_SHAPES {
                shapes.push(hand.shape);
            }
        }
    }
    Ok(())
}

/// An empty hand of bare numbers without a label prints as nothing. Where the last hand stands
/// tells which seat it has.
fn beside_a_blank<'a>(pairs: &[Pair<'a>], lone: &Found<'a>) -> Option<Pair<'a>> {
    let [.., earlier, last] = pairs else { return None };
    let period = last[0].line.checked_sub(earlier[0].line)?;
    let fits = |&seat: &usize| {
        let is_in_place = (lone.line, lone.shape) == (last[seat].line + period, last[seat].shape);
        is_in_place && !lone.in_brackets && last[1 - seat].shape == UNLABELLED
    };
    let seat = (0..2).find(fits)?;
    let blank = Found { line: last[1 - seat].line + period, ..Found::default() };
    Some(if seat == 0 { [lone.clone(), blank] } else { [blank, lone.clone()] })
}
