//! Goes on with a run: after an answer, after a line at the prompt, and after a full recording.

use std::mem::take;

use super::super::ProgramScreen;
use super::super::message::Move;
use super::super::running::Running;
use super::super::watch::Watch;
use super::super::work::Work;
use super::{PromptMessage, Typed};
use crate::python::Series;
use crate::python::trace::{END_OF_INPUT, Recording, Trace, Wants};
use crate::setup::{LAST_STEP, Query};
use crate::ui::{Context, Effect};

const FIELD: &str = "#typed-line";

impl ProgramScreen {
    pub(in super::super) fn handle_prompt(
        &mut self,
        message: PromptMessage,
        context: &mut Context,
    ) {
        let prompt = &mut self.prompt;
        match message {
            PromptMessage::Type(text) => prompt.text = text,
            PromptMessage::Enter(line) => {
                prompt.text.clear();
                prompt.history.add(&line);
                self.enter(line, context);
            }
            PromptMessage::EndInput => {
                let stop = self.watch.as_ref().and_then(Watch::stop_for_typing);
                if stop.is_some_and(|stop| stop.place.wants == Wants::Answer) {
                    self.enter(END_OF_INPUT.into(), context);
                }
            }
            PromptMessage::Recall { earlier } => {
                prompt.text = prompt.history.recall(earlier, take(&mut prompt.text));
            }
            PromptMessage::TakeBack => {
                self.stop_work(context);
                if let Some(typed) = self.watch.as_mut().and_then(Watch::take_back) {
                    self.prompt.text = typed.replace(END_OF_INPUT, "");
                    context.effect(Effect::Focus(FIELD));
                }
            }
            PromptMessage::ToggleSize => prompt.is_enlarged = !prompt.is_enlarged,
        }
    }

    fn enter(&mut self, line: String, context: &mut Context) {
        if !self.is_recording() {
            self.prompt.ahead.clear();
        }
        self.prompt.ahead.push_back(line);
        if !self.is_recording() {
            self.send_next_line(context);
        }
    }

    /// What is typed at an earlier stop takes the place of all that followed it.
    fn send_next_line(&mut self, context: &mut Context) {
        let Some(watch) = &self.watch else { return };
        let Some((stop, line)) = watch.stop_for_typing().zip(self.prompt.ahead.pop_front()) else {
            return;
        };
        let mut recording = watch.recording.clone();
        recording.go_back_to(stop);
        match stop.place.wants {
            Wants::Answer => recording.answers.push(line),
            _ => recording.lines.push(line),
        }
        let series = recording.series_from(&watch.trace, stop, stop.place.wants == Wants::Time);
        self.stop_work(context);
        self.start_recording(recording, series, Move::Seek(LAST_STEP), context);
    }

    pub(in super::super) fn is_recording(&self) -> bool {
        matches!(self.work, Some(Work::Recording(..)))
    }

    /// Starts a run from its first line, with what a link has typed for it.
    pub(in super::super) fn record_anew(
        &mut self,
        mut recording: Recording,
        wanted: Move,
        context: &mut Context,
    ) {
        if let Some((source, typed)) = self.prompt.linked.clone()
            && source == recording.source
            && self.evidence.is_none()
        {
            (recording.answers, recording.lines) = (typed.answers, typed.lines);
        }
        self.watch = None;
        self.prompt.ahead.clear();
        self.start_recording(recording.clone(), recording.series(), wanted, context);
    }

    fn start_recording(
        &mut self,
        recording: Recording,
        series: Series<Trace>,
        wanted: Move,
        context: &mut Context,
    ) {
        self.prompt.under_way = Some(recording);
        self.work = Some(Work::Recording(
            Running::start(series.with_modules(self.modules()), context),
            wanted,
        ));
    }

    pub(in super::super) fn take_trace(
        &mut self,
        trace: Trace,
        wanted: Move,
        context: &mut Context,
    ) {
        self.work = None;
        let Some(recording) = self.prompt.under_way.take() else { return };
        let is_linked = self.prompt.linked.take().map(|(_, typed)| typed.wants_focus);
        match &mut self.watch {
            Some(watch) => watch.go_on_with(trace, recording),
            None => {
                self.watch = Some(Watch::new(trace, recording));
                self.make_move(wanted, context);
            }
        }
        let Some(watch) = &self.watch else { return };
        if let Some(stop) = watch.trace.unfinished() {
            let series = watch.recording.series_from(&watch.trace, stop, false);
            return self.start_recording(watch.recording.clone(), series, wanted, context);
        }
        // A link that only shows a step leaves the keys to the page.
        if is_linked.unwrap_or(watch.trace.is_waiting() && watch.is_at_end()) {
            context.effect(Effect::Focus(FIELD));
        }
        self.send_next_line(context);
    }

    /// An empty editor has a prompt without a press of Run.
    pub(in super::super) fn offer_prompt(&mut self, context: &mut Context) {
        let is_idle = self.watch.is_none() && self.work.is_none() && self.verdict.is_none();
        if is_idle && !self.shows_report() && self.source.text(context.language).trim().is_empty() {
            self.record(Move::Seek(LAST_STEP), context);
        }
    }

    pub(in super::super) fn open_typed(
        &mut self,
        typed: Typed,
        has_step: bool,
        context: &mut Context,
    ) {
        let running = self.prompt.under_way.as_ref().filter(|_| self.is_recording());
        let recording = running.or(self.watch.as_ref().map(|watch| &watch.recording));
        if typed.wants_focus || recording.is_some_and(|recording| !typed.is_in(recording)) {
            self.stop_work(context);
            self.watch = None;
        }
        let has_use = has_step || !typed.answers.is_empty() || !typed.lines.is_empty();
        let is_unrecorded = self.watch.is_none() && has_use;
        self.prompt.linked = is_unrecorded.then(|| (self.runnable_source(context), typed));
    }

    pub(in super::super) fn with_typed(&self, link: Query) -> Query {
        let linked = self.prompt.linked.as_ref().map(|(_, typed)| typed.clone());
        let recorded = self.watch.as_ref().map(|watch| Typed::of(&watch.recording));
        recorded.or(linked).filter(|_| self.evidence.is_none()).unwrap_or_default().add_to(link)
    }
}
