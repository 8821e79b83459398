//! Lays a case out as rows: what goes in, what should come out, and what has come out.

use super::exercise::{LINES, NUMBERS, RESULT};
use super::run::Assertion;
use super::{Case, Miss};
use crate::checker::{RowRole, ValueRow};
use crate::i18n::{Phrase, t};

fn row(label: Phrase, role: RowRole, literal: &str) -> ValueRow {
    ValueRow { label, role, literal: Some(literal.into()), is_output: false }
}

fn inputs(case: &Case) -> impl Iterator<Item = ValueRow> {
    let is_call = case.expected.iter().any(|(name, _)| name == RESULT);
    case.inputs.iter().map(move |(name, literal)| {
        let label =
            if name == "input" && !is_call { t!(RowTyped) } else { t!(RowName, name = name) };
        row(label, RowRole::Input, literal)
    })
}

/// A case as it is shown with the statement.
pub fn example(case: &Case) -> Vec<ValueRow> {
    with_expected(case, |name| match name {
        RESULT => t!(RowReturns),
        LINES => t!(RowPrints),
        NUMBERS => t!(RowPrintsNumbers),
        name => t!(RowAfterwards, name = name),
    })
}

fn with_expected(case: &Case, label: fn(&str) -> Phrase) -> Vec<ValueRow> {
    // Of a function that only prints or changes its argument, the `None` says nothing.
    let is_telling = |(name, literal): &&(String, String)| {
        !(name == RESULT && literal == "None" && case.expected.len() > 1)
    };
    let results = case.expected.iter().filter(is_telling).map(|(name, literal)| ValueRow {
        is_output: name == LINES,
        ..row(label(name), RowRole::Expected, literal)
    });
    inputs(case).chain(results).collect()
}

/// Only what differs is shown twice.
pub fn comparison(case: &Case, miss: &Miss) -> Vec<ValueRow> {
    if let Some(assertion) = &miss.assertion {
        return sides(assertion);
    }
    if miss.found.is_empty() {
        return with_expected(case, |name| labels(name).0);
    }
    let compared =
        case.expected.iter().zip(&miss.found).zip(&miss.differs).filter(|(_, differs)| **differs);
    let pairs = compared.flat_map(|(((name, expected), found), _)| {
        let (wanted, got) = labels(name);
        let is_output = name == LINES;
        [
            ValueRow { is_output, ..row(wanted, RowRole::Expected, expected) },
            ValueRow { label: got, role: RowRole::Found, literal: found.clone(), is_output },
        ]
    });
    inputs(case).chain(pairs).collect()
}

/// Those of what was expected, and of what was found.
fn labels(name: &str) -> (Phrase, Phrase) {
    match name {
        RESULT => (t!(CaseExpected), t!(RowReturned)),
        LINES => (t!(RowExpectedOutput), t!(RowPrinted)),
        NUMBERS => (t!(RowExpectedNumbers), t!(RowPrintedNumbers)),
        name => (t!(RowExpectedIn, name = name), t!(RowFoundIn, name = name)),
    }
}

fn sides(assertion: &Assertion) -> Vec<ValueRow> {
    match (&assertion.values, assertion.expected) {
        (Some(values), Some(side @ 0..2)) => vec![
            row(t!(CaseExpected), RowRole::Expected, &values[side]),
            row(t!(RowFound), RowRole::Found, &values[1 - side]),
        ],
        (Some([first, second]), _) => {
            vec![
                row(t!(RowFirstValue), RowRole::Input, first),
                row(t!(RowSecondValue), RowRole::Input, second),
            ]
        }
        (None, _) => Vec::new(),
    }
}
