//! Puts the results of the checks of classes into words.

use itertools::Itertools;

use super::Check;
use super::design::Design;
use super::evidence::evidence;
use super::results::{CheckState, ClassMistake, FailedCalls, Results, Skipped};
use crate::checker::{KnownMistake, Part, PartState, Verdict, VerdictKind, explanation};
use crate::i18n::{Advice, Phrase, excerpt, t};
use crate::python::{Failure, Limit};
use crate::setup::Keyword;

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
        ClassMistake::SuitsReversed => (t!(SuitsReversed), t!(SuitsReversedHint)),
        ClassMistake::AcesInBetween => (t!(AcesInBetween), t!(AcesInBetweenHint)),
        ClassMistake::WrongPlayers => (t!(MaidWrongPlayers), t!(MaidWrongPlayersHint)),
        ClassMistake::WrongDeal => (t!(MaidWrongDeal), t!(MaidWrongDealHint)),
        ClassMistake::UnshuffledDeck => (t!(MaidUnshuffled), t!(MaidUnshuffledHint)),
        ClassMistake::WrongTurn => (t!(MaidWrongTurn), t!(MaidWrongTurnHint)),
        ClassMistake::WrongDiscard => (t!(MaidWrongDiscard), t!(MaidWrongDiscardHint)),
        ClassMistake::EndsEarly => (t!(MaidEndsEarly), t!(MaidEndsEarlyHint)),
        ClassMistake::CardsGoRound => (t!(MaidCardsGoRound), t!(MaidCardsGoRoundHint)),
    };
    Advice { title, hint }
}

pub fn verdict(results: &Results, source: &str) -> Verdict {
    let states = || results.states.iter();
    let parts = states().map(|(check, state)| part(*check, state, results, source)).collect_vec();
    let passed = parts.iter().filter(|part| part.state == PartState::Passed).count();
    let all = parts.len();
    let is_untested =
        |state: &CheckState| matches!(state, CheckState::Stopped(_) | CheckState::Unrepeatable);
    let kind = match results.failures().next() {
        Some(_) => VerdictKind::Wrong,
        None if passed == all => VerdictKind::Correct,
        None if states().any(|(_, state)| is_untested(state)) => VerdictKind::Untestable,
        None => VerdictKind::Incomplete,
    };
    let replaced = results.outline.replaced.iter().filter(|_| passed < all).map(|one| {
        t!(ClassReplaced, name = excerpt(&one.name), first = one.first_line, line = one.line)
    });
    let mut causes = Vec::new();
    for cause in replaced.chain(states().filter_map(|(check, state)| cause(*check, state, results)))
    {
        if !causes.contains(&cause) {
            causes.push(cause);
        }
    }
    let first = |state| parts.iter().find(move |part| part.state == state);
    let failed = first(PartState::Failed)
        .map(|part| part.mistake.as_ref().map_or(&part.title, |one| &one.title));
    let reason = failed.or(causes.first()).or(first(PartState::Missing).map(|part| &part.remark));
    let crash = results.skipped.iter().find_map(crash);
    let reason = match (reason.cloned(), crash) {
        (Some(first), Some(second)) => Some(t!(TwoReasons, first = first, second = second)),
        (reason, crash) => reason.or(crash),
    };
    let skipped = results.skipped.iter().map(|skipped| {
        let cause = details(&skipped.failure, source).into_iter();
        cause.fold(t!(StatementSkipped, line = skipped.line), Phrase::then)
    });
    let unchecked = (passed == all).then(|| t!(ClassesUnchecked));
    let details = unchecked.into_iter().chain(causes).chain(skipped).collect();
    Verdict {
        score: (100.0 * passed as f32 / all as f32).round() as u8,
        reason,
        line: results.failures().find_map(|calls| calls.line),
        parts,
        ..Verdict::new(kind, t!(ChecksPass, n = passed, all = all), details)
    }
}

