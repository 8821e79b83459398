//! The table of students: which rows it has, in what order, and how they are drawn.

use std::cmp::Reverse;

use strum::{IntoStaticStr, VariantArray};

use super::form::written;
use super::{Arrival, Pane, Report};
use crate::checker::{PartState, VerdictKind};
use crate::i18n::{Language, Phrase, t};
use crate::marking::{Student, feedback};
use crate::setup::Keyword;
use crate::ui::patch::{Patch, item, list, patch, shown, text};

#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Column {
    #[default]
    Student,
    Verdict,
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
    NeedsALook,
    /// By its fingerprint.
    Group(u64),
    /// By the name of a part.
    NotPassed(String),
}

impl Filter {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once(':') {
            None if text == "look" => Self::NeedsALook,
            Some(("group", fingerprint)) => Self::Group(fingerprint.parse().ok()?),
            Some(("check", check)) => Self::NotPassed(check.into()),
            _ => return None,
        })
    }

    /// The `data-value` of a button that sets this filter.
    pub fn value(&self) -> String {
        match self {
            Self::NeedsALook => "look".into(),
            Self::Group(fingerprint) => format!("group:{fingerprint}"),
            Self::NotPassed(check) => format!("check:{check}"),
        }
    }

    pub fn admits(&self, student: &Student) -> bool {
        match self {
            Self::NeedsALook => student.needs_a_look(),
            Self::Group(fingerprint) => student.fingerprint() == Some(*fingerprint),
            Self::NotPassed(name) => student.verdict().is_some_and(|verdict| {
                verdict.part(name).is_none_or(|part| part.state != PartState::Passed)
            }),
        }
    }
}

/// All that decides how a row looks, until the class is tested again.
#[derive(PartialEq)]
pub struct RowState {
    language: Language,
    hides_names: bool,
    is_waiting: bool,
    has_change: bool,
    mark: Option<f64>,
    is_assessed: bool,
    same_as: Option<usize>,
    is_selected: bool,
    /// Tab stops at only one row.
    is_tab_stop: bool,
    is_awaited: bool,
}

pub fn view(report: &Report, language: Language) -> Patch {
    let (class, places) = (&report.class, places(report));
    let Order { column, is_reversed } = report.order;
    let heading = |own| {
        let direction = if is_reversed { "descending" } else { "ascending" };
        patch().attr_if("aria-sort", (own == column).then_some(direction))
    };
    let same_as = class.same_as();
    let tab_stop = report.selected.filter(|one| places.contains(one)).or(places.first().copied());
    let rows = places.iter().map(|&place| {
        let (student, is_selected) = (&class.students[place], report.selected == Some(place));
        let state = RowState {
            language,
            hides_names: report.hides_names,
            is_waiting: student.is_waiting(),
            has_change: student.change().is_some(),
            mark: class.mark(student),
            is_assessed: !student.assessment.is_empty(),
            same_as: same_as[place],
            is_selected,
            is_tab_stop: tab_stop == Some(place),
            is_awaited: is_selected && report.arrival == Some(Arrival::AtRow),
        };
        report.drawn.rows[place].get(state, |state| row(report, place, state))
    });
    let filtered = t!(ReportFiltered, n = places.len(), all = class.students.len());
    let left_out = (class.left_out > 0).then(|| t!(ReportLeftOut, n = class.left_out));
    patch()
        .part(".filtered", shown(report.filter.is_some()))
        .part(".filtered span", text(language.say(filtered)))
        .part("th.who", heading(Column::Student))
        .part("th.kind", heading(Column::Verdict))
        .part(".rows", patch().flag("data-follow", report.arrival.is_some()))
        .part("tbody", list(rows))
        .part("[multiple]", patch().attr_if("name", report.is_in_front().then_some("program")))
        .part(".folder input", patch().attr_if("name", report.is_in_front().then_some("folder")))
        .part(".by-folder", shown(class.has_folders))
        .part("[name=by-folder]", patch().checked(class.is_by_folder))
        .part(
            ".privacy-note",
            text(language.say(left_out.into_iter().fold(t!(ReportIsPrivate), Phrase::then))),
        )
}

/// The student who is being marked stays, even once the filter no longer admits them.
pub fn places(report: &Report) -> Vec<usize> {
    let all = &report.class.students;
    let is_shown = |&place: &usize| {
        (report.pane == Pane::Student && report.selected == Some(place))
            || report.filter.as_ref().is_none_or(|filter| filter.admits(&all[place]))
    };
    let mut places: Vec<usize> = (0..all.len()).filter(is_shown).collect();
    places.sort_by_cached_key(|&place| {
        let student = &all[place];
        let verdict = (report.order.column == Column::Verdict).then(|| {
            let score = student.verdict().map(|verdict| verdict.score);
            (student.is_waiting(), student.kind(), Reverse(score), student.fingerprint())
        });
        (verdict, if report.hides_names { student.alias } else { place })
    });
    if report.order.is_reversed {
        places.reverse();
    }
    places
}

/// Decides the colour and the sign of a student's verdict.
pub fn mood(student: &Student) -> Option<&'static str> {
    if student.solves_other_task() {
        Some("other-task")
    } else {
        student.kind().map(Keyword::keyword)
    }
}

fn row(report: &Report, place: usize, state: &RowState) -> Patch {
    let (student, language) = (&report.class.students[place], state.language);
    let name = report.name_of(place);
    let kind = match student.kind() {
        _ if student.solves_other_task() => t!(ReportOtherTask),
        kind => kind.map_or(t!(ReportUntested), VerdictKind::title),
    };
    let verdict = student.verdict();
    let telling = verdict.filter(|one| one.kind != VerdictKind::Correct || one.reason.is_some());
    let why = telling.map(feedback::summary).or(student.problem());
    let why = why.map(|why| report.about(place, language.say(why))).unwrap_or_default();
    let same_as =
        state.same_as.map(|other| language.say(t!(ReportSameAs, name = report.name_of(other))));
    let hint = student.change().map(|one| language.say(t!(ReportHint, lines = one.place())));
    let button = text(name.as_str())
        .attr_if("tabindex", (!state.is_tab_stop).then_some(-1))
        .flag("data-awaited", state.is_awaited);
    item("submission")
        .key(place as u32)
        .attr("data-value", student.alias)
        .attr(
            "data-submission",
            if state.hides_names { &name } else { &student.counted().upload.path },
        )
        .attr_if("data-student", student.number())
        .attr_if("data-status", student.kind().map(Keyword::keyword))
        .attr_if("data-mistake", verdict.and_then(|one| Some(&one.mistake.as_ref()?.name)))
        .attr_if("data-mark", state.mark.map(crate::marking::marks::mark_text))
        .attr_if("data-mood", mood(student))
        .flag("data-assessed", state.is_assessed)
        .flag("aria-current", state.is_selected)
        .part(".who button", button)
        .part(".kind", text(language.say(kind)))
        .part(".why span", text(why))
        .part(".why b", text(hint.unwrap_or_default()))
        .part(".why i", text(same_as.unwrap_or_default()))
        .part(".mark", text(state.mark.map_or("–".into(), |mark| written(mark, language))))
}
