//! Leaves out asides: lists that are labelled as something else, such as the cards on the table.

use std::ops::Range;

use itertools::Itertools;

use super::names::SeatNames;
use crate::checker::output::scan::{PrintedList, Shape, ShapeSet};

/// A label must come this often before the sizes of its lists say anything about it.
const FEWEST_TABLE_LISTS: usize = 3;

pub struct SiftedHands<'a> {
    pub hands: Vec<PrintedList<'a>>,
    pub first_aside_line: u32,
}

/// Returns `None` if there are no asides.
pub fn sift<'a>(lists: &[PrintedList<'a>]) -> Option<SiftedHands<'a>> {
    let finder = AsideFinder::new(lists)?;
    let first_aside = (0..lists.len()).find(|&index| finder.is_aside(index))?;
    let kept = (0..lists.len()).filter(|&index| !finder.is_aside(index));
    Some(SiftedHands {
        hands: kept.map(|index| lists[index].clone()).collect(),
        first_aside_line: lists[first_aside].line,
    })
}

struct AsideFinder<'a> {
    lists: &'a [PrintedList<'a>],
    deal_shapes: [Shape; 2],
    names: SeatNames,
    table_shapes: ShapeSet,
    played_pairs: Range<usize>,
}

impl<'a> AsideFinder<'a> {
    fn new(lists: &'a [PrintedList<'a>]) -> Option<Self> {
        let [first, second, ..] = lists else { return None };
        let deal_shapes = [first.shape, second.shape];
        Some(Self {
            lists,
            deal_shapes,
            names: SeatNames::of(first, second),
            table_shapes: table_shapes(lists, deal_shapes),
            played_pairs: played_pairs(lists, deal_shapes).unwrap_or_default(),
        })
    }

    fn is_aside(&self, index: usize) -> bool {
        self.table_shapes.contains(self.lists[index].shape)
            || self.played_pairs.contains(&index)
            || self.is_lone_and_unowned(index)
    }

    /// `Discarded: [5, 5]` belongs to neither player. Two such lists in a row may be the hands
    /// under new labels, so only one that stands alone is an aside.
    fn is_lone_and_unowned(&self, index: usize) -> bool {
        let is_unowned = |list: &PrintedList| {
            has_new_label(list, self.deal_shapes) && self.names.seat_of(list).is_none()
        };
        is_unowned(&self.lists[index])
            && !self.lists.get(index + 1).is_some_and(is_unowned)
            && !self.lists[..index].last().is_some_and(is_unowned)
    }
}

/// Whether a list comes from another `print` than the deal. Bare numbers alone give no sign of it.
fn has_new_label(list: &PrintedList, deal_shapes: [Shape; 2]) -> bool {
    !deal_shapes.contains(&list.shape) && (list.is_labelled() || list.in_brackets)
}

/// The labels that always have one or two cards after them, as in a program that prints
/// `Table: [6, 2]` or `Peter plays [6]` on each turn.
fn table_shapes(lists: &[PrintedList], deal_shapes: [Shape; 2]) -> ShapeSet {
    let others = lists.iter().filter(|list| has_new_label(list, deal_shapes)).collect_vec();
    let is_table = |&shape: &Shape| {
        let mut alike = others.iter().filter(|list| list.shape == shape);
        alike.clone().count() >= FEWEST_TABLE_LISTS
            && alike.all(|list| matches!(list.cards.len(), 1 | 2))
    };
    let shapes: ShapeSet = others.iter().map(|list| list.shape).collect();
    shapes.into_iter().filter(is_table).collect()
}

/// The indices between the deal and the result, if all that the program prints there is the two
/// cards of each turn.
fn played_pairs(lists: &[PrintedList], deal_shapes: [Shape; 2]) -> Option<Range<usize>> {
    let [_, _, between @ .., result, _] = lists else { return None };
    let is_played_pair = |list: &PrintedList| {
        list.cards.len() == 2 && has_new_label(list, deal_shapes) && list.shape != result.shape
    };
    between.iter().all(is_played_pair).then_some(2..2 + between.len())
}
