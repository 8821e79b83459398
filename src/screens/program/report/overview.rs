//! The class at a glance: one sentence, the bar of verdicts, and the chart of mistakes or checks.

use std::collections::BTreeMap;

use super::Report;
use super::submission::Group;
use super::table::{Filter, is_faulty};
use crate::checker::{Part, Verdict};
use crate::i18n::{Language, Phrase, t};
use crate::setup::Keyword;
use crate::ui::patch::{Patch, item, list, patch, sentence, shown, text};

struct Bar {
    title: Phrase,
    count: usize,
    filter: Filter,
    /// Decides its colour.
    group: Group,
}

pub fn add_to(view: Patch, report: &Report, language: Language) -> Patch {
    let groups: Vec<_> = Group::ALL
        .iter()
        .map(|&group| (group, count(report, &Filter::Group(group))))
        .filter(|(_, count)| *count > 0)
        .collect();
    let waiting = report.submissions.len() - report.judged_count();
    let shares = groups.iter().map(|(group, count)| (group.keyword(), *count));
    let shares = shares
        .chain((waiting > 0).then_some(("waiting", waiting)))
        .map(|(name, count)| item("report-share").attr("data-group", name).var("--count", count));
    let legend = groups.iter().map(|&(group, count)| {
        let button = Filter::Group(group).button(report).template("report-key").key(group as u32);
        button
            .attr("data-group", group.keyword())
            .part("b", text(language.number(count as u64)))
            .part("span", text(language.say(group.title())))
    });
    let (chart, commonest) = if parts(report).is_empty() {
        mistake_chart(report, language)
    } else {
        check_chart(report, language)
    };
    view.part(".headline", sentence(language, headline(report, commonest)))
        .part(".shares", list(shares))
        .part(".report-keys", list(legend))
        .part(".commonest", chart)
}

fn count(report: &Report, filter: &Filter) -> usize {
    report.submissions.iter().filter(|one| filter.admits(one)).count()
}

fn headline(report: &Report, commonest: Option<Phrase>) -> Phrase {
    if report.task.judge.is_none() {
        return t!(ReportNeedsTask);
    }
    let (n, all) = (count(report, &Filter::Group(Group::Correct)), report.judged_count());
    let tally = if all == report.submissions.len() {
        t!(ReportCorrect, n = n, all = all)
    } else if report.submissions.iter().any(|one| one.verdict().is_some()) {
        t!(ReportCorrectSoFar, n = n, all = all)
    } else {
        return t!(ReportNothingYet);
    };
    match commonest {
        Some(check) if !parts(report).is_empty() => {
            t!(ReportWithCheck, tally = tally, check = check)
        }
        Some(mistake) => t!(ReportWithMistake, tally = tally, mistake = mistake),
        None => t!(ReportPlain, tally = tally),
    }
}

/// Nothing is called the commonest while another is as common.
fn sole_leader(mut counted: Vec<(usize, Phrase)>) -> Option<Phrase> {
    let most = counted.iter().map(|(count, _)| *count).max().filter(|&most| most > 0)?;
    counted.retain(|(count, _)| *count == most);
    counted.pop().filter(|_| counted.is_empty()).map(|(_, title)| title)
}

fn mistake_chart(report: &Report, language: Language) -> (Patch, Option<Phrase>) {
    let mut named = BTreeMap::new();
    let faulty = || report.submissions.iter().filter(|one| is_faulty(one));
    for mistake in faulty().filter_map(|one| one.verdict()?.mistake.as_ref()) {
        named.insert(&mistake.name, &mistake.title);
    }
    let bar = |name: &str, title, group| {
        let filter = Filter::Mistake(name.into());
        Bar { title, count: count(report, &filter), filter, group }
    };
    let mut bars: Vec<Bar> =
        named.into_iter().map(|(name, title)| bar(name, title.clone(), Group::Wrong)).collect();
    bars.sort_by_cached_key(|bar| usize::MAX - bar.count);
    let commonest = sole_leader(bars.iter().map(|bar| (bar.count, bar.title.clone())).collect());
    bars.extend(Some(bar("", t!(ReportNoUsualMistake), Group::Untestable)).filter(|b| b.count > 0));
    let longest = bars.iter().map(|bar| bar.count).max().unwrap_or(1);
    let title = match faulty().count() {
        0 => t!(ReportNoMistakes),
        n => t!(ReportMistakes, n = n),
    };
    (chart(report, title, bars, longest, t!(ReportMistakesHint), language), commonest)
}

/// The parts of the task. A program that Python cannot read has none.
fn parts(report: &Report) -> &[Part] {
    let verdicts = report.submissions.iter().filter_map(|one| one.verdict());
    verdicts.map(|verdict| &verdict.parts[..]).find(|parts| !parts.is_empty()).unwrap_or_default()
}

fn check_chart(report: &Report, language: Language) -> (Patch, Option<Phrase>) {
    let verdicts = || report.submissions.iter().filter_map(|one| one.verdict());
    let tested = verdicts().count();
    let bars = parts(report).iter().map(|part| {
        let filter = Filter::NotPassed(part.name.clone());
        let count = tested - count(report, &filter);
        Bar { title: part.title.clone(), count, filter, group: Group::Correct }
    });
    let failed = parts(report).iter().map(|part| {
        let fails =
            |verdict: &&Verdict| verdict.failed_parts().any(|failed| failed.name == part.name);
        (verdicts().filter(fails).count(), part.title.clone())
    });
    let title = t!(ReportChecks, n = tested);
    let chart = chart(report, title, bars.collect(), tested, t!(ReportChecksHint), language);
    (chart.flag("data-checks", true), sole_leader(failed.collect()))
}

fn chart(
    report: &Report,
    title: Phrase,
    bars: Vec<Bar>,
    longest: usize,
    hint: Phrase,
    language: Language,
) -> Patch {
    let hint = shown(!bars.is_empty()).text(language.say(hint));
    let bars = bars.into_iter().map(|Bar { title, count, filter, group }| {
        let button = filter.button(report).template("report-bar");
        button
            .attr("data-group", group.keyword())
            .var("--count", count)
            .part("span", text(language.say(title)))
            .part("b", text(language.number(count as u64)))
    });
    patch()
        .var("--longest", longest.max(1))
        .part("h3", text(language.say(title)))
        .part(".report-bars", list(bars))
        .part(".hint", hint)
}
