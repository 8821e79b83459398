//! How each message changes the page, and how the screens' requests are passed on.

use std::rc::Rc;

use super::App;
use super::message::{Message, PageAction, PageDialog, PageEffect, Unhandled};
use crate::i18n::t;
use crate::lessons::LessonPosition;
use crate::ui::{Effect, Input, Request, Signal};

impl App {
    pub fn update(&mut self, message: Message) -> Result<Vec<PageEffect>, Unhandled> {
        let game_before = self.router.game(&self.context);
        if let Message::Input(_) | Message::Navigated(_) | Message::Host(_) = message {
            self.notice = None;
        }
        self.is_in_use |= matches!(message, Message::Input(_));
        match message {
            Message::Input(input) => self.handle_input(input)?,
            Message::Key(keystroke) => self.handle_key(keystroke)?,
            Message::Navigated(address) => self.follow_address(&address),
            Message::Host(request) => self.serve_host(request),
            Message::Timer => self.signal(self.timer_owner, Signal::Timer),
            Message::Progress(progress) => self.signal(self.run_owner, Signal::Progress(progress)),
            Message::Python(state) => {
                self.context.python = state;
                if self.context.python.absence().is_some() {
                    self.signal_all(|| Signal::PythonIsMissing);
                }
            }
            Message::Reply(job, reply) => {
                let reply = Rc::new(reply);
                self.signal_all(|| Signal::Reply(job, reply.clone()));
            }
            Message::Kept { has_failed, overwritten } => {
                self.context.cannot_keep = has_failed;
                if let Some((key, text)) = overwritten {
                    self.signal_all(|| Signal::Overwritten {
                        key: key.clone(),
                        text: text.clone(),
                    });
                }
            }
            Message::Delivered(delivery) => self.signal_all(|| Signal::Delivered(delivery.clone())),
            Message::DialogClosed => self.close_dialog(),
            Message::Copied => self.notice = Some(t!(Copied)),
            Message::CopyFailed(text) => self.open_dialog(PageDialog::CopyByHand(text)),
            Message::DownloadFailed => self.notice = Some(t!(DownloadFailed)),
            Message::FullScreenFailed => self.notice = Some(t!(FullScreenFailed)),
            Message::WorkerDied => self.problems = vec![t!(WorkerDied)],
            Message::Unloading { address, earlier_address } => {
                self.keep_for_reload(&address, earlier_address);
            }
        }
        if self.router.game(&self.context) != game_before {
            self.report_step();
        }
        Ok(self.prepare_to_draw())
    }

    pub(super) fn prepare_to_draw(&mut self) -> Vec<PageEffect> {
        self.signal(self.router.current_tab(), Signal::WillDraw);
        std::mem::take(&mut self.effects)
    }

    pub(super) fn signal(&mut self, tab: usize, signal: Signal) {
        self.router.screen(tab).signal(signal, &mut self.context);
        self.collect_from(tab);
    }

    pub(super) fn signal_all(&mut self, signal: impl Fn() -> Signal) {
        for tab in 0..self.router.tabs().count() {
            self.signal(tab, signal());
        }
    }

    /// Collects the effects and the requests that a screen has just made.
    pub(super) fn collect_from(&mut self, tab: usize) {
        for effect in std::mem::take(&mut self.context.effects) {
            match effect {
                Effect::StartTimer(_) => self.timer_owner = tab,
                Effect::StartRun(_) => self.run_owner = tab,
                _ => {}
            }
            self.effect(effect);
        }
        for request in std::mem::take(&mut self.context.requests) {
            match request {
                Request::OpenGame(link) => self.open_game(link),
                Request::Open(link) => self.open(link),
                Request::Share => self.open_dialog(PageDialog::Share),
                Request::Alert(problem) => self.problems.push(problem),
                Request::Notice(notice) => self.notice = Some(notice),
                Request::ClickedPast { forward } => self.pass_clicker_on(forward),
            }
        }
    }

    pub(super) fn effect(&mut self, effect: Effect) {
        match effect {
            // A frame shares the history of its host.
            Effect::PushHistory if self.is_framed => return,
            // A course page may have twenty labs, most of which nobody runs.
            Effect::PrepareWorkers
                if !self.is_in_use && (self.is_framed || self.context.options.embed) =>
            {
                return;
            }
            Effect::Download { .. } | Effect::DownloadBytes { .. } | Effect::DownloadLicences => {
                self.warn_of_blocked_download()
            }
            _ => {}
        }
        self.effects.push(PageEffect::Common(effect));
    }

