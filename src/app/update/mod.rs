//! How each message changes the model.

mod bench;
mod lab;
mod navigation;
mod play;
#[cfg(test)]
mod tests;

use super::host::Report;
use super::keyword::Keyword;
use super::link::View;
use super::message::{Action, Dialog, Effect, Message};
use super::model::Model;
use super::words::{Text, excerpt};

impl Model {
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        let before = (self.table.setup.clone(), self.table.step());
        let was_lab = self.options.view == View::Lab;
        if !matches!(message, Message::Woken | Message::DialogClosed | Message::Tallied { .. }) {
            self.notice = None;
        }
        match message {
            Message::Press(action, value) => self.press(action, &value),
            Message::Change { field, value } => self.change(&field, &value),
            Message::Typing(field) => self.withdraw_refusal(&field),
            Message::Edited(text) => self.checker.edit(text),
            Message::Pasted(text) => self.checker.receive(&text),
            Message::UnreadableFile => self.notice = Some(Text::UnreadableFile.into()),
            Message::Tallied { tally, millis } => self.add_to_run(&tally, millis),
            Message::Navigated(parameters) => self.navigate(&self.around.complete(&parameters)),
            Message::Load(parameters) => self.load(&parameters),
            Message::BadRequest(request) => {
                let message = self.language().say(Text::BadRequest.with("word", excerpt(&request)));
                self.tell(Report::Error(message));
            }
            Message::ClickedPast { forward } => self.tell(Report::HandBack { forward }),
            Message::Woken if self.bench.is_playing => self.follow_on(),
            Message::Woken => self.play_on(),
            Message::DialogClosed => self.dialog = None,
            Message::Copied => self.notice = Some(Text::Copied.into()),
            Message::CopyFailed(text) => {
                (self.uncopied, self.dialog) = (text, Some(Dialog::CopyByHand))
            }
            Message::DownloadFailed => self.notice = Some(Text::DownloadFailed.into()),
            Message::FullScreenFailed => self.notice = Some(Text::FullScreenFailed.into()),
        }
        if (&self.table.setup, self.table.step()) != (&before.0, before.1) {
            self.report_step();
        }
        // The lab has fields of its own, under the same keys.
        if was_lab != (self.options.view == View::Lab) {
            self.refusals.clear();
        }
        self.forget_stale_refusals();
        self.refresh_panels();
        std::mem::take(&mut self.effects)
    }

    fn press(&mut self, action: Action, value: &str) {
        self.problems.clear();
        self.menu_open = action == Action::Menu && !self.menu_open;
        match action {
            Action::Deal => self.deal(),
            Action::Round => self.play_round(),
            Action::End => self.play_to_end(),
            Action::Step => self.step(),
            Action::Back => self.back(),
            Action::Pause => self.stop_playing(),
            Action::Skip => self.skip(),
            Action::Restart => self.jump(0),
            Action::Seek => self.jump(value.parse().unwrap_or(0)),
            Action::Predict => {
                self.options.predict ^= true;
                self.table.turned_up = false;
            }
            Action::Output => self.options.output ^= true,
            Action::Code => self.options.code ^= true,
            Action::Shuffle | Action::Sort | Action::Pop => self.call(action.keyword()),
            Action::Call => self.call(value),
            Action::Select => self.select(value),
            Action::Follow => self.follow(value),
            Action::Undo => self.undo(),
            Action::StartAgain => self.start_again(),
            Action::Check => self.checker.check(),
            Action::SampleOutput => self.checker.sample_or_clear(),
            Action::Run => self.run(),
            Action::RunSample => self.run_sample(self.lab.question.setup.seed),
            Action::AnotherSample => {
                let seed = self.fresh_seed();
                self.run_sample(seed);
            }
            Action::Stop => self.stop(),
            Action::Watch => self.watch(value),
            Action::Return => self.show(self.came_from.unwrap_or_default().keyword()),
            Action::Show => self.show(value),
            Action::Example => self.open_example(value),
            Action::Preset => self.use_preset(value),
            Action::Open => self.open_dialog(value),
            Action::Close => self.dialog = None,
            Action::Apply if self.dialog == Some(Dialog::Call) => self.submit_form(),
            Action::Apply | Action::Dismiss if self.refusals.is_empty() => self.dialog = None,
            Action::Copy => self.copy(value),
            Action::Download => self.download(value),
            Action::FullScreen => self.effects.push(Effect::ToggleFullScreen),
            Action::Apply | Action::Menu | Action::Dismiss => {}
        }
    }

    fn open_dialog(&mut self, name: &str) {
        self.stop_playing();
        self.dialog = Dialog::from_keyword(name);
        self.share.hide.clone_from(&self.options.hide);
    }
}
