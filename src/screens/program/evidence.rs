//! Stepping through the run that a verdict rests on, and copying it.

use super::ProgramScreen;
use super::deal::Deal;
use super::message::{Move, ProgramDialog};
use crate::checker::Evidence;
use crate::ui::{Context, Effect};

impl ProgramScreen {
    /// That of the part with this name, or of the whole verdict if the name is empty.
    pub(super) fn evidence_of(&self, part: &str) -> Option<&Evidence> {
        let verdict = self.verdict.as_ref()?;
        if part.is_empty() {
            verdict.evidence.as_ref()
        } else {
            verdict.part(part)?.evidence.as_ref()
        }
    }

    pub(super) fn step_through(&mut self, part: &str, context: &mut Context) {
        let Some(recording) = self.evidence_of(part).map(|evidence| evidence.recording.clone())
        else {
            return self.make_move(Move::Seek(0), context);
        };
        let start = if recording.calls.is_some() { Move::Seek(0) } else { Move::ToDeal };
        let is_typed_in = recording.calls.is_some() || !recording.answers.is_empty();
        if is_typed_in || recording.source != self.runnable_source(context) {
            self.evidence = Some(recording);
            return self.record(start, context);
        }
        // The deal stays while the student edits, so that Run shows whether it comes out right now.
        let before = self.deal_before_verdict.take().unwrap_or_else(|| self.deal.clone());
        self.show_deal(Deal { seed: recording.seed, hands: recording.hands }, context);
        self.deal_before_verdict = Some(before);
    }

    /// Goes back from a verdict's run to the program's own.
    pub(super) fn leave_evidence(&mut self, context: &mut Context) {
        if self.evidence.take().is_some() {
            self.stop_work(context);
            self.watch = None;
        }
    }

    pub(super) fn copy_evidence(&self, context: &mut Context) {
        if let Some(ProgramDialog::Evidence(part)) = &self.dialog
            && let Some(evidence) = self.evidence_of(part)
        {
            context.effect(Effect::Copy(evidence.program.clone()));
        }
    }
}
