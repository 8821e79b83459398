//! A verdict in words.

use super::super::explanation;
use super::super::task::ProgramTask;
use crate::checker::war::{Case, Cause, Obstacle, Verdict, VerdictKind, deal_count};
use crate::i18n::{Advice, Language, Phrase, t};
use crate::python::{Failure, Limit};

pub struct Summary {
    pub status: Phrase,
    pub title: Phrase,
    pub details: Vec<Phrase>,
}

impl Summary {
    pub fn of(verdict: &Verdict, task: ProgramTask, source: &str) -> Self {
        let (title, mut details) = match verdict {
            Verdict::Correct { closing_words } => {
                let unchecked = match closing_words {
                    Some(words) => t!(WordsUnchecked, words = words),
                    None => t!(OtherOutputUnchecked),
                };
                (t!(AllDealsRight, n = deal_count()), vec![t!(WhatWasTested), unchecked])
            }
            Verdict::Unprinted(_) => {
                (t!(ResultUnprinted), vec![t!(ResultUnprintedHint, n = deal_count())])
            }
            Verdict::Faulty { .. } if is_starter(source, task) => {
                (t!(NothingWritten), vec![t!(NothingWrittenHint)])
            }
            Verdict::Faulty { case, cause } => faulty(case, *cause, task, source),
            Verdict::Broken(failure) => {
                (explanation::title(failure), failure_details(failure, source))
            }
            Verdict::Classes(report) => {
                let is_correct = verdict.kind() == VerdictKind::Correct;
                let title = t!(ChecksPass, n = report.passed(), all = report.states.len());
                (title, Vec::from_iter(is_correct.then(|| t!(ClassesUnchecked))))
            }
            Verdict::Untestable(Obstacle::NoHands) => (t!(NoHands), vec![t!(NoHandsHint)]),
            Verdict::Untestable(Obstacle::NeedsInput { .. }) => {
                (t!(NeedsInput), vec![t!(NeedsInputHint)])
            }
        };
        let question = verdict.case().and_then(|case| case.question_line);
        details.extend(question.map(|line| t!(InputMayMatter, line = line)));
        Self { status: status(verdict.kind()), title, details }
    }
}

fn is_starter(source: &str, task: ProgramTask) -> bool {
    Language::all().any(|language| task.starter().text(language).trim() == source.trim())
}

pub fn status(kind: VerdictKind) -> Phrase {
    match kind {
        VerdictKind::Correct => t!(Correct),
        VerdictKind::Unprinted => t!(StatusUnprinted),
        VerdictKind::Incomplete => t!(StatusIncomplete),
        VerdictKind::Wrong => t!(StatusWrong),
        VerdictKind::Error => t!(StatusError),
        VerdictKind::Endless => t!(StatusEndless),
        VerdictKind::Untestable => t!(StatusUntestable),
    }
}

fn faulty(
    case: &Case,
    cause: Option<Cause>,
    task: ProgramTask,
    source: &str,
) -> (Phrase, Vec<Phrase>) {
    let stopped = case.failure.iter().flat_map(|failure| failure_details(failure, source));
    let Advice { title, hint } = match (cause, &case.failure) {
        (Some(cause), _) => advice(cause, task),
        (None, None) => Advice { title: t!(ResultIsWrong), hint: t!(ResultIsWrongHint) },
        (None, Some(Failure::Limit { .. })) => {
            Advice { title: t!(DoesNotStop), hint: t!(EndlessHint) }
        }
        (None, Some(failure)) => return (explanation::title(failure), stopped.collect()),
    };
    (title, [hint].into_iter().chain(stopped).collect())
}

pub fn advice(cause: Cause, task: ProgramTask) -> Advice {
    match cause {
        Cause::Mistake(name) => Advice::of_mistake(name),
        Cause::FixedSix => Advice { title: t!(FixedSix), hint: t!(FixedSixHint) },
        Cause::OtherTask if task == ProgramTask::Round => {
            Advice { title: t!(PlaysWholeGame), hint: t!(PlaysWholeGameHint) }
        }
        Cause::OtherTask => Advice { title: t!(PlaysOneRound), hint: t!(PlaysOneRoundHint) },
    }
}

/// A deal of a test may run fewer lines than a recording.
fn failure_details(failure: &Failure, source: &str) -> Vec<Phrase> {
    match failure {
        Failure::Limit { limit: Limit::Lines, .. } => vec![t!(LimitOfLinesInDeal)],
        _ => explanation::details(failure, source),
    }
}
