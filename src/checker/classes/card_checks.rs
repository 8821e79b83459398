//! The checks of `Card`: printing, equality and order.

use itertools::Itertools;

use super::card_names;
use super::outline::Outline;
use super::program::Run;
use super::results::{ClassMistake, FailedCalls, Row};
use super::scenario::{Expected, Scenario};
use super::value::Value;
use crate::cards::{Aces, Card, Rank};
use crate::python::Failure;

/// An operator, and its method.
type Sign = (&'static str, &'static str);

/// The first of each is always checked, and the others if the student has written their methods.
const EQUALITY: &[Sign] = &[("==", "__eq__"), ("!=", "__ne__")];
const ORDER: &[Sign] = &[("<", "__lt__"), (">", "__gt__"), ("<=", "__le__"), (">=", "__ge__")];

/// A comparison that has not given what it should.
struct WrongPair {
    cards: [Card; 2],
    row: Row,
}

pub fn card(code: &str) -> Card {
    code.parse().expect("a check names real cards")
}

/// A scenario for each card, so that one error hides no other card.
pub fn printing(outline: &Outline) -> Vec<Scenario> {
    let print = |card| {
        let card = outline.card(card);
        Scenario::new().expect(format!("{}({card})", outline.builtin("str")), Expected::AnyText)
    };
    Card::all().map(print).collect()
}

pub fn judge_printing(runs: &[Run]) -> Option<FailedCalls> {
    let rows = runs.iter().flat_map(|run| &run.rows).collect_vec();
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
    let texts = rows.iter().map(|row| row.got.text()).collect::<Option<Vec<_>>>()?;
    let misnamed = card_names::misnamed(&texts);
    let shown = (Card::all().zip(&rows).zip(&texts))
        .filter(|((card, _), _)| misnamed.contains(card))
        .map(|((card, &row), &text)| Row {
            expected: Expected::NameOf(card, text.into()),
            ..row.clone()
        });
    if !misnamed.is_empty() {
        let mistake = card_names::are_suits_reversed(&texts).then_some(ClassMistake::SuitsReversed);
        return Some(FailedCalls::new(shown.take(1).collect(), mistake));
    }
    let [first, second] = rows.iter().array_combinations().find(|[a, b]| a.got == b.got)?;
    let other_text = Expected::TextOtherThan(first.got.text()?.into());
    let second = Row { expected: other_text, ..(*second).clone() };
    Some(FailedCalls::new(vec![(*first).clone(), second], None))
}

pub fn equality(outline: &Outline) -> Vec<Scenario> {
    comparisons(outline, EQUALITY, &[("JD", "3C"), ("JD", "JD"), ("JD", "JH")])
}

pub fn judge_equality(outline: &Outline, runs: &[Run]) -> Option<FailedCalls> {
    let mut failed = match runs.iter().find(|run| run.is_wrong()) {
        Some(run) => FailedCalls::of_run(run, None),
        None => {
            let wrong = wrong_pairs(outline, EQUALITY, runs, Aces::Low);
            let are_aces =
                wrong.iter().all(|WrongPair { cards: [a, b], .. }| a == b && a.rank == Rank::ACE);
            shown(wrong.iter(), are_aces.then_some(ClassMistake::AceUnequal))?
        }
    };
    blame_cmp(&mut failed, outline, &["__eq__"]);
    Some(failed)
}

pub fn order(outline: &Outline) -> Vec<Scenario> {
    comparisons(outline, ORDER, &[("3C", "JC"), ("JC", "3C"), ("JC", "3D"), ("3D", "3D")])
}

pub fn judge_order(outline: &Outline, runs: &[Run]) -> Option<FailedCalls> {
    let mut failed = match runs.iter().find(|run| run.is_wrong()) {
        Some(run) => FailedCalls::of_run(run, None),
        None => {
            let [low, high] =
                [Aces::Low, Aces::High].map(|aces| wrong_pairs(outline, ORDER, runs, aces));
            let either_way =
                low.iter().filter(|pair| high.iter().any(|other| other.row == pair.row));
            shown(either_way, None).or_else(|| aces_in_between(&low, &high))?
        }
    };
    blame_cmp(&mut failed, outline, &["__lt__", "__gt__"]);
    Some(failed)
}

