//! Shows the calls of a failed check: as a table, and as a program for plain Python.

use itertools::Itertools;

use super::outline::Outline;
use super::results::{FailedCalls, Results, Row};
use super::scenario::{ORDERS_OF_THREE, REPEATED_CALLS, SHUFFLES};
use super::value::Numbers;
use super::{Expected, Value};
use crate::cards::Aces;
use crate::checker::{CallRow, Comparison, Evidence};
use crate::i18n::{Phrase, card_name, excerpt, t};
use crate::listings::literal;
use crate::python::Failure;
use crate::python::trace::Recording;

/// A longer list of cards is told by how it differs from the right one.
const MAX_LISTED_CARDS: usize = 6;
const MAX_NAMED_CARDS: usize = 4;

pub fn evidence(calls: &FailedCalls, results: &Results, source: &str) -> Evidence {
    let rows = calls.rows.iter().map(|row| {
        let has_value = row.expected != Expected::Anything || row.is_wrong();
        let values = has_value.then(|| [got(row), expected(&row.expected)]);
        CallRow { code: row.code.clone(), values, is_wrong: row.is_wrong() }
    });
    let codes = calls.rows.iter().map(|row| row.code.clone()).collect();
    let remarks = [
        (results.text != source).then(|| t!(LinesMadeComments)),
        calls.uses_system_chance.then(|| t!(OwnChance)),
    ];
    Evidence {
        recording: Recording { calls: Some(codes), ..Recording::of(source, calls.seed) },
        program: format!(
            "{}\n\n\n{}\n",
            seeded(results.text.trim_end()),
            lines(calls, &results.outline)
        ),
        caption: remarks.into_iter().flatten().reduce(Phrase::then),
        deal: None,
        comparison: Comparison::Calls(rows.collect()),
    }
}

/// The top-level statements get the seed that they had in the test. No line changes its number.
fn seeded(text: &str) -> String {
    let imports_random = |line: &str| {
        let code = line.split('#').next().unwrap_or_default();
        let is_import = code.starts_with("import ") || code.starts_with("from ");
        is_import && code.contains("random") && !code.contains(['(', '\\', ';'])
    };
    let mut lines = text.lines().map(String::from).collect_vec();
    if let Some(line) = lines.iter_mut().find(|line| imports_random(line)) {
        let end = line.split('#').next().unwrap_or_default().trim_end().len();
        line.insert_str(end, &format!("; {}", seeding(0)));
    }
    lines.join("\n")
}

fn seeding(seed: u64) -> String {
    format!("__import__(\"random\").seed({seed})")
}

fn lines(calls: &FailedCalls, outline: &Outline) -> String {
    let print = outline.builtin("print");
    let line = |Row { code, got, expected }: &Row| match (expected, got) {
        (_, Value::Game(game)) if game.has_exited => {
            format!("try:\n    {code}\nexcept SystemExit:\n    pass")
        }
        (Expected::Anything | Expected::Game(_), _) => code.clone(),
        // A list would show its cards without their `__str__`.
        (_, Value::List(items)) if !items.is_empty() => format!("{print}(*{code}, sep=\", \")"),
        _ => format!("{print}({code})"),
    };
    let seeding = seeding(calls.seed);
    let (once, repeated) = match calls.rows.last().map(|row| &row.expected) {
        Some(Expected::EvenOrders(_)) => {
            calls.rows.split_at(calls.rows.len().saturating_sub(REPEATED_CALLS))
        }
        _ => (&calls.rows[..], &[][..]),
    };
    let once = once.iter().map(line).join("\n");
    let [reset, shuffle, cards] = repeated else { return format!("{seeding}\n{once}") };
    let [counts, order] = ["counts", "order"].map(|name| outline.variable(name));
    let [range, tuple, id] = ["range", "tuple", "id"].map(|name| outline.builtin(name));
    [
        once,
        seeding,
        format!("{counts} = {{}}"),
        format!("for _ in {range}({SHUFFLES}):\n    {}\n    {}", reset.code, shuffle.code),
        format!("    {order} = {tuple}({id}(card) for card in {})", cards.code),
        format!("    {counts}[{order}] = {counts}.get({order}, 0) + 1"),
        format!("{print}(*{counts}.values())"),
    ]
    .join("\n")
}

