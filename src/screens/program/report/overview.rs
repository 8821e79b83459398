//! The class at a glance: its commonest mistakes, and how many pass each check.

use super::Report;
use super::table::Filter;
use crate::checker::VerdictKind;
use crate::i18n::{Language, Phrase, t};
use crate::marking::feedback;
use crate::ui::patch::{Patch, item, list, patch, shown, text};

/// A large class has hundreds of groups, most of them of one student.
const MAX_BARS: usize = 20;

pub fn headline(report: &Report) -> Phrase {
    let n = report.count(|student| student.kind() == Some(VerdictKind::Correct));
    let all = report.count(|student| !student.is_waiting());
    if report.task.judge.is_none() {
        t!(ReportNeedsTask)
    } else if all == report.class.students.len() {
        t!(ReportCorrect, n = n, all = all)
    } else if report.count(|student| student.verdict().is_some()) > 0 {
        t!(ReportCorrectSoFar, n = n, all = all)
    } else {
        t!(ReportNothingYet)
    }
}

/// The member of a group whose program is the shortest, and so the best for a projector.
pub fn example(report: &Report, group: &[usize]) -> Option<usize> {
    let length = |&place: &usize| report.class.students[place].counted().program().map(str::len);
    group.iter().copied().min_by_key(length)
}

/// It never has names, whatever Hide names says, since it is shown beside the examples.
pub fn view(
    report: &Report,
    groups: &[(u64, Vec<usize>)],
    chosen: Option<u64>,
    language: Language,
) -> Patch {
    let bars = groups.iter().take(MAX_BARS).filter_map(|(fingerprint, group)| {
        let place = example(report, group)?;
        let verdict = report.class.students[place].verdict()?;
        let say = |phrase: &Phrase| report.class.hider(place).text(&language.say(phrase));
        // Mistakes without a name are told apart by their failing cases.
        let case = verdict.evidence.as_ref().filter(|_| verdict.mistake.is_none());
        let case = case.and_then(|evidence| evidence.caption.as_ref()).map(say);
        let bar = bar(say(&feedback::summary(verdict)), group.len(), language)
            .attr("data-action", "example")
            .attr("data-value", fingerprint)
            .attr("aria-pressed", chosen == Some(*fingerprint));
        Some(bar.part("small", text(case.unwrap_or_default())))
    });
    let hint = match groups.len().saturating_sub(MAX_BARS) {
        _ if groups.is_empty() => t!(ReportNoMistakes),
        0 => t!(ReportMistakesHint),
        n => t!(ReportMistakesHint).then(t!(ReportMoreMistakes, n = n)),
    };
    let longest = groups.first().map_or(1, |(_, group)| group.len());
    patch()
        .part(".mistakes .report-bars", list(bars).var("--longest", longest))
        .part(".mistakes .hint", text(language.say(hint)))
        .part(".checks", checks(report, language))
}

fn checks(report: &Report, language: Language) -> Patch {
    // A program that Python cannot read has no parts.
    let verdicts = || report.class.students.iter().filter_map(|student| student.verdict());
    let Some(parts) = verdicts().map(|verdict| &verdict.parts).find(|parts| !parts.is_empty())
    else {
        return shown(false);
    };
    let tested = verdicts().count();
    let bars = parts.iter().map(|part| {
        let filter = Filter::NotPassed(part.name.clone());
        let passed = tested - report.count(|student| filter.admits(student));
        bar(language.say(&part.title), passed, language)
            .attr("data-action", "filter")
            .attr("data-value", filter.value())
            .attr("aria-pressed", report.filter == Some(filter))
    });
    patch()
        .part("h3", text(language.say(t!(ReportChecks, n = tested))))
        .part(".report-bars", list(bars).var("--longest", tested))
}

fn bar(title: String, count: usize, language: Language) -> Patch {
    item("report-bar")
        .var("--count", count)
        .part("span", text(title))
        .part("b", text(language.number(count as u64)))
}