/// What a teacher who runs the file would meet. After a question that cannot be known.
fn crash(skipped: &Skipped) -> Option<Phrase> {
    match &skipped.failure {
        _ if skipped.follows_input => None,
        Failure::Error(error) => {
            Some(t!(FileCrashes, line = error.line.unwrap_or(skipped.line), error = &error.text))
        }
        _ => Some(t!(FileWasStopped, line = skipped.line)),
    }
}

/// Why a check has not run, where its own row is too short to say so.
fn cause(check: Check, state: &CheckState, results: &Results) -> Option<Phrase> {
    let untested = |why| t!(CheckNotTested, check = title(check)).then(why);
    Some(match state {
        CheckState::Missing(name) => {
            t!(SimilarName, wanted = name, own = excerpt(results.outline.similar_name(name)?))
        }
        CheckState::Differs(design) => match design {
            Design::Parameters { wanted, own } => t!(DesignParameters, wanted = wanted, own = own),
            Design::Ranks(low, high) => t!(DesignRanks, low = *low, high = *high),
            Design::Suits(low, high) => t!(DesignSuits, low = *low, high = *high),
            Design::CardsWithoutNumbers => t!(DesignWithoutNumbers),
            Design::AsksForInput(line) => t!(DesignInput, line = *line),
            Design::UnnamedHands => t!(DesignUnnamedHands),
        },
        CheckState::Stopped(Failure::Limit { limit: Limit::Time, .. }) => {
            untested(t!(CheckTooSlow))
        }
        CheckState::Stopped(Failure::Limit { .. }) => untested(t!(CheckOutOfMemory)),
        CheckState::Stopped(_) => untested(t!(CheckPythonStopped)),
        CheckState::Unrepeatable => untested(t!(CheckUnrepeatable)),
        CheckState::Passed | CheckState::Failed(_) | CheckState::Blocked(_) => return None,
    })
}

fn part(check: Check, state: &CheckState, results: &Results, source: &str) -> Part {
    let (state, remark, calls) = match state {
        CheckState::Passed => (PartState::Passed, t!(CheckPassed), None),
        CheckState::Failed(calls) => (PartState::Failed, t!(CheckFailed), Some(calls)),
        CheckState::Missing(name) => (PartState::Missing, t!(CheckMissing, name = name), None),
        CheckState::Differs(_) => (PartState::Missing, t!(CheckDiffers), None),
        CheckState::Blocked(need) => {
            (PartState::Blocked, t!(CheckBlocked, check = title(*need)), None)
        }
        CheckState::Stopped(_) | CheckState::Unrepeatable => {
            (PartState::Blocked, t!(CheckUntested), None)
        }
    };
    let mistake = calls.and_then(|calls| calls.mistake);
    Part {
        is_shown: false,
        name: check.keyword().into(),
        title: title(check),
        state,
        remark,
        details: calls.map(|calls| advice_and_error(calls, source)).unwrap_or_default(),
        mistake: mistake
            .map(|one| KnownMistake { name: one.keyword().into(), title: advice(one).title }),
        evidence: calls.map(|calls| evidence(calls, results, source)),
    }
}

fn advice_and_error(calls: &FailedCalls, source: &str) -> Vec<Phrase> {
    let foul = calls.foul().map(|foul| foul.words());
    let named = match calls.mistake.map(advice) {
        Some(Advice { title, hint }) => {
            let text = foul.into_iter().rfold(hint, |hint, foul| foul.then(hint));
            Some(t!(Titled, title = title, text = text))
        }
        None => foul,
    };
    let stopped = calls.failure().map(|failure| {
        let words = details(failure, source).into_iter().take(if named.is_some() { 1 } else { 2 });
        let line = failure.line().map(|line| t!(SpokenLine, line = line));
        line.into_iter().chain(words).reduce(Phrase::then)
    });
    named.into_iter().chain(stopped.flatten()).collect()
}

fn details(failure: &Failure, source: &str) -> Vec<Phrase> {
    match failure {
        Failure::Limit { limit: Limit::Lines, .. } => vec![t!(DoesNotComeBack)],
        _ => explanation::details(failure, source),
    }
}
