//! How each message changes the program screen.

use super::deal::{Deal, DealForm};
use super::message::{Message, Move};
use super::watch::Watch;
use super::{ProgramScreen, Python, Work};
use crate::checker::classes::Check;
use crate::checker::output::is_binary;
use crate::checker::war::{TEST_SEED, Verdict};
use crate::i18n::t;
use crate::plain_text::plain_source;
use crate::setup::{LAST_STEP, MAX_PROGRAM_BYTES};
use crate::ui::{Context, Effect, Request, Signal};

impl ProgramScreen {
    pub(super) fn handle(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Edit(text) => {
                self.change_text(context, |screen, context| screen.source.edit(text, context));
            }
            Message::OpenFile(text) => self.open_file(&text, context),
            Message::UnreadableFile => context.request(Request::Alert(t!(UnreadableFile))),
            Message::Undo => {
                self.change_text(context, |screen, context| screen.source.undo(context))
            }
            Message::StartAgain => {
                self.change_text(context, |screen, context| screen.source.start_again(context));
            }
            Message::Download => context.effect(Effect::Download {
                name: self.task.file_name(context.language),
                text: self.source.text(context.language),
            }),
            Message::DownloadLicences => context.effect(Effect::DownloadLicences),
            Message::ChooseTask(task) => self.change_text(context, |screen, context| {
                screen.task = task;
                screen.source.follow_task(task, context);
            }),
            Message::Run => {
                self.leave_check(context);
                self.begin(Work::Recording(Move::Seek(LAST_STEP)), context);
            }
            Message::Test => self.test(context),
            Message::Stop => {
                self.stop_work(context);
                self.pause();
            }
            Message::Move(wanted) => self.make_move(wanted, context),
            Message::Clicker { forward } => self.click(forward, context),
            Message::Pause => self.pause(),
            Message::SetSpeed(speed) => context.options.speed = speed,
            Message::StepThroughCase => self.step_through_case(context),
            Message::StepThroughCheck(check) => self.step_through_check(check, context),
            Message::ShowVerdict => {
                self.pause();
                self.shows_verdict = true;
            }
            Message::RetryPython => self.python = Python::Unasked,
            Message::Open(dialog) => {
                self.pause();
                self.dialog = Some(dialog);
            }
            Message::Report(_) => {}
            Message::Deal => {
                let seed = context.seed_other_than(self.deal.seed);
                self.show_deal(Deal { seed, hands: None }, context);
            }
            Message::TypeHands(text) => self.deal_form.hands = text,
            Message::TypeSeed(text) => self.deal_form.seed = text,
            Message::ApplyDeal => match self.deal_form.deal() {
                Some(deal) => self.show_deal(deal, context),
                None => self.deal_form.was_refused = true,
            },
        }
    }

    pub(super) fn handle_signal(&mut self, signal: Signal, context: &mut Context) {
        match signal {
            Signal::WillDraw => {
                if self.source.refresh(context) {
                    self.forget_results(context);
                }
                // Only the screen that is shown gets this, so the others never load Python.
                if self.python == Python::Unasked {
                    self.python = Python::Loading { percent: 0 };
                    context.effect(Effect::StartPython);
                }
                self.send_work(context);
            }
            Signal::Python(event) => {
                self.hear(event, context);
                self.send_work(context);
            }
            Signal::Timer => self.watch.iter_mut().for_each(|watch| watch.play_on(context)),
            Signal::Pause => self.pause(),
            Signal::Stop => {
                self.report.iter_mut().for_each(|report| report.stop(context));
                self.stop_work(context);
                if let Python::Loading { .. } = self.python {
                    self.python = Python::Unasked;
                }
            }
            Signal::CloseDialog | Signal::ClickedBesideDialog => self.dialog = None,
            _ => {}
        }
    }

    /// Makes a change, and forgets what was known of the program if it is now another.
    pub(super) fn change_text(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Self, &mut Context),
    ) {
        let before = (self.task, self.source.text(context.language));
        change(self, context);
        if before != (self.task, self.source.text(context.language)) {
            self.forget_results(context);
        }
    }

    pub(super) fn forget_results(&mut self, context: &mut Context) {
        self.stop_work(context);
        self.watch = None;
        self.stepped_check = None;
        self.verdict = None;
        self.shows_verdict = false;
    }

    /// Goes back from a check's calls to the program's own run.
    pub(super) fn leave_check(&mut self, context: &mut Context) {
        if self.stepped_check.take().is_some() {
            self.stop_work(context);
            self.watch = None;
        }
    }

    pub(super) fn change_deal(&mut self, deal: Deal, context: &mut Context) {
        if deal != self.deal {
            self.deal_form = DealForm::of(&deal);
            self.deal = deal;
            self.watch = None;
            if matches!(self.work, Some(Work::Recording(_))) {
                self.stop_work(context);
            }
        }
    }

    pub(super) fn make_move(&mut self, wanted: Move, context: &mut Context) {
        match &mut self.watch {
            Some(watch) => {
                watch.make_move(wanted, context);
                self.shows_verdict = false;
            }
            None => match &mut self.work {
                Some(Work::Recording(waiting)) => *waiting = wanted,
                // A stray press of the clicker must not end a test.
                Some(Work::Testing(_)) if wanted == Move::Forward => {}
                _ => self.begin(Work::Recording(wanted), context),
            },
        }
    }

    fn click(&mut self, forward: bool, context: &mut Context) {
        let is_past = match &self.watch {
            Some(watch) if forward => watch.is_at_end(),
            Some(watch) => watch.step() == 0,
            None => !forward || matches!(self.python, Python::Missing(_)),
        };
        if is_past {
            context.request(Request::ClickedPast { forward });
        } else {
            self.make_move(if forward { Move::Forward } else { Move::Back }, context);
        }
    }

    pub(super) fn pause(&mut self) {
        self.watch.iter_mut().for_each(Watch::pause);
    }

    fn open_file(&mut self, text: &str, context: &mut Context) {
        let source = plain_source(text);
        if is_binary(text) {
            context.request(Request::Alert(t!(NotAProgram)));
        } else if source.len() > MAX_PROGRAM_BYTES {
            context.request(Request::Alert(t!(ProgramTooLong)));
        } else {
            self.change_text(context, |screen, context| screen.source.replace(source, context));
        }
    }

    fn show_deal(&mut self, deal: Deal, context: &mut Context) {
        self.dialog = None;
        self.leave_check(context);
        self.change_deal(deal, context);
        self.make_move(Move::ToDeal, context);
    }

    pub(super) fn step_through_case(&mut self, context: &mut Context) {
        match self.verdict.as_ref().and_then(Verdict::case) {
            Some(case) => {
                self.show_deal(Deal { seed: TEST_SEED, hands: Some(case.deal.clone()) }, context)
            }
            None => self.make_move(Move::Seek(0), context),
        }
    }

    fn step_through_check(&mut self, check: Check, context: &mut Context) {
        let Some(Verdict::Classes(report)) = &self.verdict else { return };
        let evidence = report.failures().find(|(failed, _)| *failed == check);
        self.stepped_check = evidence.map(|(_, evidence)| evidence.clone());
        self.begin(Work::Recording(Move::Seek(0)), context);
    }
}