    /// Removes the errors and notices. This is done whenever the user acts again.
    pub(super) fn clear_messages(&mut self) {
        self.problems.clear();
        self.notice = None;
    }

    pub(super) fn pause(&mut self) {
        self.signal_all(|| Signal::Pause);
    }

    pub(super) fn close_dialog(&mut self) {
        self.dialog = None;
        self.signal(self.router.current_tab(), Signal::CloseDialog);
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.dialog.is_some() || self.router.current().dialog(&self.context).is_some()
    }

    fn open_dialog(&mut self, dialog: PageDialog) {
        self.pause();
        self.close_dialog();
        self.dialog = Some(dialog);
    }

    pub(super) fn handle_input(&mut self, input: Input) -> Result<(), Unhandled> {
        if !matches!(input, Input::Typing { .. }) {
            self.clear_messages();
        }
        let action = PageAction::parse(&input);
        if matches!(input, Input::Press { .. }) && !matches!(action, Some(PageAction::ToggleMenu)) {
            self.is_menu_open = false;
        }
        let tab = self.router.current_tab();
        let link_before = self.screen_link();
        let is_own_move = action.as_ref().is_none_or(PageAction::changes_screen);
        let is_known = match action {
            Some(action) => self.act(action).is_some(),
            None => self.router.screen(tab).input(&input, &mut self.context),
        };
        self.collect_from(tab);
        if is_own_move {
            self.note_own_move(Some(&input), &link_before);
        }
        if is_known { Ok(()) } else { Err(Unhandled::Input(input)) }
    }

    /// Gives nothing if there is no such tab or lesson to go to.
    fn act(&mut self, action: PageAction) -> Option<()> {
        match action {
            PageAction::ShowTab(name) => self.show_tab(self.router.tab_named(&name)?),
            PageAction::Watch(link) => self.watch(&link),
            PageAction::Return => self.show_tab(self.watching.as_ref()?.came_from),
            PageAction::StartLesson(name) => {
                let lesson = self.lessons.iter().position(|lesson| lesson.name == name)?;
                self.open_lesson(LessonPosition { lesson, part: 0, slide: 0 });
                self.effect(Effect::PushHistory);
            }
            PageAction::ChoosePart(number) => {
                let lesson = self.lesson.as_ref()?.position.lesson;
                let part = number
                    .checked_sub(1)
                    .filter(|&part| part < self.lessons[lesson].parts.len())?;
                self.open_lesson(LessonPosition { lesson, part, slide: 0 });
            }
            PageAction::ClickInLesson { forward } => self.click_in_lesson(forward),
            PageAction::PrintNotes => self.effects.push(PageEffect::Print),
            PageAction::LeaveLesson => {
                self.leave_lesson();
                self.effect(Effect::PushHistory);
            }
            PageAction::DismissWelcome => self.is_welcoming = false,
            PageAction::ToggleMenu => self.is_menu_open = !self.is_menu_open,
            PageAction::ToggleFullScreen => self.effects.push(PageEffect::ToggleFullScreen),
            PageAction::SetLanguage(language) => {
                self.context.options.language = Some(language);
                self.settings.language = Some(language);
                self.choose_language();
                self.save_settings();
            }
            PageAction::SetTheme(theme) => {
                self.context.options.theme = Some(theme);
                self.settings.theme = Some(theme);
                self.save_settings();
            }
            PageAction::UseLetterKeys(are_used) => {
                self.settings.letter_keys = are_used;
                self.save_settings();
            }
            PageAction::Open(dialog) => self.open_dialog(dialog),
            PageAction::CloseDialog => self.close_dialog(),
            PageAction::Dismiss => self.dismiss_dialog(),
            PageAction::HideInShared(control, is_hidden) => {
                self.share.set_hidden(control, is_hidden)
            }
            PageAction::LeaveOutPrograms(are_left_out) => {
                self.share.without_programs = are_left_out
            }
            PageAction::CopyLink => self.effect(Effect::Copy(self.shared_address())),
            PageAction::StartFromText(is_wanted) => self.start_from_text(is_wanted),
            PageAction::ChooseHints(hints) => self.share.hints = hints,
            PageAction::CopyHomeworkLink => {
                self.effect(Effect::Copy(self.context.address(&self.homework_link(false)?)));
            }
            PageAction::DownloadPackage => self.download_homework(true),
            PageAction::CopySnippet => self.effect(Effect::Copy(self.snippet())),
            PageAction::DownloadPage => self.download_page(),
        }
        Some(())
    }

    fn save_settings(&mut self) {
        self.effects.push(PageEffect::SaveSettings(self.settings.to_string()));
    }
}
