//! Puts the results of an exercise's cases into words.

use itertools::Itertools;

use super::run::{CaseProgram, MANY_LINES, SEED};
use super::{CaseForm, Exercise, Miss, Proof, Refusal, Results, remarks, rows};
use crate::checker::{
    Comparison, Evidence, KnownMistake, Part, PartState, Verdict, VerdictKind, explanation,
};
use crate::i18n::{Phrase, t};
use crate::python::trace::Recording;
use crate::python::{Failure, Limit};

/// A longer text of a case is cut in a sentence. The table shows all of it.
const MAX_QUOTED: usize = 120;
/// The caption stays in sight, so a long one would cover the table on a phone.
const MAX_CAPTIONED: usize = 60;

pub fn refused(refusal: Refusal, source: &str) -> Verdict {
    match refusal {
        Refusal::PythonStopped(Failure::Limit { limit: Limit::Time, .. }) => {
            Verdict::new(VerdictKind::Untestable, t!(TooSlow), vec![t!(CaseIsTooSlow)])
        }
        Refusal::Unreadable(failure) | Refusal::PythonStopped(failure) => {
            Verdict::of_failure(&failure, source)
        }
        Refusal::Forbidden { name, line } => Verdict {
            line: Some(line),
            fingerprint: Some(crate::checker::fingerprint(&name)),
            ..Verdict::new(
                VerdictKind::Forbidden,
                t!(UsesForbidden, name = &name, line = line),
                vec![t!(UsesForbiddenHint, name = &name)],
            )
        },
        Refusal::GivenLinesAreGone(mended) => Verdict {
            testable_source: Some(mended),
            ..Verdict::new(
                VerdictKind::Untestable,
                t!(GivenLinesAreGone),
                vec![t!(GivenLinesAreGoneHint)],
            )
        },
    }
}

pub fn verdict(
    exercise: &Exercise,
    source: &str,
    results: &Results,
    proof: Option<Proof>,
) -> Verdict {
    let shown_part = proof.as_ref().map(|proof| exercise.cases[proof.miss.case].part);
    let parts = (0..exercise.parts.len())
        .map(|number| part(exercise, number, shown_part, results))
        .collect_vec();
    let passed = parts.iter().filter(|part| part.state == PartState::Passed).count();
    let n = exercise.cases.len();
    let mut verdict = match proof {
        Some(proof) => faulty(exercise, source, proof),
        None if !results.misses.is_empty() => {
            Verdict::new(VerdictKind::Untestable, t!(Unrepeatable), vec![t!(CaseDoesNotRepeat)])
        }
        None if passed == 0 => {
            Verdict::new(VerdictKind::Incomplete, t!(NothingWritten), Vec::new())
        }
        None if passed < parts.len() => Verdict::new(
            VerdictKind::Incomplete,
            t!(PartsPass, n = passed, all = parts.len()),
            Vec::new(),
        ),
        None if exercise.has_tests() => {
            Verdict::new(VerdictKind::Correct, t!(AllTestsPass, n = n), Vec::new())
        }
        None => Verdict::new(
            VerdictKind::Correct,
            t!(AllCasesPass, n = n),
            vec![t!(OnlyCasesAreTested)],
        ),
    };
    let fingerprint = results.fingerprint();
    let known = exercise.mistakes.iter().position(|mistake| mistake.fingerprint == fingerprint);
    if let Some(place) =
        known.filter(|_| verdict.evidence.is_some() && verdict.kind != VerdictKind::Untestable)
    {
        let title = Phrase::text(&exercise.mistakes[place].sentence);
        verdict.mistake =
            Some(KnownMistake { name: (place + 1).to_string(), title: title.clone() });
        (verdict.title, verdict.reason) = (title, None);
    }
    let near_misses = (0..parts.len()).filter_map(|part| match results.missing(part)? {
        (wanted, Some(own)) => Some((wanted, own)),
        _ => None,
    });
    let near_misses = near_misses
        .unique()
        .map(|(wanted, own)| t!(SimilarNameInExercise, wanted = wanted, own = own))
        .collect_vec();
    if let Some(first) = near_misses.first().filter(|_| verdict.kind == VerdictKind::Incomplete) {
        (verdict.title, verdict.reason) = (t!(NameIsMissing), Some(first.clone()));
    }
    verdict.details.extend(near_misses);
    verdict.details.extend(results.replaced.iter().map(|name| t!(TeachersIsUsed, name = name)));
    verdict.details.extend(results.skipped.iter().map(|skipped| {
        let cause = match &skipped.failure {
            Failure::Error(error) => t!(PythonSays, error = &error.text),
            _ => t!(DoesNotStop),
        };
        t!(LineIsSkipped, line = skipped.line).then(cause)
    }));
    Verdict {
        score: (100.0 * passed as f32 / parts.len() as f32).round() as u8,
        fingerprint: Some(fingerprint),
        cases: Some(n),
        parts,
        ..verdict
    }
}

