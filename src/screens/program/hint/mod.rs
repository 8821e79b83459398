//! The hint under a verdict. It comes a press at a time: the line, the part of it, and the change itself.

use std::rc::Rc;

use itertools::Itertools;

use super::ProgramScreen;
use super::running::Running;
use crate::checker::VerdictKind;
use crate::checker::hint::{Change, DiffLine, Hint, Slip};
use crate::i18n::{Language, Phrase, t};
use crate::python::{JobId, Reply};
use crate::ui::patch::{Patch, item, list, paragraphs, patch, shown, text};
use crate::ui::{Assets, Context, Hints};

pub const ASSETS: Assets =
    Assets { markup: &[include_str!("hint.html")], styles: &[include_str!("hint.css")] };

pub enum HintState {
    Searching(Running<Hint>),
    Shown(Hint, Step),
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Step {
    Line,
    Part,
    Change,
}

/// Outside homework a hint goes all the way.
fn last_step(context: &Context) -> Option<Step> {
    match context.options.homework.as_ref().map_or(Hints::Change, |_| context.options.hints) {
        Hints::Off => None,
        Hints::Place => Some(Step::Part),
        Hints::Change => Some(Step::Change),
    }
}

impl ProgramScreen {
    pub(super) fn next_hint(&mut self, context: &mut Context) {
        let Some((verdict, last)) = self.verdict.as_ref().zip(last_step(context)) else { return };
        match &mut self.hint {
            None => {
                let search = self.task.hint(&self.runnable_source(context), verdict);
                let search = search.map(|search| search.with_modules(self.modules()));
                self.hint = search.map(|search| match Running::try_start(search, context) {
                    Ok(running) => HintState::Searching(running),
                    Err(hint) => HintState::Shown(hint, Step::Line),
                });
            }
            Some(HintState::Shown(_, step @ Step::Line)) => *step = Step::Part,
            Some(HintState::Shown(_, step)) => *step = last,
            Some(HintState::Searching(_)) => {}
        }
    }

    pub(super) fn take_hint_reply(&mut self, job: JobId, reply: &Rc<Reply>, context: &mut Context) {
        if let Some(HintState::Searching(search)) = &mut self.hint
            && let Some(hint) = search.take(job, reply, context)
        {
            self.hint = Some(HintState::Shown(hint, Step::Line));
        }
    }

    pub(super) fn stop_hint(&mut self, context: &mut Context) {
        if let Some(HintState::Searching(search)) = &self.hint {
            search.stop(context);
            self.hint = None;
        }
    }

    pub(super) fn forget_hint(&mut self, context: &mut Context) {
        self.stop_hint(context);
        self.hint = None;
    }

    pub(super) fn mend(&mut self, context: &mut Context) {
        if let Some(HintState::Shown(Hint::Found(change), Step::Change)) = &self.hint {
            let mended = change.mended.clone();
            self.change_text(context, |screen, context| screen.source.replace(mended, context));
            self.test(context);
        }
    }

    /// The lines and the parts of lines that the editor marks.
    pub(super) fn hint_marks(&self, editor: Patch) -> Patch {
        match &self.hint {
            Some(HintState::Shown(Hint::Found(change), step)) => marks(editor, change, *step),
            _ => editor,
        }
    }
}

fn marks(editor: Patch, change: &Change, step: Step) -> Patch {
    let parts = change.places.iter().filter_map(|place| match &place.slip {
        Slip::Part(columns, _) | Slip::MissingBeside(columns, _) if step > Step::Line => {
            Some(format!("{}:{}:{}", place.lines.start(), columns.start, columns.end))
        }
        _ => None,
    });
    editor
        .attr("data-marked-lines", change.lines().iter().join(" "))
        .attr("data-marked-parts", parts.format(" ").to_string())
}

pub fn view(screen: &ProgramScreen, context: &Context) -> Option<Patch> {
    let language = context.language;
    let last = last_step(context)?;
    screen.verdict.as_ref().filter(|verdict| verdict.kind != VerdictKind::Correct)?;
    let (state, words, change, step) = match &screen.hint {
        None => (None, Vec::new(), None, None),
        Some(HintState::Searching(_)) => {
            (Some("searching"), vec![t!(SearchingForHint)], None, None)
        }
        Some(HintState::Shown(Hint::None(certain), _)) => {
            (Some("none"), [&[t!(NoHintFound)], &certain[..]].concat(), None, None)
        }
        Some(HintState::Shown(Hint::Found(change), step)) => {
            (Some("found"), words_at(change, *step), Some(change), Some(*step))
        }
    };
    // One button does all of these, so that it keeps the focus.
    let button = match (state, step) {
        (None, _) => Some(("hint", t!(GiveHint))),
        (Some("searching"), _) => Some(("stop", t!(Stop))),
        (_, Some(Step::Line)) => Some(("hint", t!(WhichPart))),
        (_, Some(Step::Part)) => (last == Step::Change).then(|| ("hint", t!(ShowChange))),
        (_, Some(Step::Change)) => Some(("mend", t!(MakeChange))),
        (_, None) => None,
    };
    let (action, label) = button.unzip();
    let shown_change = change.filter(|_| step == Some(Step::Change));
    let view = item("hint")
        .attr_if("data-hint", state)
        .attr_if("data-line", change.map(|change| change.lines().iter().join(" ")))
        .flag("data-partial", change.is_some_and(|change| change.is_partial))
        .part(".words", paragraphs(language, words))
        .part("progress", shown(state == Some("searching")))
        .part(
            ".difference-slot",
            list(shown_change.map(|change| difference(&change.diff, language))),
        )
        .part(
            "button",
            shown(action.is_some())
                .attr_if("data-action", action)
                .text(label.map(|label| language.say(label)).unwrap_or_default()),
        );
    Some(view)
}

fn words_at(change: &Change, step: Step) -> Vec<Phrase> {
    let parts = change.places.iter().filter(|_| step == Step::Part).map(|place| place.words());
    [change.claim()].into_iter().chain(parts).collect()
}

/// The lines that go, and those that come in their place.
pub fn difference(lines: &[DiffLine], language: Language) -> Patch {
    let lines = lines.iter().map(|line| {
        let meaning = if line.number.is_some() { t!(RemovedLine) } else { t!(AddedLine) };
        item("difference-line")
            .flag("data-added", line.number.is_none())
            .part(".line-sign", patch().attr("aria-label", language.say(meaning)).text(line.sign()))
            .part("code", text(line.text.as_str()))
    });
    item("difference").list(lines)
}
