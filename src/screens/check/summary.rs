//! A verdict in words.

use crate::checker::output::{
    Analysis, Checked, Conclusion, Doubt, Fault, Goal, NOT_A_NUMBER, Pace,
};
use crate::games::war::MAX_CARDS;
use crate::i18n::{Advice, Phrase, t};
use crate::setup::WarSetup;

const MAX_ERROR_LENGTH: usize = 200;

pub struct OutputSummary {
    pub status: Phrase,
    pub title: Phrase,
    pub details: Vec<Phrase>,
    pub remark: Option<Phrase>,
}

impl OutputSummary {
    pub fn of(report: Option<&Analysis>, task: Option<Goal>) -> Self {
        let plain = |status, title, details| Self { status, title, details, remark: None };
        let Some(report) = report else {
            return plain(t!(War), t!(CheckTitle), vec![t!(CheckHow), t!(CheckPrivate)]);
        };
        let mut summary = match &report.verdict {
            Conclusion::Correct(checked) => right(checked, report.closing_line),
            Conclusion::Wrong(fault) => wrong(fault, report.is_interrupted, task),
            Conclusion::Unreadable(doubt) => plain(t!(NoVerdict), t!(CannotTell), reasons(*doubt)),
        };
        if let Some(error) = &report.error {
            let error: String = error.chars().take(MAX_ERROR_LENGTH).collect();
            summary.details.push(t!(PythonSays, error = error));
        }
        if report.is_cut {
            summary.details.push(t!(OnlyTheStart));
        }
        if report.out_of_turns && !matches!(report.verdict, Conclusion::Correct(_)) {
            summary.details.push(t!(OutOfTurns));
        }
        summary
    }
}

fn right(checked: &Checked, closing_line: Option<u32>) -> OutputSummary {
    let (status, title) = if checked.is_unfinished {
        (t!(RightSoFar), t!(NotOverYet))
    } else {
        (t!(Correct), t!(AllRight))
    };
    let unchecked = match closing_line {
        Some(line) => t!(ClosingUnchecked, line = numeral(line)),
        None => t!(OnlyHandsChecked),
    };
    let mut details = what_was_tested(checked);
    // The words on ties come last, since they lead to the offered hands.
    details.insert(1, standing(checked).then(unchecked));
    OutputSummary { status, title, details, remark: None }
}

/// What the student's own closing words should agree with.
fn standing(checked: &Checked) -> Phrase {
    let [first, second] = WarSetup::USUAL_NAMES;
    match checked.last.sizes {
        [0, 0] => t!(DrawByRules),
        [_, 0] => t!(WinnerByRules, name = first),
        [0, _] => t!(WinnerByRules, name = second),
        _ if checked.last.is_mid_round => t!(NoWinnerYet),
        [a, b] => {
            t!(NoWinnerYet).then(t!(CardsHeld, name = first, count = a, other = second, others = b))
        }
    }
}

fn what_was_tested(checked: &Checked) -> Vec<Phrase> {
    let last = &checked.last;
    let tested = match checked.pace {
        Pace::Turns => t!(CheckedTurns, n = last.turns),
        Pace::Rounds => t!(CheckedRounds, n = checked.printings),
        Pace::End => t!(CheckedEnd, n = last.turns),
        Pace::Growing => t!(CheckedGrowing, n = last.turns),
    };
    let end = if last.is_over {
        t!(ReachedEnd)
    } else if last.is_mid_round {
        t!(StopsMidRound)
    } else if checked.is_unfinished {
        t!(StopsEarly)
    } else if last.turns as usize == checked.deal[0].len().min(checked.deal[1].len()) {
        t!(RequiredTaskDone)
    } else {
        t!(EndUntested)
    };
    let mut details = vec![tested.then(end)];
    details.extend(checked.passed_over.map(|line| t!(PassedOver, line = numeral(line))));
    details.push(if last.had_tie { t!(TieTested) } else { t!(TieUntested) });
    details
}