fn part(exercise: &Exercise, number: usize, shown_part: Option<usize>, results: &Results) -> Part {
    let name = &exercise.parts[number];
    let failing =
        results.misses.iter().filter(|miss| exercise.cases[miss.case].part == number).collect_vec();
    let all = exercise.cases.iter().filter(|case| case.part == number).count();
    let (state, remark) = match results.missing(number) {
        Some((wanted, _)) if wanted.is_empty() || wanted == name => {
            (PartState::Missing, t!(PartNotWritten))
        }
        Some((wanted, _)) => (PartState::Missing, t!(PartNeeds, name = wanted)),
        None if failing.is_empty() => (PartState::Passed, t!(PartPassed)),
        // After a limit some cases are left out, so the count is not known.
        None if all == 1 || failing.iter().any(|miss| miss.limit().is_some()) => {
            (PartState::Failed, t!(PartFailed))
        }
        None => (PartState::Failed, t!(PartFailsOn, n = failing.len(), all = all)),
    };
    let title =
        if exercise.form == CaseForm::Script { t!(YourProgram) } else { Phrase::text(name) };
    Part {
        is_shown: shown_part == Some(number),
        name: name.clone(),
        title,
        state,
        remark,
        details: Vec::new(),
        mistake: None,
        evidence: None,
    }
}

fn faulty(exercise: &Exercise, source: &str, Proof { miss, program }: Proof) -> Verdict {
    let case = &exercise.cases[miss.case];
    let mut verdict = kind_and_words(exercise, source, &miss);
    let text = cut(&case.text, MAX_CAPTIONED);
    let caption = match (&program.earlier[..], exercise.has_tests()) {
        ([], true) => t!(FirstFailingTest, case = &text),
        ([], false) => t!(ShortestFailingCase, case = &text),
        ([earlier], _) => {
            t!(
                FailsAfterCase,
                case = &text,
                earlier = cut(&exercise.cases[*earlier].text, MAX_CAPTIONED)
            )
        }
        (all, _) => t!(FailsAfterCases, case = &text, n = all.len()),
    };
    if !program.earlier.is_empty() {
        verdict.title = t!(RemembersBetweenCalls);
        verdict.details.insert(0, t!(RemembersBetweenCallsHint));
    }
    let CaseProgram { program, source, calls, answers, .. } = program;
    let evidence = Evidence {
        recording: Recording { calls, answers, ..Recording::of(&source, SEED) },
        program,
        caption: Some(caption),
        deal: None,
        comparison: Comparison::Values(rows::comparison(case, &miss)),
    };
    Verdict {
        case: Some(case.text.clone()),
        reason: verdict.reason.clone().or(Some(Phrase::text(text))),
        evidence: Some(evidence),
        ..verdict
    }
}

fn kind_and_words(exercise: &Exercise, source: &str, miss: &Miss) -> Verdict {
    let case = &exercise.cases[miss.case];
    let remark = remarks::remark(case, miss);
    match (&miss.failure, &miss.assertion) {
        (Some(Failure::Limit { limit: Limit::Lines, .. }), _) => Verdict::new(
            VerdictKind::Endless,
            t!(DoesNotStop),
            vec![t!(LimitOfCase, n = MANY_LINES), t!(EndlessHint)],
        ),
        (Some(Failure::Limit { limit: Limit::Time, .. }), _) => {
            Verdict::new(VerdictKind::Untestable, t!(TooSlow), vec![t!(CaseIsTooSlow)])
        }
        (Some(limit @ Failure::Limit { .. }), _) => {
            Verdict::new(VerdictKind::Endless, t!(DoesNotStop), explanation::details(limit, source))
        }
        (Some(failure), _) => Verdict::of_failure(failure, source),
        (None, _) if miss.lacks_input => {
            Verdict::new(VerdictKind::Wrong, t!(AsksForMoreInput), vec![t!(AsksForMoreInputHint)])
        }
        (None, Some(assertion)) => {
            // `unittest` puts the teacher's own message last, after values that can be long.
            let error = match assertion.text.rsplit_once(" : ") {
                Some((values, message)) => format!("{} : {}", quoted(values), quoted(message)),
                None => quoted(&assertion.text),
            };
            let details = [t!(TestChecks, code = &assertion.code), t!(PythonSays, error = error)];
            Verdict::new(
                VerdictKind::Wrong,
                t!(TestFails),
                remark.into_iter().chain(details).collect(),
            )
        }
        (None, None) => Verdict::new(VerdictKind::Wrong, t!(ResultIsWrong), Vec::from_iter(remark)),
    }
}

fn quoted(text: &str) -> String {
    cut(text, MAX_QUOTED)
}

fn cut(text: &str, letters: usize) -> String {
    let line = text.lines().next().unwrap_or_default();
    match line.char_indices().nth(letters) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}
