//! The program screen as a whole: the task, the editor, and what Python has made of the text.

use super::report::{self, Report};
use super::watch::Watch;
use super::work::Work;
use super::{ProgramScreen, absent, controls, exercise, hint, homework, verdict, watch};
use crate::i18n::{Language, Phrase, t};
use crate::plain_text::{is_from_prompt, plain_source};
use crate::python::trace::Moment;
use crate::setup::MAX_PROGRAM_BYTES;
use crate::tasks::Task;
use crate::ui::fields::option;
use crate::ui::patch::{Patch, item, list, paragraphs, patch, sentence, sentence_if, shown, text};
use crate::ui::{Context, PythonState};

pub fn view(screen: &ProgramScreen, context: &Context) -> Patch {
    let language = context.language;
    let source = screen.source.text(language);
    let moment = screen.watch.as_ref().map(Watch::moment);
    let watched = screen.watch.as_ref().zip(moment.as_ref());
    let (state, missing) = match &context.python {
        PythonState::Unasked | PythonState::Loading { .. } => ("loading", None),
        PythonState::Ready if screen.work.is_some() || screen.authoring.is_checking() => {
            ("busy", None)
        }
        PythonState::Ready if screen.report.as_ref().is_some_and(Report::is_running) => {
            ("busy", None)
        }
        PythonState::Ready => ("ready", None),
        PythonState::Missing(reason) => ("missing", Some(reason)),
    };
    let shown_task = screen.shown_task();
    let tasks = Task::all().map(|task| {
        let title = if task.id == shown_task.id { &shown_task.title } else { &task.title };
        option(task.id, language.say(title))
    });
    let is_covered = screen.shows_report() || screen.authoring.is_in_front;
    let run = watched.map(|(watch, moment)| watch::view(screen, watch, moment, &source, language));
    let judged = screen.verdict.as_ref().map(|one| {
        verdict::view(one, language).part(".hint-slot", list(hint::view(screen, context)))
    });
    let is_blank = run.is_none() && !screen.shows_verdict;
    let narration = watched.map(|(watch, moment)| watch::narration(watch, moment, context));
    let statement = (is_blank && missing.is_none() && !is_covered)
        .then(|| exercise::statement(&screen.task, language))
        .flatten();
    let is_own_page = context.options.homework.is_none();
    let view = item("program")
        .attr("data-python", state)
        .flag("data-blank", is_blank && missing.is_none())
        .part("[name=task]", patch().value(shown_task.id).list(tasks).shown(is_own_page))
        .part("[data-value=check]", shown(is_own_page && !shown_task.is_own()))
        .part(".for-teachers", shown(is_own_page))
        .part(
            ".privacy",
            sentence(
                language,
                if context.is_package { t!(ProgramGoesToSite) } else { t!(ProgramIsPrivate) },
            ),
        )
        .part(".statement", sentence(language, &shown_task.statement))
        .part(".hand-in-slot", homework::view(screen, context))
        .part(".source", source_panel(screen, &source, moment.as_ref(), context))
        .part(".progress", progress(screen, context))
        .part(".missing", list(missing.map(|reason| absent::notice(reason, language))))
        .part("[data-action=retry]", shown(missing.is_some_and(|why| *why != t!(PythonAbsent))))
        .part(".blank", shown(is_blank && missing.is_none() && statement.is_none()))
        .part(".statement-slot", list(statement))
        .part(".run-slot", list(run.map(|run| run.shown(!screen.shows_verdict))))
        .part(".verdict-slot", list(judged.map(|judged| judged.shown(screen.shows_verdict))))
        .part(
            "[data-action=show-verdict]",
            shown(screen.verdict.is_some() && !screen.shows_verdict),
        )
        .part(".narration", text(narration.unwrap_or_default()))
        .part(".program-controls", controls::view(screen, context).shown(!is_covered))
        .part(".workspace", shown(!is_covered))
        .part(".source [type=file]", patch().attr_if("name", (!is_covered).then_some("program")));
    exercise::add_to(report::view::add_to(view, screen, context), screen, context)
}

