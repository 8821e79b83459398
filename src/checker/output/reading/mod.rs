//! Takes the lists of a text as pairs of hands, in each plausible way.

mod asides;
mod hands;
mod names;
mod numbering;
mod pairing;

pub use hands::possible_hands;
pub use pairing::{PrintedPair, first_line};

use crate::checker::output::analysis::Doubt;
use crate::checker::output::scan::{PrintedList, Scan};

/// One way to take the lists as pairs of hands.
pub struct Reading<'a> {
    /// There are at least two, and the first is the deal.
    pub pairs: Vec<PrintedPair<'a>>,
    /// The first line on which this reading has made a choice.
    pub doubtful_line: Option<u32>,
    /// The first line with a list that it has left out.
    pub passed_over: Option<u32>,
    /// Why the output cannot be called correct even if all these pairs are right.
    pub loose_end: Option<Doubt>,
}

/// Gives at least one reading. The one that leaves out least comes first.
pub fn readings<'a>(
    hands: &[PrintedList<'a>],
    scan: &Scan,
    is_cut: bool,
) -> Result<Vec<Reading<'a>>, Doubt> {
    if let Some(line) = launch_between(hands, &scan.launch_lines) {
        return Err(Doubt::SeveralRuns(line));
    }
    let unread =
        if is_cut { Some(Doubt::Limit) } else { scan.unclosed_line.map(Doubt::Unfinished) };
    let full = Reading::new(hands.to_vec(), unread);
    let mut readings = Vec::new();
    readings.extend(Reading::without_asides(hands, unread));
    readings.extend(Reading::without_numbering(hands, unread));

    match full {
        Ok(full) => {
            if !readings.iter().any(|other| other.leaves_out_lone_hand_of(&full)) {
                readings.insert(0, full);
            }
            Ok(readings)
        }
        Err(_) if !readings.is_empty() => Ok(readings),
        // The missing hands may come after the list that is never closed.
        Err(doubt @ Doubt::TooFew { .. }) if scan.unclosed_line.is_some() => {
            Err(unread.unwrap_or(doubt))
        }
        Err(doubt) => Err(doubt),
    }
}

impl<'a> Reading<'a> {
    /// `unread` says why the end of the text was not read, if it was not.
    fn new(hands: Vec<PrintedList<'a>>, unread: Option<Doubt>) -> Result<Self, Doubt> {
        let pairing = pairing::pair_up(hands)?;
        Ok(Self {
            pairs: pairing.pairs,
            doubtful_line: None,
            passed_over: None,
            loose_end: unread.or(pairing.lone_line.map(Doubt::Unpaired)),
        })
    }

    fn without_asides(hands: &[PrintedList<'a>], unread: Option<Doubt>) -> Option<Self> {
        let sifted = asides::sift(hands)?;
        let line = Some(sifted.first_aside_line);
        let reading = Self::new(sifted.hands, unread).ok()?;
        Some(Self { doubtful_line: line, passed_over: line, ..reading })
    }

    fn without_numbering(hands: &[PrintedList<'a>], unread: Option<Doubt>) -> Option<Self> {
        let reading = Self::new(numbering::strip(hands)?, unread).ok()?;
        Some(Self { doubtful_line: Some(hands[0].line), ..reading })
    }

    /// A last list with a label of its own, such as the discarded cards, is not half of a pair.
    fn leaves_out_lone_hand_of(&self, full: &Self) -> bool {
        self.passed_over.is_some_and(|line| full.loose_end == Some(Doubt::Unpaired(line)))
    }

    pub fn deal(&self) -> &PrintedPair<'a> {
        &self.pairs[0]
    }
}

/// The line on which the program is started again, if there are hands before and after it.
fn launch_between(hands: &[PrintedList], launch_lines: &[u32]) -> Option<u32> {
    let first = hands.first()?.line;
    let last = hands.last()?.line;
    launch_lines.iter().copied().find(|&line| first < line && line < last)
}
