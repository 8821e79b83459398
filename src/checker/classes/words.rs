//! Puts the results of the checks of classes into words.

use itertools::Itertools;

use super::results::{CheckState, ClassMistake, FailedCalls, Results, Row};
use super::scenario::hands_of;
use super::value::Numbers;
use super::{Check, Expected, Value};
use crate::checker::{
    CallRow, Comparison, Evidence, KnownMistake, Part, PartState, Verdict, VerdictKind, explanation,
};
use crate::i18n::{Advice, Phrase, excerpt, t};
use crate::listings::literal;
use crate::python::trace::Recording;
use crate::python::{Failure, Limit};
use crate::setup::Keyword;

/// A longer list of cards is told by how it differs from the right one.
const MAX_LISTED_CARDS: usize = 6;
const MAX_NAMED_CARDS: usize = 4;

fn title(check: Check) -> Phrase {
    match check {
        Check::CardStr => t!(CheckCardStr),
        Check::CardEq => t!(CheckCardEq),
        Check::CardOrder => t!(CheckCardOrder),
        Check::Deck => t!(CheckDeck),
        Check::Shuffle => t!(CheckShuffle),
        Check::RemoveCard => t!(CheckRemoveCard),
        Check::PopCard => t!(CheckPopCard),
        Check::Hand => t!(CheckHand),
        Check::Deal => t!(CheckDeal),
        Check::RemoveMatches => t!(CheckRemoveMatches),
        Check::Game => t!(CheckGame),
    }
}

fn advice(mistake: ClassMistake) -> Advice {
    let (title, hint) = match mistake {
        ClassMistake::NoFiller => (t!(NoFiller), t!(NoFillerHint)),
        ClassMistake::CmpIgnored => (t!(CmpIgnored), t!(PythonTwoCmp)),
        ClassMistake::AceUnequal => (t!(AceUnequal), t!(AceUnequalHint)),
        ClassMistake::RankMissing => (t!(RankMissing), t!(RankMissingHint)),
        ClassMistake::SharedCards => (t!(SharedCards), t!(SharedCardsHint)),
        ClassMistake::BiasedShuffle => (t!(BiasedShuffle), t!(BiasedShuffleHint)),
        ClassMistake::CardsOverwritten => (t!(CardsOverwritten), t!(CardsOverwrittenHint)),
        ClassMistake::HandStartsFull => (t!(HandStartsFull), t!(HandStartsFullHint)),
        ClassMistake::RemovesWhileLooping => (t!(RemovesWhileLooping), t!(RemovesWhileLoopingHint)),
        ClassMistake::ColourIgnored => (t!(ColourIgnored), t!(ColourIgnoredHint)),
    };
    Advice { title, hint }
}

pub fn verdict(results: &Results, source: &str) -> Verdict {
    let parts = results.checks().map(|(check, state)| part(check, state, source)).collect_vec();
    let (passed, all) = (results.passed(), parts.len());
    let kind = match results.failures().next() {
        Some(_) => VerdictKind::Wrong,
        None if passed == all => VerdictKind::Correct,
        None => VerdictKind::Incomplete,
    };
    let skipped = results.skipped.iter().map(|skipped| {
        let cause = details(&skipped.failure, source).into_iter().reduce(Phrase::then);
        cause.into_iter().fold(t!(StatementSkipped, line = skipped.line), Phrase::then)
    });
    let details =
        (passed == all).then(|| t!(ClassesUnchecked)).into_iter().chain(skipped).collect();
    let first = |state| parts.iter().find(move |part| part.state == state);
    let failed = first(PartState::Failed)
        .map(|part| part.mistake.as_ref().map_or(&part.title, |one| &one.title));
    Verdict {
        score: (100.0 * passed as f32 / all as f32).round() as u8,
        reason: failed.or(first(PartState::Missing).map(|part| &part.remark)).cloned(),
        line: results.failures().find_map(|(_, calls)| calls.line),
        parts,
        ..Verdict::new(kind, t!(ChecksPass, n = passed, all = all), details)
    }
}