/// The contents of the dialog behind More.
pub fn task_details(task: &Task, context: &Context) -> Patch {
    let all = [task.statement.clone()].into_iter().chain(task.details.clone());
    let statement = exercise::statement(task, context.language);
    item("task-dialog")
        .part(
            ".statement",
            statement.map_or_else(|| paragraphs(context.language, all), |own| list([own])),
        )
        .part("[data-value=check]", shown(context.options.homework.is_none() && !task.is_own()))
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
    } else if is_from_prompt(source) && !context.cannot_keep {
        Some(t!(TextIsFromPrompt))
    } else {
        (context.cannot_keep && screen.source.is_edited()).then(|| t!(TextIsNotKept))
    };
    let is_handed_in = context.options.homework.is_some() && !context.is_package;
    let download = if is_handed_in { t!(DownloadToHandIn) } else { t!(Download) };
    let name = screen.report.as_ref().and_then(Report::opened_name);
    let editor = marks(screen, source, moment, language)
        .value(source)
        .attr("data-author", name.clone().unwrap_or_else(|| screen.source.author()))
        .attr("data-name", language.say(t!(EditorName)));
    patch()
        .part("h2", text(name.unwrap_or_else(|| screen.task.file_name(language))))
        .part("[data-action=undo]", shown(screen.source.can_undo()))
        .part("[data-action=start-again]", patch().enabled(screen.source.is_edited()))
        .part("[data-action=download]", text(language.say(download)))
        .part("kibitz-editor", editor)
        .part(".remark", sentence_if(language, remark.clone()).shown(remark.is_some()))
}

/// The lines that the editor marks: the one that has just run, or the one that is at fault.
fn marks(
    screen: &ProgramScreen,
    source: &str,
    moment: Option<&Moment>,
    language: Language,
) -> Patch {
    if screen.shows_verdict {
        return screen
            .hint_marks(patch())
            .attr_if("data-fault", screen.verdict.as_ref().and_then(|verdict| verdict.line));
    }
    let (Some(watch), Some(moment)) = (&screen.watch, moment) else { return patch() };
    if let Some(line) = watch.failure_here().and_then(|failure| failure.line()) {
        return patch().attr("data-fault", line);
    }
    let condition = moment.condition.as_ref();
    let line_in = |text: &'_ str| {
        Some(text.lines().nth(moment.line?.checked_sub(1)? as usize)?.trim().to_owned())
    };
    let ran = screen
        .evidence
        .as_ref()
        .map(|evidence| evidence.source.as_str())
        .or(watch.trace.changed_source());
    if let Some(code) =
        ran.and_then(line_in).filter(|code| Some(code) != line_in(&plain_source(source)).as_ref())
    {
        let note =
            patch().attr("data-note", language.say(t!(RunsAs))).attr("data-note-strong", code);
        return note.attr_if("data-current", moment.line);
    }
    patch()
        .attr_if("data-current", moment.line)
        .attr_if("data-note", condition.map(|one| language.say(t!(ConditionIs, code = &one.text))))
        .attr_if(
            "data-note-strong",
            condition.map(|one| crate::listings::literal::truth(one.is_true)),
        )
}

fn progress(screen: &ProgramScreen, context: &Context) -> Patch {
    let language = context.language;
    // The report has a Stop of its own, and only one button at a time carries the hook.
    let is_busy = screen.work.is_some() || screen.authoring.is_checking();
    let stop = shown(is_busy).attr_if(
        "data-action",
        (is_busy && !screen.shows_report() && !screen.authoring.is_in_front).then_some("stop"),
    );
    let (words, share): (Phrase, _) = match (&context.python, &screen.work) {
        (PythonState::Loading { percent: 100.. }, _) => (t!(PythonStarting), None),
        (PythonState::Loading { percent }, _) => (t!(PythonLoading), Some(usize::from(*percent))),
        (_, Some(Work::Recording(..))) => (t!(ProgramRunning), None),
        (_, Some(Work::Testing(test))) => (t!(ProgramTesting), Some(test.percent_done())),
        (_, None) if screen.authoring.is_checking() => (t!(CheckingExercise), None),
        (_, None) => return shown(false).part("button", stop),
    };
    patch()
        .part("span", text(language.say(words)))
        .part("progress", patch().attr_if("value", share))
        .part("button", stop)
}
