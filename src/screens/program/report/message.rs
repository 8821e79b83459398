//! What the teacher can do in the report, and the buttons, fields and keys that do it.

use std::rc::Rc;

use super::Place;
use super::form::Field;
use super::returning::Choice;
use super::table::{Column, Filter};
use crate::setup::{Keyword, parse_flag};
use crate::ui::files::PickedFile;
use crate::ui::{Input, Key};

pub enum ReportMessage {
    OpenFiles(Rc<[PickedFile]>),
    /// With no place, the teacher's own text.
    Show(Option<Place>),
    ByFolder(bool),
    OpenWorksheet(Rc<PickedFile>),
    OpenReturning,
    InReport(Action),
}

/// It changes nothing outside the report.
pub enum Action {
    Continue,
    HideNames(bool),
    Sort(Column),
    /// The same filter again shows all rows.
    Filter(Option<Filter>),
    /// Marks the students of this filter.
    MarkAll(Filter),
    ShowOverview,
    /// Without a fingerprint, that of the commonest mistake.
    ShowExample(Option<u64>),
    /// By the student's alias.
    Select(usize),
    Step {
        forward: bool,
        to_mark: bool,
    },
    Type {
        field: Field,
        text: String,
        is_finished: bool,
    },
    /// Enter in a field.
    Submit,
    ForGroup(bool),
    Choose(Choice),
    DownloadCsv,
    DownloadWorksheet,
    DownloadFeedback,
    ForgetMarks,
}

impl ReportMessage {
    pub fn parse(input: &Input) -> Option<Self> {
        Some(match input {
            Input::Files(files) => Self::OpenFiles(files.clone()),
            Input::File { picker, file } if picker == "worksheet" => {
                Self::OpenWorksheet(file.clone())
            }
            Input::Change { field, value } if field == "by-folder" => {
                Self::ByFolder(parse_flag(value).ok()?)
            }
            Input::Change { field, value } => {
                Self::InReport(Action::for_field(field, value, true)?)
            }
            Input::Typing { field, value } => {
                Self::InReport(Action::for_field(field, value, false)?)
            }
            Input::Press { action, value } => match (action.as_str(), value.as_str()) {
                ("report", place) => Self::Show(Some(Place::parse(place).ok()?)),
                ("leave-report", _) => Self::Show(None),
                ("open", "return") => Self::OpenReturning,
                (action, value) => Self::InReport(Action::for_button(action, value)?),
            },
            _ => return None,
        })
    }

    pub fn for_key(key: Key) -> Option<Self> {
        let forward = matches!(key, Key::PageDown | Key::Right);
        let is_known = forward || matches!(key, Key::PageUp | Key::Left);
        is_known.then_some(Self::InReport(Action::Step { forward, to_mark: key.is_clicker() }))
    }
}

impl Action {
    fn for_button(action: &str, value: &str) -> Option<Self> {
        Some(match (action, value) {
            ("continue-report", _) => Self::Continue,
            ("sort", column) => Self::Sort(Column::from_keyword(column)?),
            ("filter", "") => Self::Filter(None),
            ("filter", filter) => Self::Filter(Some(Filter::parse(filter)?)),
            ("mark-all", filter) => Self::MarkAll(Filter::parse(filter)?),
            ("students", _) => Self::ShowOverview,
            ("example", fingerprint) => Self::ShowExample(fingerprint.parse().ok()),
            ("student", "next") => Self::Step { forward: true, to_mark: false },
            ("student", "previous") => Self::Step { forward: false, to_mark: false },
            ("student", alias) => Self::Select(alias.parse().ok()?),
            ("download", "csv") => Self::DownloadCsv,
            ("download", "worksheet") => Self::DownloadWorksheet,
            ("download", "feedback") => Self::DownloadFeedback,
            ("forget-marks", "ask") => Self::Choose(Choice::AsksToForget(true)),
            ("forget-marks", "no") => Self::Choose(Choice::AsksToForget(false)),
            ("forget-marks", "yes") => Self::ForgetMarks,
            _ => return None,
        })
    }

    fn for_field(field: &str, value: &str, is_finished: bool) -> Option<Self> {
        let is_on = || parse_flag(value).ok();
        Some(match field {
            "hide-names" => Self::HideNames(is_on()?),
            "for-group" => Self::ForGroup(is_on()?),
            "grade-column" => Self::Choose(Choice::GradeColumn(value.parse().ok())),
            "comment-column" => Self::Choose(Choice::CommentColumn(value.parse().ok())),
            "confirm-columns" => Self::Choose(Choice::ConfirmsColumns(is_on()?)),
            "give-changes" => Self::Choose(Choice::GivesChanges(is_on()?)),
            "replace-grades" => Self::Choose(Choice::ReplacesGrades(is_on()?)),
            field => {
                Self::Type { field: Field::from_keyword(field)?, text: value.into(), is_finished }
            }
        })
    }
}
