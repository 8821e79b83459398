//! How each message changes the program screen.

use super::ProgramScreen;
use super::deal::{Deal, DealForm};
use super::message::{Message, Move};
use super::watch::Watch;
use super::work::Work;
use crate::i18n::t;
use crate::program_file::{declaring_utf8, read_picked};
use crate::setup::LAST_STEP;
use crate::ui::{Context, Effect, Request, Signal};

impl ProgramScreen {
    pub(super) fn handle(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Edit(text) => {
                self.change_text(context, |screen, context| screen.source.edit(text, context));
                self.note_task_of_text(context);
            }
            Message::OpenFile(file) => match read_picked(&file) {
                Ok(text) => self.change_program(context, |screen, context| {
                    screen.source.replace(text, context)
                }),
                Err(refusal) => context.request(Request::Alert(refusal)),
            },
            Message::Undo => {
                self.change_program(context, |screen, context| screen.source.undo(context))
            }
            Message::StartAgain => {
                self.change_program(context, |screen, context| screen.source.start_again(context));
            }
            Message::Download => context.effect(Effect::Download {
                name: self.task.file_name(context.language),
                text: declaring_utf8(self.source.text(context.language)),
            }),
            Message::DownloadLicences => context.effect(Effect::DownloadLicences),
            Message::ChooseTask(task) => self.change_program(context, |screen, context| {
                screen.source.follow_task(task.starter.clone(), context);
                screen.task = *task;
            }),
            Message::Run => {
                self.leave_evidence(context);
                self.record(Move::Seek(LAST_STEP), context);
            }
            Message::Test => self.test(context),
            Message::NextHint => self.next_hint(context),
            Message::Mend => self.mend(context),
            Message::Stop => {
                self.stop_hint(context);
                self.stop_work(context);
                self.pause();
            }
            Message::Move(wanted) => self.make_move(wanted, context),
            Message::Clicker { forward } => self.click(forward, context),
            Message::Pause => self.pause(),
            Message::SetSpeed(speed) => context.options.speed = speed,
            Message::StepThrough(part) => self.step_through(&part, context),
            Message::CopyEvidence => self.copy_evidence(context),
            Message::PutLinesIn => {
                if let Some(text) =
                    self.verdict.as_ref().and_then(|verdict| verdict.testable_source.clone())
                {
                    self.change_program(context, |screen, context| {
                        screen.source.replace(text, context)
                    });
                    self.test(context);
                }
            }
            Message::ShowVerdict => {
                self.pause();
                self.shows_verdict = true;
            }
            Message::RetryPython => {
                context.start_python();
                self.report.iter_mut().for_each(|report| report.go_on(context));
            }
            Message::Open(dialog) => {
                self.pause();
                self.dialog = Some(dialog);
            }
            Message::RemoveWork => self.remove_own_work(context),
            Message::Prompt(message) => self.handle_prompt(message, context),
            Message::Report(_) | Message::Exercise(_) => {}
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
                self.offer_prompt(context);
                self.send_text(context);
            }
            Signal::Overwritten { key, text } => {
                let was_program = self.source.rescue(&key, text.clone(), context);
                if was_program || self.authoring.rescue(&key, text, context) {
                    context.request(Request::Notice(t!(OtherTabsText)));
                }
            }
            Signal::Delivered(delivery) => self.take_delivery(delivery, context),
            Signal::Shown => {
                context.start_python();
                self.start_due_check(context);
                if let Some(step) = self.linked_step.take() {
                    self.make_move(Move::Seek(step), context);
                }
            }
            Signal::Reply(job, reply) => self.take_reply(job, &reply, context),
            Signal::Timer => self.watch.iter_mut().for_each(|watch| watch.play_on(context)),
            Signal::Pause => self.pause(),
            Signal::Stop | Signal::PythonIsMissing => {
                self.authoring.stop(context);
                self.stop_hint(context);
                self.report.iter_mut().for_each(|report| report.stop(context));
                self.stop_work(context);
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
        let before = (self.task.clone(), self.source.text(context.language));
        change(self, context);
        if before != (self.task.clone(), self.source.text(context.language)) {
            self.forget_results(context);
        }
    }

    /// The same for a whole other text or task, to which a verdict's deal does not belong.
    fn change_program(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Self, &mut Context),
    ) {
        self.change_text(context, change);
        self.note_task_of_text(context);
        if let Some(deal) = self.deal_before_verdict.take() {
            self.change_deal(deal, context);
        }
    }

    pub(super) fn forget_results(&mut self, context: &mut Context) {
        self.stop_work(context);
        self.watch = None;
        self.evidence = None;
        self.forget_hint(context);
        self.verdict = None;
        self.shows_verdict = false;
    }

    pub(super) fn change_deal(&mut self, deal: Deal, context: &mut Context) {
        self.deal_before_verdict = None;
        if deal != self.deal {
            self.deal_form = DealForm::of(&deal);
            self.deal = deal;
            self.watch = None;
            if matches!(self.work, Some(Work::Recording(..))) {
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
                Some(Work::Recording(_, waiting)) => *waiting = wanted,
                // A stray press of the clicker must not end a test.
                Some(Work::Testing(_)) if wanted == Move::Forward => {}
                _ => self.record(wanted, context),
            },
        }
    }

    fn click(&mut self, forward: bool, context: &mut Context) {
        let is_past = match &self.watch {
            Some(watch) if forward => watch.is_at_end(),
            Some(watch) => watch.step() == 0,
            None => !forward || context.python.absence().is_some(),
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

    pub(super) fn show_deal(&mut self, deal: Deal, context: &mut Context) {
        self.dialog = None;
        self.leave_evidence(context);
        self.change_deal(deal, context);
        self.make_move(Move::ToDeal, context);
    }
}