/// Each comparison is right for low aces or for high ones, so it takes two to show the mistake.
fn aces_in_between(low: &[WrongPair], high: &[WrongPair]) -> Option<FailedCalls> {
    let row = |wrong: &[WrongPair], aces| {
        let row = wrong.first()?.row.clone();
        Some(Row {
            expected: Expected::TruthIf(row.expected == Expected::Truth(true), aces),
            ..row
        })
    };
    let rows = vec![row(low, Aces::Low)?, row(high, Aces::High)?];
    Some(FailedCalls::new(rows, Some(ClassMistake::AcesInBetween)))
}

fn shown<'a>(
    wrong: impl Iterator<Item = &'a WrongPair>,
    mistake: Option<ClassMistake>,
) -> Option<FailedCalls> {
    let rows = wrong.take(2).map(|pair| pair.row.clone()).collect_vec();
    (!rows.is_empty()).then(|| FailedCalls::new(rows, mistake))
}

fn checked_signs(outline: &Outline, signs: &[Sign]) -> Vec<&'static str> {
    let is_written = |method| outline.written("Card", method).is_some_and(|own| own.line.is_some());
    let others = signs[1..].iter().filter(|(_, method)| is_written(method));
    signs[..1].iter().chain(others).map(|(sign, _)| *sign).collect()
}

fn is_true(a: Card, sign: &str, b: Card, aces: Aces) -> bool {
    let order = a.compare(b, aces);
    match sign {
        "==" => order.is_eq(),
        "!=" => order.is_ne(),
        "<" => order.is_lt(),
        ">" => order.is_gt(),
        "<=" => order.is_le(),
        _ => order.is_ge(),
    }
}

/// For each sign a few pairs that are easy to read, and then for each a table of all pairs.
fn comparisons(outline: &Outline, signs: &[Sign], pairs: &[(&str, &str)]) -> Vec<Scenario> {
    let few = |sign: &&str| {
        pairs.iter().fold(Scenario::new(), |scenario, &(a, b)| {
            let (a, b) = (card(a), card(b));
            let right = Expected::Truth(is_true(a, sign, b, Aces::Low));
            scenario.expect(comparison(outline, a, sign, b), right)
        })
    };
    let (one, range) = (outline.card_of("s", "r"), outline.builtin("range"));
    let all = format!("[{one} for s in {range}(4) for r in {range}(1, 14)]");
    let [left, right] = ["left", "right"].map(|name| outline.variable(name));
    let table = |sign: &&str| {
        let lists = Scenario::new().run(format!("{left} = {all}")).run(format!("{right} = {all}"));
        lists.run(format!("[[a {sign} b for b in {right}] for a in {left}]"))
    };
    let signs = checked_signs(outline, signs);
    signs.iter().map(few).chain(signs.iter().map(table)).collect()
}

fn comparison(outline: &Outline, a: Card, sign: &str, b: Card) -> String {
    format!("{} {sign} {}", outline.card(a), outline.card(b))
}

fn wrong_pairs(outline: &Outline, signs: &[Sign], runs: &[Run], aces: Aces) -> Vec<WrongPair> {
    let signs = checked_signs(outline, signs);
    let mut wrong = Vec::new();
    for (sign, run) in signs.iter().zip(runs.iter().skip(signs.len())) {
        let table = run.rows.last().map_or(&[][..], |row| row.got.items());
        for (row, a) in Card::all().enumerate() {
            for (column, b) in Card::all().enumerate() {
                let got = table.get(row).and_then(|row| row.items().get(column));
                let expected = Expected::Truth(is_true(a, sign, b, aces));
                if !got.is_some_and(|got| expected.accepts(got)) {
                    let got = got.cloned().unwrap_or(Value::None(()));
                    let row = Row { code: comparison(outline, a, sign, b), got, expected };
                    wrong.push(WrongPair { cards: [a, b], row });
                }
            }
        }
    }
    wrong
}

/// Names Python 2's `__cmp__`, if it stands in for the methods that Python 3 would call.
fn blame_cmp(failed: &mut FailedCalls, outline: &Outline, instead_of: &[&str]) {
    if let Some(cmp) = outline.written("Card", "__cmp__")
        && outline.lacks("Card", instead_of).is_some()
        && failed.line.is_none()
    {
        failed.mistake = Some(ClassMistake::CmpIgnored);
        failed.line = cmp.line;
    }
}
