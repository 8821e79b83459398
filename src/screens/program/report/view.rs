//! The report's place on the program screen, and its buttons.

use super::super::{ProgramScreen, absent};
use super::table::{self, RowState};
use super::{Pane, Report, overview, student};
use crate::i18n::{Language, t};
use crate::marking::Student;
use crate::ui::fields::refusal;
use crate::ui::patch::{Cache, Patch, item, list, patch, sentence, shown, text};
use crate::ui::{Context, PythonState};

/// The page is drawn after every reply, and making a thousand rows each time would slow the tests.
pub struct Drawn {
    revision: u64,
    panels: Cache<(u64, Language)>,
    pub rows: Vec<Cache<RowState>>,
}

impl Drawn {
    pub fn new(rows: usize) -> Self {
        Self {
            revision: 0,
            panels: Cache::default(),
            rows: (0..rows).map(|_| Cache::default()).collect(),
        }
    }

    /// Something has changed. Each row finds out by itself whether it has.
    pub fn outdate(&mut self) {
        self.revision += 1;
    }

    pub fn outdate_rows(&mut self) {
        *self = Self::new(self.rows.len());
    }
}

/// Behind a program the report stays in the document, so that its table keeps its scrolling.
pub fn add_to(view: Patch, screen: &ProgramScreen, context: &Context) -> Patch {
    let is_in_front = screen.shows_report();
    let report = screen.report.as_ref();
    // Only one element at a time carries each hook.
    let has_hooks = screen.dialog.is_none();
    let tools =
        report.filter(|_| is_in_front).map(|report| tools(report, has_hooks, context.language));
    screen
        .without_names(view)
        .flag("data-shows-report", is_in_front)
        .part(".to-report", list(report.filter(|_| !is_in_front).map(|_| item("to-report"))))
        .part(".report-tools", list(tools))
        .part(".report-slot", list(report.map(|report| body(report, has_hooks, context))))
}

fn tools(report: &Report, has_hooks: bool, language: Language) -> Patch {
    let is_example = matches!(report.pane, Pane::Example(_));
    item("report-tools")
        .part("[name=maximum]", report.maximum_field(language))
        .part("[data-action=example]", patch().attr("aria-pressed", is_example))
        .part("[data-action=students]", patch().attr("aria-pressed", !is_example))
        .part("[name=hide-names]", patch().checked(report.hides_names))
        .part(".csv", patch().attr_if("data-value", has_hooks.then_some("csv")))
}

fn body(report: &Report, has_hooks: bool, context: &Context) -> Patch {
    let (language, python) = (context.language, &context.python);
    let (n, all) = (report.count(|student| !student.is_waiting()), report.class.students.len());
    let missing = python.absence();
    let is_running = report.is_running();
    let has_work = n < all && report.task.judge.is_some();
    let (state, words) = match python {
        _ if n == all => ("done", t!(ReportProgress, n = n, all = all)),
        _ if !is_running => ("stopped", t!(ReportStopped, n = n, all = all)),
        PythonState::Ready => ("running", t!(ReportProgress, n = n, all = all)),
        _ => ("running", t!(PythonLoading)),
    };
    let button = match missing {
        Some(reason) => (*reason != t!(PythonAbsent)).then_some(("retry", t!(RetryPython))),
        None if is_running => Some(("stop", t!(Stop))),
        None => Some(("continue-report", t!(ReportContinue))),
    };
    let (action, label) = button.filter(|_| report.is_in_front() && has_work).unzip();
    // One button does all three, so that it keeps the focus.
    let button = shown(action.is_some())
        .attr_if("data-action", action)
        .text(label.map(|label| language.say(label)).unwrap_or_default());
    let progress = shown(has_work)
        .part("span", text(language.say(words)))
        .part("progress", patch().attr("max", all).attr("value", n))
        .part("button", button);
    let to_look_at = report.count(Student::needs_a_look);
    let is_unsaved = context.cannot_keep && report.count(|one| !one.assessment.is_empty()) > 0;
    let warning = report.maximum_refusal().or(is_unsaved.then(|| t!(MarksAreNotKept)));
    let panels =
        report.drawn.panels.get((report.drawn.revision, language), |_| panels(report, language));
    item("report")
        .shown(report.is_in_front())
        .attr("data-report", state)
        .flag("data-unsaved", is_unsaved)
        .part(".headline-slot", patch().attr("aria-busy", is_running))
        .part(".headline", sentence(language, overview::headline(report)))
        .part(
            "[data-value=look]",
            shown(to_look_at > 0).text(language.say(t!(ReportNeedALook, n = to_look_at))),
        )
        .part(".report-progress", progress)
        .part(".report-warning", refusal(warning.as_ref(), language))
        .part(".report-problem", list(missing.map(|reason| absent::notice(reason, language))))
        .part(".worksheet-picker", patch().attr_if("name", has_hooks.then_some("worksheet")))
        .part(".report-panels", panels)
}

fn panels(report: &Report, language: Language) -> Patch {
    let groups = report.class.mistakes();
    let group = match report.pane {
        Pane::Example(chosen) => groups.iter().find(|one| Some(one.0) == chosen).or(groups.first()),
        _ => None,
    };
    let (name, pane) = match (report.pane, report.selected) {
        (Pane::Student, Some(place)) => {
            ("student", Some(student::for_marking(report, place, language)))
        }
        (Pane::Example(_), _) => (
            "example",
            group.and_then(|(fingerprint, group)| {
                student::as_example(report, *fingerprint, group, language)
            }),
        ),
        _ => ("overview", None),
    };
    let overview = overview::view(report, &groups, group.map(|group| group.0), language);
    patch()
        .attr("data-pane", name)
        .part(".submissions", table::view(report, language).shown(name != "example"))
        .part(".commonest", overview.shown(name != "student"))
        .part(".pane-slot", list(pane))
}
