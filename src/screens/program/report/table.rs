//! The table of files: which rows it has, in what order, and how they are drawn.

use std::cmp::Reverse;

use strum::{IntoStaticStr, VariantArray};

use super::Report;
use super::submission::{Group, Submission};
use crate::checker::{PartState, Verdict};
use crate::i18n::{Language, t};
use crate::setup::Keyword;
use crate::ui::patch::{Patch, item, list, patch, shown, text};

#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Column {
    #[default]
    File,
    Verdict,
    Why,
    Deal,
}

#[derive(Default)]
pub struct Order {
    column: Column,
    is_reversed: bool,
}

impl Order {
    pub fn choose(&mut self, column: Column) {
        *self = Self { column, is_reversed: column == self.column && !self.is_reversed };
    }
}

#[derive(Clone, PartialEq)]
pub enum Filter {
    Group(Group),
    /// The name is empty for faults that are no known mistake.
    Mistake(String),
    /// By the name of a part.
    NotPassed(String),
}

impl Filter {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once(':')? {
            ("verdict", group) => Self::Group(Keyword::from_keyword(group)?),
            ("mistake", name) => Self::Mistake(name.into()),
            ("check", check) => Self::NotPassed(check.into()),
            _ => return None,
        })
    }

    /// For a button that sets this filter.
    pub fn button(&self, report: &Report) -> Patch {
        let value = match self {
            Self::Group(group) => format!("verdict:{}", group.keyword()),
            Self::Mistake(name) => format!("mistake:{name}"),
            Self::NotPassed(check) => format!("check:{check}"),
        };
        patch().attr("data-value", value).attr("aria-pressed", report.filter.as_ref() == Some(self))
    }

    pub fn admits(&self, submission: &Submission) -> bool {
        match (self, submission.verdict()) {
            (Self::Group(group), _) => submission.group() == Some(*group),
            (Self::Mistake(name), _) => {
                is_faulty(submission) && submission.mistake().unwrap_or_default() == name
            }
            (Self::NotPassed(name), verdict) => verdict.is_some_and(|verdict| {
                verdict.part(name).is_none_or(|part| part.state != PartState::Passed)
            }),
        }
    }
}

pub fn is_faulty(submission: &Submission) -> bool {
    matches!(submission.group(), Some(Group::Wrong | Group::Error | Group::Endless))
}

pub fn view(report: &Report, language: Language) -> Patch {
    let rows = places(report, language);
    let (n, all) = (rows.len(), report.submissions.len());
    let Order { column, is_reversed } = report.order;
    let heading = |own| {
        let direction = if is_reversed { "descending" } else { "ascending" };
        patch().attr_if("aria-sort", (own == column).then_some(direction))
    };
    patch()
        .part(".filtered", shown(report.filter.is_some()))
        .part(".filtered span", text(language.say(t!(ReportFiltered, n = n, all = all))))
        .part("th.path", heading(Column::File))
        .part("th.kind", heading(Column::Verdict))
        .part("th.why", heading(Column::Why))
        .part("th.smallest", heading(Column::Deal))
        .part("tbody", list(rows.into_iter().map(|place| row(report, place, language))))
}

fn places(report: &Report, language: Language) -> Vec<usize> {
    let all = &report.submissions;
    let is_shown = |place: &usize| report.filter.as_ref().is_none_or(|by| by.admits(&all[*place]));
    let mut places: Vec<usize> = (0..all.len()).filter(is_shown).collect();
    // Empty cells come last.
    places.sort_by_cached_key(|&place| {
        let one = &all[place];
        let (rank, why) = match report.order.column {
            Column::File => (None, None),
            Column::Verdict => {
                let lacking = one.verdict().map_or(100, |verdict| 100 - verdict.score);
                (one.group().map(|group| Reverse((group as usize, lacking))), None)
            }
            Column::Why => {
                let why = one.words(language).why;
                ((!why.is_empty()).then(Reverse::default), Some(why))
            }
            Column::Deal => {
                let size = one.verdict().and_then(Verdict::deal).map(|deal| deal[0].len());
                let deal = one.words(language).deal;
                (size.map(|size| Reverse((size, 0))), Some(deal))
            }
        };
        (Reverse(rank), why, if report.hides_names { one.number } else { place })
    });
    if report.order.is_reversed {
        places.reverse();
    }
    places
}

fn row(report: &Report, place: usize, language: Language) -> Patch {
    let submission = &report.submissions[place];
    let name = report.name_of(submission);
    let words = submission.words(language);
    let row = match submission.source {
        Ok(_) => item("submission").attr("data-value", submission.number),
        Err(_) => item("unread-submission"),
    };
    let is_last_opened = report.last_opened == Some(place);
    row.key(place as u32)
        .attr("data-submission", &name)
        .attr_if("data-status", submission.kind().map(Keyword::keyword))
        .attr_if("data-mistake", submission.mistake())
        .attr_if("data-group", submission.group().map(Keyword::keyword))
        .flag("data-last-opened", is_last_opened)
        .part(
            ".path > *",
            text(name).flag("data-awaited", is_last_opened && report.has_just_returned),
        )
        .part(".kind", text(words.verdict))
        .part(".why", text(words.why))
        .part(".smallest", text(words.deal))
}
