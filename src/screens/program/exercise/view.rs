//! The teacher's editor, beside what a student will get or what is wrong.

use super::super::ProgramScreen;
use super::{CheckState, statement};
use crate::checker::cases::{CaseForm, Exercise};
use crate::i18n::{Phrase, t};
use crate::tasks::gallery::gallery;
use crate::ui::Context;
use crate::ui::patch::{Patch, item, list, paragraphs, patch, sentence, sentence_if, shown, text};

pub fn add_to(view: Patch, screen: &ProgramScreen, context: &Context) -> Patch {
    let authoring = &screen.authoring;
    let exercise = authoring.task().or(Some(&screen.task)).and_then(|task| task.exercise());
    let (state, line) = match &authoring.state {
        CheckState::Unchecked => ((!context.built_in_exercise.is_empty()).then_some("ready"), None),
        CheckState::Due(_) | CheckState::Checking(..) => (Some("checking"), None),
        CheckState::Ready(_) => (Some("ready"), None),
        CheckState::Invalid(problem) => (Some("invalid"), Some(problem.line)),
    };
    let is_own_page = context.options.homework.is_none();
    view.attr_if("data-exercise", state)
        .attr_if(
            "data-cases",
            exercise.filter(|_| state == Some("ready")).map(|one| one.cases.len()),
        )
        .attr_if("data-line", line)
        .part(
            ".open-exercise",
            patch().attr_if("name", (is_own_page && !authoring.is_in_front).then_some("exercise")),
        )
        .part(
            "[data-action=edit-exercise]",
            shown(is_own_page && !authoring.is_in_front && screen.task.is_own()),
        )
        .part(".authoring-slot", list(authoring.is_in_front.then(|| editor(screen, line, context))))
}

fn editor(screen: &ProgramScreen, fault: Option<u32>, context: &Context) -> Patch {
    let (authoring, language) = (&screen.authoring, context.language);
    let outcome = match &authoring.state {
        _ if !authoring.source.is_edited() => gallery_dialog(context),
        CheckState::Unchecked => item("exercise-note").text(language.say(t!(PressCheck))),
        CheckState::Due(_) | CheckState::Checking(..) => item("exercise-checking"),
        CheckState::Invalid(problem) => item("exercise-problem")
            .part("h2", text(language.say(t!(ProblemOnLine, line = problem.line))))
            .part(".details", paragraphs(language, problem.words.clone())),
        CheckState::Ready(task) => item("exercise-preview")
            .part(
                ".status",
                sentence_if(language, task.exercise().map(|exercise| summary(exercise))),
            )
            .part(".statement-slot", list(statement(task, language))),
    };
    let missing = context.python.absence().cloned();
    let remark = missing
        .or((context.cannot_keep && authoring.source.is_edited()).then(|| t!(TextIsNotKept)));
    let text_field = patch()
        .value(authoring.source.text(language))
        .attr("data-name", language.say(t!(ExerciseEditorName)))
        .attr_if("data-fault", fault);
    let can_check = patch().enabled(authoring.source.is_edited());
    item("authoring")
        .part("h2", text(screen.exercise_file_name(context)))
        .part("[data-action=undo]", shown(authoring.source.can_undo()))
        .part("kibitz-editor", text_field)
        .part(".remark", sentence_if(language, remark.clone()).shown(remark.is_some()))
        .part(".result-slot", list([outcome]))
        .part("[data-action=check]", can_check)
        .part("[data-action=try-exercise]", patch().enabled(authoring.source.is_edited()))
        .part("[data-action=hand-out]", patch().enabled(authoring.source.is_edited()))
}

fn summary(exercise: &Exercise) -> Phrase {
    let (n, parts) = (exercise.cases.len(), exercise.parts.len());
    let size = match exercise.form {
        CaseForm::Calls => t!(ReadyWithCalls, n = n, functions = parts),
        CaseForm::Script => t!(ReadyWithScript, n = n),
        CaseForm::Tests { .. } => t!(ReadyWithTests, n = n),
    };
    let summary = size.then(t!(KnownMistakesCount, n = exercise.mistakes.len()));
    let helpers = exercise.helpers();
    let helpers = (!helpers.is_empty()).then(|| t!(HelpersAreGiven, names = helpers.join(", ")));
    helpers.into_iter().fold(summary, Phrase::then).then(t!(StudentsWillSee))
}

pub fn gallery_dialog(context: &Context) -> Patch {
    let samples = gallery(&context.programs, context.language).into_iter();
    let buttons = samples
        .map(|sample| item("sample-exercise").attr("data-value", sample.name).text(sample.title));
    item("gallery")
        .part("p", sentence(context.language, t!(GalleryHint)))
        .part(".choices", list(buttons))
}
