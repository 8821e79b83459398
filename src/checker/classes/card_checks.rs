//! The checks of `Card`: printing, equality and order.

use itertools::Itertools;

use super::outline::Outline;
use super::results::{ClassMistake, FailedCalls, Row};
use super::scenario::{Expected, Scenario, first_wrong};
use super::value::Value;
use crate::cards::{Aces, Card, Rank};
use crate::python::Failure;

pub fn card(code: &str) -> Card {
    code.parse().expect("a check names real cards")
}

/// A scenario for each card, so that one error hides no other card.
pub fn printing(outline: &Outline) -> Vec<Scenario> {
    let print = |card| {
        let card = outline.card(card);
        Scenario::new().expect(format!("str({card})"), Expected::AnyText)
    };
    Card::all().map(print).collect()
}

pub fn judge_printing(results: &[Vec<Row>]) -> Option<FailedCalls> {
    let rows = results.iter().flatten().collect_vec();
    if let Some(wrong) = rows.iter().position(|row| row.is_wrong()) {
        let is_index_error = |row: &Row| matches!(row.got.failure(), Some(Failure::Error(error)) if error.kind == "IndexError");
        let only_kings_fail = Card::all()
            .zip(&rows)
            .all(|(card, row)| is_index_error(row) == (card.rank == Rank::KING));
        // The first card shows how the names have moved by one.
        let shown = [0, wrong].into_iter().dedup().map(|place| rows[place].clone());
        return Some(FailedCalls::new(
            shown.collect(),
            only_kings_fail.then_some(ClassMistake::NoFiller),
        ));
    }
    let [first, second] = rows.iter().array_combinations().find(|[a, b]| a.got == b.got)?;
    let Value::Text(text) = &first.got else { return None };
    let second = Row { expected: Expected::TextOtherThan(text.clone()), ..(*second).clone() };
    Some(FailedCalls::new(vec![(*first).clone(), second], None))
}

pub fn equality(outline: &Outline) -> Vec<Scenario> {
    comparisons(outline, "==", &[("JD", "3C"), ("JD", "JD"), ("JD", "JH")], |a, b| a == b)
}

pub fn judge_equality(outline: &Outline, results: &[Vec<Row>]) -> Option<FailedCalls> {
    let mut evidence = match first_wrong(results) {
        Some((_, rows)) => FailedCalls::new(rows.clone(), None),
        None => {
            let wrong = wrong_pairs(results, |a, b| a == b);
            let are_aces = wrong.iter().all(|&(a, b, _)| a == b && a.rank == Rank::ACE);
            let rows = shown_pairs(outline, "==", &wrong, |a, b| a == b)?;
            FailedCalls::new(rows, are_aces.then_some(ClassMistake::AceUnequal))
        }
    };
    blame_cmp(&mut evidence, outline, &["__eq__"]);
    Some(evidence)
}

pub fn order(outline: &Outline) -> Vec<Scenario> {
    let pairs = [("3C", "JC"), ("JC", "3C"), ("JC", "3D"), ("3D", "3D")];
    comparisons(outline, "<", &pairs, is_lower(Aces::Low))
}

pub fn judge_order(outline: &Outline, results: &[Vec<Row>]) -> Option<FailedCalls> {
    let mut evidence = match first_wrong(results) {
        Some((_, rows)) => FailedCalls::new(rows.clone(), None),
        None => {
            // The student has meant the order that fits better.
            let tried =
                [Aces::Low, Aces::High].map(|aces| (wrong_pairs(results, is_lower(aces)), aces));
            let (wrong, aces) = tried.into_iter().min_by_key(|(wrong, _)| wrong.len())?;
            FailedCalls::new(shown_pairs(outline, "<", &wrong, is_lower(aces))?, None)
        }
    };
    blame_cmp(&mut evidence, outline, &["__lt__", "__gt__"]);
    Some(evidence)
}

fn is_lower(aces: Aces) -> impl Fn(Card, Card) -> bool {
    move |a, b| a.compare(b, aces).is_lt()
}

/// A few pairs that are easy to read, and then a table of every card against every card.
fn comparisons(
    outline: &Outline,
    sign: &str,
    pairs: &[(&str, &str)],
    rule: impl Fn(Card, Card) -> bool,
) -> Vec<Scenario> {
    let few = pairs.iter().fold(Scenario::new(), |scenario, &(a, b)| {
        let (a, b) = (card(a), card(b));
        scenario.expect(comparison(outline, a, sign, b), Expected::Truth(rule(a, b)))
    });
    let all = format!("[{} for s in range(4) for r in range(1, 14)]", outline.card_of("s", "r"));
    vec![few, Scenario::new().run(format!("[[a {sign} b for b in {all}] for a in {all}]"))]
}

fn comparison(outline: &Outline, a: Card, sign: &str, b: Card) -> String {
    format!("{} {sign} {}", outline.card(a), outline.card(b))
}

fn wrong_pairs(
    results: &[Vec<Row>],
    rule: impl Fn(Card, Card) -> bool,
) -> Vec<(Card, Card, Value)> {
    let table = results.last().and_then(|rows| rows.last()).map_or(&[][..], |row| row.got.items());
    let mut wrong = Vec::new();
    for (row, a) in Card::all().enumerate() {
        for (column, b) in Card::all().enumerate() {
            let got = table.get(row).and_then(|row| row.items().get(column));
            if got.and_then(Value::truth) != Some(rule(a, b)) {
                wrong.push((a, b, got.cloned().unwrap_or(Value::None(()))));
            }
        }
    }
    wrong
}

fn shown_pairs(
    outline: &Outline,
    sign: &str,
    wrong: &[(Card, Card, Value)],
    rule: impl Fn(Card, Card) -> bool,
) -> Option<Vec<Row>> {
    let rows = wrong.iter().take(2).map(|(a, b, got)| Row {
        code: comparison(outline, *a, sign, *b),
        got: got.clone(),
        expected: Expected::Truth(rule(*a, *b)),
    });
    (!wrong.is_empty()).then(|| rows.collect())
}

/// Names Python 2's `__cmp__`, if it stands in for the methods that Python 3 would call.
fn blame_cmp(evidence: &mut FailedCalls, outline: &Outline, instead_of: &[&str]) {
    if let Some(cmp) = outline.written("Card", "__cmp__")
        && outline.lacks("Card", instead_of).is_some()
        && evidence.line.is_none()
    {
        evidence.mistake = Some(ClassMistake::CmpIgnored);
        evidence.line = cmp.line;
    }
}
