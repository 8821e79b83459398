//! The report's place on the program screen, and its buttons.

use super::super::{ProgramScreen, absent};
use super::{Report, overview, table};
use crate::i18n::{Language, t};
use crate::ui::patch::{Patch, item, list, patch, shown, text};
use crate::ui::{Context, PythonState};

/// Behind a program the report stays in the document, so that its table keeps its scrolling.
pub fn add_to(view: Patch, screen: &ProgramScreen, context: &Context) -> Patch {
    let language = context.language;
    let is_in_front = screen.shows_report();
    let report = screen.report.as_ref();
    let in_front = report.filter(|_| is_in_front);
    view.flag("data-shows-report", is_in_front)
        .part(".to-report", list(report.filter(|_| !is_in_front).map(|_| item("to-report"))))
        .part(".report-tools", list(in_front.map(|report| tools(report, language))))
        .part(".workspace", shown(!is_in_front))
        .part(".source [type=file]", patch().attr_if("name", (!is_in_front).then_some("program")))
        .part(".report-slot", list(report.map(|report| body(report, &context.python, language))))
}

fn tools(report: &Report, language: Language) -> Patch {
    item("report-tools")
        .part("p", text(language.say(t!(ReportFiles, n = report.submissions.len()))))
        .part("[name=hide-names]", patch().checked(report.hides_names))
}

fn body(report: &Report, python: &PythonState, language: Language) -> Patch {
    let (n, all) = (report.judged_count(), report.submissions.len());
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
    let view = item("report")
        .shown(report.is_in_front())
        .attr("data-report", state)
        .part(".headline-slot", patch().attr("aria-busy", is_running))
        .part(".report-progress", progress)
        .part(".report-problem", list(missing.map(|reason| absent::notice(reason, language))))
        .part(".submissions", table::view(report, language));
    overview::add_to(view, report, language)
}
