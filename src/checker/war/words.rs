//! Puts what a test of War has found into words.

use itertools::Itertools;

use super::deals::right_result;
use super::finding::{Case, CaseText, Cause, Finding, Found, FoundIn, Obstacle, Tried};
use super::run::{ItemHands, items_of};
use crate::checker::mistakes::Goal;
use crate::checker::{
    Column, Comparison, Evidence, KnownMistake, Verdict, VerdictKind, explanation, fingerprint,
};
use crate::i18n::{Advice, Phrase, t};
use crate::python::trace::Recording;
use crate::python::{Failure, Limit};

/// The mistake of a program that solves the other task of War.
pub const OTHER_TASK: &str = "other-task";
const UNPRINTED_SCORE: u8 = 80;

pub fn verdict(finding: Finding, source: &str, goal: Goal) -> Verdict {
    match finding {
        Finding::Unreadable(failure) => Verdict::of_failure(&failure, source),
        Finding::Right { tried, closing_words } => {
            let unchecked = closing_words
                .map_or(t!(OtherOutputUnchecked), |words| t!(WordsUnchecked, words = words));
            let (title, tested) = if tried.are_own {
                (t!(OwnDealsRight, n = tried.deals), t!(OnlyOwnDeals))
            } else {
                (t!(AllDealsRight, n = tried.deals), t!(WhatWasTested))
            };
            Verdict {
                deals: Some(tried.deals),
                fingerprint: Some(fingerprint("correct")),
                ..Verdict::new(VerdictKind::Correct, title, vec![tested, unchecked])
            }
        }
        Finding::Unprinted { tried, case, text } => {
            unprinted(tried, &case, evidence(&case, text, source, goal, true))
        }
        Finding::Faulty { case, text, cause, fingerprint } => {
            let verdict = faulty(&case, cause, source, goal);
            Verdict {
                evidence: Some(evidence(&case, text, source, goal, false)),
                fingerprint,
                ..verdict
            }
        }
        Finding::Untestable { obstacle, mended } => {
            Verdict { testable_source: mended, ..untestable(&obstacle, source) }
        }
    }
}

fn unprinted(tried: Tried, case: &Case, evidence: Evidence) -> Verdict {
    let mut details = vec![t!(ResultUnprintedHint, n = tried.deals)];
    details.extend(quotation(case));
    details.extend(tried.are_own.then(|| t!(OnlyOwnDeals)));
    Verdict {
        score: UNPRINTED_SCORE,
        fingerprint: Some(fingerprint("unprinted")),
        deals: Some(tried.deals),
        evidence: Some(evidence),
        ..Verdict::new(VerdictKind::Unprinted, t!(ResultUnprinted), details)
    }
}

/// The printed lines that were taken for the result.
fn quotation(case: &Case) -> Option<Phrase> {
    let Some(Found { source: FoundIn::Output([first, second]), .. }) = &case.found else {
        return None;
    };
    Some(match (first.is_empty() || second.is_empty(), first == second) {
        (true, _) => return None,
        (_, true) => t!(ReadOneLine, line = first),
        (_, false) => t!(ReadTwoLines, first = first, second = second),
    })
}

fn faulty(case: &Case, cause: Option<Cause>, source: &str, goal: Goal) -> Verdict {
    let mut verdict = match &case.failure {
        None => {
            Verdict::new(VerdictKind::Wrong, t!(ResultIsWrong), Vec::from_iter(quotation(case)))
        }
        Some(Failure::Limit { limit: Limit::Lines, .. }) => {
            Verdict::new(VerdictKind::Endless, t!(DoesNotStop), vec![t!(LimitOfPasses)])
        }
        Some(limit @ Failure::Limit { .. }) => {
            Verdict::new(VerdictKind::Endless, t!(DoesNotStop), explanation::details(limit, source))
        }
        Some(failure) => Verdict::of_failure(failure, source),
    };
    let hint = match (cause, verdict.kind) {
        (Some(cause), _) => {
            let (name, Advice { title, hint }) = advice(cause, goal);
            verdict.mistake = Some(KnownMistake { name: name.into(), title: title.clone() });
            (verdict.title, verdict.reason) = (title, None);
            Some(hint)
        }
        (None, VerdictKind::Wrong) => Some(t!(ResultIsWrongHint)),
        (None, VerdictKind::Endless) => Some(t!(EndlessHint)),
        (None, _) => None,
    };
    verdict.details.splice(..0, hint);
    verdict
}

