//! Where two texts differ, as a hint tells it.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::i18n::{Phrase, excerpt, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// Of the student's text, from 1.
    pub lines: RangeInclusive<u32>,
    pub slip: Slip,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    /// With the columns, in UTF-16 as the editor counts them, and their text.
    Part(Range<usize>, String),
    /// Something is missing beside this part.
    MissingBeside(Range<usize>, String),
    /// After the line.
    MissingLine,
    Indentation,
    WholeLines,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DiffLine {
    /// A line that is added has no number. One that has a number is removed.
    pub number: Option<u32>,
    pub text: String,
}

impl DiffLine {
    pub fn sign(&self) -> String {
        self.number.map_or("+".into(), |number| format!("{number} −"))
    }
}

pub fn compare(source: &str, mended: &str) -> (Vec<Place>, Vec<DiffLine>) {
    let [old, new] = [source, mended].map(|text| text.lines().collect_vec());
    let (mut places, mut diff) = (Vec::new(), Vec::new());
    for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, removed, added) = operation.as_tag_tuple();
        if tag == DiffTag::Equal {
            continue;
        }
        let first = removed.start as u32 + 1;
        let (before, after) = (&old[removed.clone()], &new[added]);
        if before.is_empty() {
            let code = old[..removed.start].iter().rposition(|line| !line.trim().is_empty());
            let line = code.map_or(1, |place| place as u32 + 1);
            places.push(Place { lines: line..=line, slip: Slip::MissingLine });
        } else if before.iter().map(|line| line.trim()).eq(after.iter().map(|line| line.trim())) {
            places.push(Place { lines: first..=removed.end as u32, slip: Slip::Indentation });
        } else if before.len() == after.len() {
            let pairs = (first..).zip(before.iter().zip(after));
            places.extend(
                pairs.map(|(line, (old, new))| Place {
                    lines: line..=line,
                    slip: slip_in(old, new),
                }),
            );
        } else {
            places.push(Place { lines: first..=removed.end as u32, slip: Slip::WholeLines });
        }
        diff.extend(
            (first..)
                .zip(before)
                .map(|(line, &text)| DiffLine { number: Some(line), text: text.into() }),
        );
        diff.extend(after.iter().map(|&text| DiffLine { number: None, text: text.into() }));
    }
    (places, diff)
}

/// Names, numbers and operators are marked whole.
fn words(line: &str) -> Vec<String> {
    let class = |(place, letter): &(usize, char)| match letter {
        _ if letter.is_alphanumeric() || *letter == '_' => 0,
        '<' | '>' | '=' | '!' | '+' | '-' | '*' | '/' | '%' => 1,
        ' ' | '\t' => 2,
        _ => 3 + place,
    };
    line.char_indices()
        .chunk_by(class)
        .into_iter()
        .map(|(_, word)| word.map(|(_, letter)| letter).collect())
        .collect()
}

fn slip_in(old: &str, new: &str) -> Slip {
    if old.trim() == new.trim() {
        return Slip::Indentation;
    }
    let [old, new] = [old, new].map(words);
    let start = old.iter().zip(&new).take_while(|(one, other)| one == other).count();
    let same_end = old[start..]
        .iter()
        .rev()
        .zip(new[start..].iter().rev())
        .take_while(|(one, other)| one == other);
    let end = old.len() - same_end.count();
    let is_code = |place: &usize| !old[*place].trim().is_empty();
    let marked = |first: usize, last: usize| {
        let column = |words: &[String]| words.concat().encode_utf16().count();
        (column(&old[..first])..column(&old[..=last]), old[first..=last].concat())
    };
    if let Some((first, last)) = (start..end).find(is_code).zip((start..end).rfind(is_code)) {
        let (columns, text) = marked(first, last);
        return Slip::Part(columns, text);
    }
    match (0..start).rfind(is_code).or((end..old.len()).find(is_code)) {
        Some(neighbour) => {
            let (columns, text) = marked(neighbour, neighbour);
            Slip::MissingBeside(columns, text)
        }
        None => Slip::WholeLines,
    }
}

impl Place {
    pub fn words(&self) -> Phrase {
        let (line, last) = (*self.lines.start(), *self.lines.end());
        match &self.slip {
            Slip::Part(_, code) => t!(LookAtPart, line = line, code = excerpt(code)),
            Slip::MissingBeside(_, code) => t!(MissingBeside, line = line, code = excerpt(code)),
            Slip::MissingLine => t!(MissingAfterLine, line = line),
            Slip::Indentation => t!(LookAtIndentation, line = line),
            Slip::WholeLines if line == last => t!(LookAtWholeLine, line = line),
            Slip::WholeLines => t!(LookAtWholeLines, first = line, last = last),
        }
    }
}
