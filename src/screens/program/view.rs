//! The program screen as a whole: the task, the editor, and what Python has made of the text.

use super::report::{self, Report};
use super::watch::Watch;
use super::{ProgramScreen, Python, Work, absent, controls, grade, verdict, watch};
use crate::checker::war::Verdict;
use crate::i18n::{Language, Phrase, t};
use crate::python::trace::Moment;
use crate::setup::{Keyword, MAX_PROGRAM_BYTES};
use crate::ui::Context;
use crate::ui::fields::{chosen, option};
use crate::ui::patch::{Patch, item, list, patch, sentence, sentence_if, shown, text};

use super::task::ProgramTask;

pub fn view(screen: &ProgramScreen, context: &Context) -> Patch {
    let language = context.language;
    let source = screen.source.text(language);
    let moment = screen.watch.as_ref().map(Watch::moment);
    let watched = screen.watch.as_ref().zip(moment.as_ref());
    let (state, missing) = match &screen.python {
        Python::Unasked | Python::Loading { .. } => ("loading", None),
        Python::Ready if screen.work.is_some() => ("busy", None),
        Python::Ready if screen.report.as_ref().is_some_and(Report::is_running) => ("busy", None),
        Python::Ready => ("ready", None),
        Python::Missing(reason) => ("missing", Some(reason)),
    };
    let tasks =
        ProgramTask::ALL.iter().map(|task| option(task.keyword(), language.say(task.title())));
    let run = watched.map(|(watch, moment)| watch::view(watch, moment, &source, context));
    let judged =
        screen.verdict.as_ref().map(|one| verdict::view(one, screen.task, &source, context));
    let is_blank = run.is_none() && !screen.shows_verdict;
    let narration = watched.map(|(watch, moment)| watch::narration(watch, moment, context));
    let grade = grade::remark(screen.task, context);
    let view = item("program")
        .attr("data-python", state)
        .flag("data-blank", is_blank && missing.is_none())
        .part("[name=task]", chosen(screen.chosen_task()).list(tasks))
        .part(".statement", sentence(language, screen.task.statement()))
        .part(".gradebook", sentence_if(language, grade.clone()).shown(grade.is_some()))
        .part(".source", source_panel(screen, &source, moment.as_ref(), context))
        .part(".progress", progress(screen, language))
        .part(".missing", list(missing.map(|reason| absent::notice(reason, language))))
        .part("[data-action=retry]", shown(missing.is_some_and(|why| *why != t!(PythonAbsent))))
        .part(".blank", shown(is_blank && missing.is_none()))
        .part(".run-slot", list(run.map(|run| run.shown(!screen.shows_verdict))))
        .part(".verdict-slot", list(judged.map(|judged| judged.shown(screen.shows_verdict))))
        .part(
            "[data-action=show-verdict]",
            shown(screen.verdict.is_some() && !screen.shows_verdict),
        )
        .part(".narration", text(narration.unwrap_or_default()))
        .part(".program-controls", controls::view(screen, context).shown(!screen.shows_report()));
    report::view::add_to(view, screen, language)
}

fn source_panel(
    screen: &ProgramScreen,
    source: &str,
    moment: Option<&Moment>,
    context: &Context,
) -> Patch {
    let language = context.language;
    let remark = if source.len() > MAX_PROGRAM_BYTES {
        Some(t!(ProgramTooLong))
    } else {
        (context.cannot_keep && screen.source.is_edited()).then(|| t!(TextIsNotKept))
    };
    let name = screen.report.as_ref().and_then(Report::opened_name);
    let editor = marks(screen, moment, language)
        .value(source)
        .attr_if("data-author", name.as_ref())
        .attr("data-name", language.say(t!(EditorName)));
    patch()
        .part("h2", text(name.unwrap_or_else(|| screen.task.file_name(language))))
        .part("[data-action=undo]", shown(screen.source.can_undo()))
        .part("[data-action=start-again]", patch().enabled(screen.source.is_edited()))
        .part("kibitz-editor", editor)
        .part(".remark", sentence_if(language, remark.clone()).shown(remark.is_some()))
}

/// The lines that the editor marks: the one that has just run, or the one that is at fault.
fn marks(screen: &ProgramScreen, moment: Option<&Moment>, language: Language) -> Patch {
    if screen.shows_verdict {
        return patch().attr_if("data-fault", screen.verdict.as_ref().and_then(Verdict::line));
    }
    let (Some(watch), Some(moment)) = (&screen.watch, moment) else { return patch() };
    if let Some(line) = watch.failure_here().and_then(|failure| failure.line()) {
        return patch().attr("data-fault", line);
    }
    let condition = moment.condition.as_ref();
    patch()
        .attr_if("data-current", moment.line)
        .attr_if("data-note", condition.map(|one| language.say(t!(ConditionIs, code = &one.text))))
        .attr_if(
            "data-note-strong",
            condition.map(|one| crate::listings::literal::truth(one.is_true)),
        )
}

fn progress(screen: &ProgramScreen, language: Language) -> Patch {
    // The report has a Stop of its own, and only one button at a time carries the hook.
    let is_busy = screen.work.is_some();
    let stop = shown(is_busy).attr_if("data-action", (!screen.shows_report()).then_some("stop"));
    let (words, share): (Phrase, _) = match (&screen.python, &screen.work) {
        (Python::Loading { percent: 100.. }, _) => (t!(PythonStarting), None),
        (Python::Loading { percent }, _) => (t!(PythonLoading), Some(usize::from(*percent))),
        (_, Some(Work::Recording(_))) => (t!(ProgramRunning), None),
        (_, Some(Work::Testing(test))) => (t!(ProgramTesting), Some(test.percent_done())),
        (_, None) => return shown(false).part("button", stop),
    };
    patch()
        .part("span", text(language.say(words)))
        .part("progress", patch().attr_if("value", share))
        .part("button", stop)
}