fn wrong(fault: &Fault, is_interrupted: bool, task: Option<Goal>) -> OutputSummary {
    let status = t!(FirstWrongLine, line = numeral(fault.line));
    let single = |Advice { title, hint }, remark| (title, vec![hint], remark);
    let (title, mut details, remark) = match fault.mistakes[..] {
        [] => single(unknown_mistake(fault, is_interrupted), t!(NoMistakeFits)),
        [name] => single(Advice::of_mistake(name), t!(OneMistakeFits)),
        _ => {
            let each = fault.mistakes.iter().map(|name| Advice::of_mistake(name));
            let mut details = vec![t!(SeveralMistakesHint)];
            details.extend(each.map(|one| t!(Titled, title = one.title, text = one.hint)));
            (t!(SeveralMistakes), details, t!(AnotherDealTells))
        }
    };
    let rarer = fault.rarer_mistakes.iter().map(|name| Advice::of_mistake(name).title);
    details.extend(rarer.map(|title| t!(RarerMistake, title = title)));
    if fault.ends_whole_game {
        details.push(t!(EndsWholeGame));
    } else if task.is_none() && fault.pace == Pace::End && fault.hand.is_some() {
        details.push(t!(TakenForEnd));
    }
    OutputSummary { status, title, details, remark: Some(remark) }
}

fn unknown_mistake(fault: &Fault, is_interrupted: bool) -> Advice {
    if fault.hand.is_none() && is_interrupted {
        return Advice { title: t!(DoesNotStop), hint: t!(DoesNotStopHint) };
    }
    let Some(hand) = &fault.hand else {
        return Advice { title: t!(Crashes), hint: t!(CrashesHint) };
    };
    if hand.printed.contains(&NOT_A_NUMBER) {
        Advice { title: t!(NotCards), hint: t!(NotCardsHint) }
    } else if hand.expected.is_none() {
        Advice { title: t!(PlaysOn), hint: t!(PlaysOnHint) }
    } else {
        Advice { title: t!(HandIsWrong), hint: t!(HandIsWrongHint) }
    }
}

/// What was found, and what is needed.
fn reasons(doubt: Doubt) -> Vec<Phrase> {
    let with_advice = |found| vec![found, t!(NeededOutput)];
    match doubt {
        Doubt::TooFew { hands } => with_advice(t!(FoundTooFew, n = hands)),
        Doubt::Crashed => vec![t!(FoundCrash)],
        Doubt::Interrupted => vec![t!(FoundInterrupt)],
        Doubt::EndlessGame => vec![t!(FoundEndlessGame)],
        Doubt::Program => vec![t!(FoundProgram)],
        Doubt::OldMaid => vec![t!(FoundOldMaid)],
        Doubt::FaceCards(line) => vec![t!(FoundFaceCards, line = numeral(line))],
        Doubt::CutAtStart => with_advice(t!(FoundCutStart)),
        Doubt::CutAtEnd(line) => vec![t!(FoundCutEnd, line = numeral(line))],
        Doubt::FirstWinningsOnly => vec![t!(FoundFirstWinnings)],
        Doubt::MidTurn(line) => vec![t!(FoundMidTurn, line = numeral(line))],
        Doubt::SkipsTurns(line) => vec![t!(FoundSkippedTurns, line = numeral(line))],
        Doubt::EmptyLists(line) => vec![t!(FoundEmptyLists, line = numeral(line))],
        Doubt::Unpaired(line) => with_advice(t!(FoundUnpaired, line = numeral(line))),
        Doubt::Unfinished(line) => vec![t!(FoundUnclosed, line = numeral(line))],
        Doubt::TwoReadings(line) => with_advice(t!(FoundTwoReadings, line = numeral(line))),
        Doubt::SeveralRuns(line) => vec![t!(FoundSeveralRuns, line = numeral(line))],
        Doubt::BadDeal(line) => vec![t!(FoundBadDeal, line = numeral(line), n = MAX_CARDS)],
        Doubt::ErrorFirst(line) => vec![t!(FoundErrorFirst, line = numeral(line))],
        Doubt::OnlyEmptyHands => vec![t!(FoundOnlyEmpty)],
        Doubt::Limit => vec![t!(FoundNoFault)],
    }
}

/// Without a separator of thousands, as the line numbers beside the text are.
fn numeral(line: u32) -> String {
    line.to_string()
}