fn advice(cause: Cause, goal: Goal) -> (&'static str, Advice) {
    match (cause, goal) {
        (Cause::Mistake(name), _) => (name, Advice::of_mistake(name)),
        (Cause::FixedSix, _) => {
            ("fixed-six", Advice { title: t!(FixedSix), hint: t!(FixedSixHint) })
        }
        (Cause::OtherTask, Goal::Round) => {
            (OTHER_TASK, Advice { title: t!(PlaysWholeGame), hint: t!(PlaysWholeGameHint) })
        }
        (Cause::OtherTask, Goal::Game) => {
            (OTHER_TASK, Advice { title: t!(PlaysOneRound), hint: t!(PlaysOneRoundHint) })
        }
    }
}

fn evidence(case: &Case, text: CaseText, source: &str, goal: Goal, is_unprinted: bool) -> Evidence {
    let seed = case.run.seed;
    let lists = case
        .deal
        .as_ref()
        .map(|deal| deal.each_ref().map(|hand| format!("[{}]", hand.iter().format(", "))));
    let caption = match (lists, &case.run.hands) {
        (Some([first, second]), Some(_)) if is_unprinted => {
            Some(t!(SmallestUnprintedDeal, first = first, second = second))
        }
        (Some([first, second]), Some(_)) => {
            Some(t!(SmallestWrongDeal, first = first, second = second))
        }
        (Some([first, second]), None) => {
            Some(t!(OwnDealWithSeed, seed = seed.to_string(), first = first, second = second))
        }
        (None, _) => (text.seeded != text.text).then(|| t!(RunWithSeed, seed = seed.to_string())),
    };
    // Python writes given hands on the dealing lines in the same way for a recording, so a link can hold them.
    let recording = match &case.run.hands {
        Some(hands) => Recording { hands: Some(hands.clone()), ..Recording::of(source, seed) },
        None => Recording::of(&text.text, seed),
    };
    let program = if case.run.hands.is_some() { text.text } else { text.seeded };
    Evidence {
        recording,
        program,
        caption,
        deal: case.deal.clone(),
        comparison: comparison(case, goal),
    }
}

fn comparison(case: &Case, goal: Goal) -> Comparison {
    let Some((deal, right)) =
        case.deal.as_ref().and_then(|deal| Some((deal, right_result(goal, deal)?)))
    else {
        return Comparison::None;
    };
    let column = |heading, hands: &ItemHands, is_wrong| {
        let hands = hands.each_ref().map(|hand| hand.iter().map(ToString::to_string).collect());
        Column { heading, hands, is_wrong }
    };
    let expected = items_of(&right.hands);
    let found = case.found.as_ref().map(|Found { hands, source }| {
        let heading = match source {
            FoundIn::Variables([first, second]) => t!(CaseFoundIn, first = first, second = second),
            FoundIn::Output(_) => t!(CaseFoundPrinted),
        };
        column(heading, hands, [0, 1].map(|seat| hands[seat] != expected[seat]))
    });
    let known = [
        column(t!(CaseDealt), &items_of(deal), [false; 2]),
        column(t!(CaseExpected), &expected, [false; 2]),
    ];
    Comparison::Hands(known.into_iter().chain(found).collect())
}

fn untestable(obstacle: &Obstacle, source: &str) -> Verdict {
    let (title, hint) = match *obstacle {
        Obstacle::NoDeal => (t!(NoDeal), t!(NoDealHint)),
        Obstacle::NeverDeals { line } => (t!(NeverDeals), t!(NeverDealsHint, line = line)),
        Obstacle::CardsAreNotNumbers => (t!(CardsAreNotNumbers), t!(CardsAreNotNumbersHint)),
        Obstacle::UnclearDeal => (t!(UnclearDeal), t!(UnclearDealHint)),
        Obstacle::IgnoresDeal => (t!(IgnoresDeal), t!(IgnoresDealHint)),
        Obstacle::FewDeals { count } => (t!(FewDeals), t!(FewDealsHint, n = count)),
        Obstacle::NoTies => (t!(NoTies), t!(NoTiesHint)),
        Obstacle::NeedsInput { line } => (t!(NeedsInput), t!(NeedsInputHint, line = line)),
        Obstacle::UnreadableResult => (t!(UnreadableResult), t!(UnreadableResultHint)),
        Obstacle::Unrepeatable => (t!(Unrepeatable), t!(UnrepeatableHint)),
        Obstacle::TooSlow => (t!(TooSlow), t!(TooSlowHint)),
        Obstacle::PythonStopped(ref failure) => return Verdict::of_failure(failure, source),
    };
    let line = match *obstacle {
        Obstacle::NeverDeals { line } | Obstacle::NeedsInput { line } => Some(line),
        _ => None,
    };
    Verdict { line, ..Verdict::new(VerdictKind::Untestable, title, vec![hint]) }
}