fn part(check: Check, state: &CheckState, source: &str) -> Part {
    let (state, remark, calls) = match state {
        CheckState::Passed => (PartState::Passed, t!(CheckPassed), None),
        CheckState::Failed(calls) => (PartState::Failed, t!(CheckFailed), Some(calls)),
        CheckState::Missing(name) => (PartState::Missing, t!(CheckMissing, name = name), None),
        CheckState::Blocked(need) => {
            (PartState::Blocked, t!(CheckBlocked, check = title(*need)), None)
        }
    };
    let mistake = calls.and_then(|calls| calls.mistake);
    Part {
        name: check.keyword().into(),
        title: title(check),
        state,
        remark,
        details: calls.map(|calls| advice_and_error(calls, source)).unwrap_or_default(),
        mistake: mistake
            .map(|one| KnownMistake { name: one.keyword().into(), title: advice(one).title }),
        evidence: calls.map(|calls| evidence(calls, source)),
    }
}

fn advice_and_error(calls: &FailedCalls, source: &str) -> Vec<Phrase> {
    let named = calls
        .mistake
        .map(advice)
        .map(|Advice { title, hint }| t!(Titled, title = title, text = hint));
    let failure = calls.rows.iter().find_map(|row| row.got.failure());
    let stopped = failure.map(|failure| {
        let words = details(failure, source).into_iter().take(if named.is_some() { 1 } else { 2 });
        let line = failure.line().map(|line| t!(SpokenLine, line = line));
        line.into_iter().chain(words).reduce(Phrase::then)
    });
    named.into_iter().chain(stopped.flatten()).collect()
}

fn evidence(calls: &FailedCalls, source: &str) -> Evidence {
    let rows = calls.rows.iter().map(|row| {
        let has_value = row.expected != Expected::Anything || row.is_wrong();
        let values = has_value.then(|| [got(row), expected(&row.expected)]);
        CallRow { code: row.code.clone(), values, is_wrong: row.is_wrong() }
    });
    let lines = calls.rows.iter().map(|row| match row.expected {
        Expected::Anything => row.code.clone(),
        _ => format!("print({})", row.code),
    });
    let seeding = format!("__import__(\"random\").seed({})", calls.seed);
    let codes = calls.rows.iter().map(|row| row.code.clone()).collect();
    Evidence {
        recording: Recording { calls: Some(codes), ..Recording::of(source, calls.seed) },
        program: format!("{}\n\n\n{seeding}\n{}\n", source.trim_end(), lines.format("\n")),
        caption: None,
        deal: None,
        comparison: Comparison::Calls(rows.collect()),
    }
}

fn details(failure: &Failure, source: &str) -> Vec<Phrase> {
    match failure {
        Failure::Limit { limit: Limit::Lines, .. } => vec![t!(DoesNotComeBack)],
        _ => explanation::details(failure, source),
    }
}

fn got(row: &Row) -> Phrase {
    match (&row.got, &row.expected) {
        (Value::Raised(Failure::Error(error)), _) => Phrase::text(&error.kind),
        (Value::Raised(_), _) => t!(GotNoAnswer),
        (Value::Tally(tally), _) => {
            t!(GotOrders, counts = tally.iter().map(|(_, count)| count).join(" · "))
        }
        (Value::Hands(hands), Expected::OneCardLeft(players)) => {
            let hands = hands_of(players, hands);
            let dealt = hands.iter().filter(|hand| hand.has_held_cards).count();
            let left: u64 = hands.iter().map(|hand| u64::from(hand.size)).sum();
            t!(GameEnding, players = dealt, cards = left)
        }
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
        Expected::AnyText => t!(WantText),
        Expected::TextOtherThan(_) => t!(WantOtherText),
        Expected::TextWithCards(cards) => t!(WantTextWithCards, n = cards.len()),
        Expected::EvenOrders(_) => t!(WantEvenOrders),
        Expected::OneCardLeft(players) => t!(GameEnding, players = players.len(), cards = 1u32),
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
        Value::Tally(_) | Value::Hands(_) | Value::Raised(_) | Value::Unknown => "…".into(),
    }
}

fn card((suit, rank): &Numbers) -> String {
    format!("Card({suit}, {rank})")
}