fn got(row: &Row) -> Phrase {
    match row.got.failure() {
        Some(Failure::Error(error)) => return Phrase::text(&error.kind),
        Some(_) => return t!(GotNoAnswer),
        None => {}
    }
    match (&row.got, &row.expected) {
        (Value::Tally(tally), _) => {
            t!(GotOrders, n = SHUFFLES, counts = tally.iter().map(|(_, count)| count).join(" · "))
        }
        (Value::Game(_), _) if row.is_wrong() => t!(GotOtherGame),
        (Value::Game(_), _) => t!(WantGame),
        (value, Expected::CardsInAnyOrder(right)) if value.items().len() > MAX_LISTED_CARDS => {
            value
                .cards()
                .map_or_else(|| Phrase::text(python(value)), |held| difference(&held, right))
        }
        (value, _) => Phrase::text(python(value)),
    }
}

fn difference(held: &[Numbers], right: &[Numbers]) -> Phrase {
    let named = |cards: Vec<&Numbers>| {
        let more = if cards.len() > MAX_NAMED_CARDS { ", …" } else { "" };
        cards.into_iter().take(MAX_NAMED_CARDS).map(card).join(", ") + more
    };
    let count = t!(Cards, n = held.len());
    let lacking = right.iter().filter(|card| !held.contains(card)).collect_vec();
    let foreign = held.iter().filter(|card| !right.contains(card));
    let extra = foreign.chain(held.iter().duplicates()).collect_vec();
    if !lacking.is_empty() {
        t!(GotCardsWithout, count = count, cards = named(lacking))
    } else if !extra.is_empty() {
        t!(GotCardsWith, count = count, cards = named(extra))
    } else {
        count
    }
}

fn expected(expected: &Expected) -> Phrase {
    match expected {
        Expected::Anything => Phrase::text(""),
        Expected::Exactly(value) | Expected::Either([value, _]) => Phrase::text(python(value)),
        Expected::Truth(truth) => Phrase::text(literal::truth(*truth)),
        Expected::CardsInAnyOrder(cards) if cards.len() <= MAX_LISTED_CARDS => {
            Phrase::text(format!("[{}]", cards.iter().map(card).join(", ")))
        }
        Expected::CardsInAnyOrder(cards) => t!(WantCards, count = t!(Cards, n = cards.len())),
        Expected::TruthIf(truth, Aces::Low) => t!(WantIfAcesLow, value = literal::truth(*truth)),
        Expected::TruthIf(truth, Aces::High) => t!(WantIfAcesHigh, value = literal::truth(*truth)),
        Expected::NameOf(card, _) => card_name(*card),
        Expected::AnyText => t!(WantText),
        Expected::TextOtherThan(_) => t!(WantOtherText),
        Expected::TextWithCards(cards) => t!(WantTextWithCards, n = cards.len()),
        Expected::EvenOrders(_) => t!(WantEvenOrders, n = SHUFFLES as usize / ORDERS_OF_THREE),
        Expected::Game(_) => t!(WantGame),
    }
}

/// As Python would write it, with each card as the call that makes it.
fn python(value: &Value) -> String {
    match value {
        Value::None(()) => "None".into(),
        Value::Truth(truth) => literal::truth(*truth).into(),
        Value::Number(number) => number.to_string(),
        Value::Text(text) => literal::string(&excerpt(text)),
        Value::Card(numbers) => card(numbers),
        Value::List(items) => {
            let more = if items.len() > MAX_LISTED_CARDS { ", …" } else { "" };
            format!("[{}{more}]", items.iter().take(MAX_LISTED_CARDS).map(python).join(", "))
        }
        Value::Other(text) => excerpt(text),
        Value::Tally(_) | Value::Game(_) | Value::Raised(_) => "…".into(),
    }
}

fn card((suit, rank): &Numbers) -> String {
    format!("Card({suit}, {rank})")
}
