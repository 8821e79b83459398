//! Taking the page elsewhere: as a link, as a snippet for a course page, or as a file.

use itertools::Itertools;

use super::{App, PageEffect};
use crate::i18n::t;
use crate::plain_text::escape_markup;
use crate::setup::Query;
use crate::ui::{Control, Hints, Options};

/// The choices in the Share dialog. They add to what the page itself hides, which stays hidden.
#[derive(Default)]
pub struct Share {
    pub hide: Vec<Control>,
    pub without_programs: bool,
    /// The task and the text that the teacher has ticked as a homework's start. Another text may be
    /// the solution, so it has to be ticked again.
    pub starter: Option<Query>,
    pub hints: Hints,
    /// Goes into a homework's id, so that the same task handed out on another day is another homework.
    pub salt: u64,
}

impl Share {
    pub fn set_hidden(&mut self, control: Control, is_hidden: bool) {
        self.hide.retain(|&hidden| hidden != control);
        if is_hidden {
            self.hide.push(control);
        }
    }
}

impl App {
    pub(super) fn shared_address(&self) -> String {
        self.context.address(&self.shared_link(false))
    }

    /// Where an embed leads to. What it hides stays hidden.
    pub(super) fn full_page_address(&self) -> String {
        self.context.address(&self.link().without(&["embed"]))
    }

    /// A frame, and a plain link for editors that drop frames.
    pub(super) fn snippet(&self) -> String {
        let title = escape_markup(&self.title());
        let [frame, page] = [true, false].map(|embed| {
            let link = self.homework_link(embed).unwrap_or_else(|| self.shared_link(embed));
            escape_markup(&self.context.address(&link))
        });
        let height = self.router.current().info().frame_height;
        format!(
            "<iframe src=\"{frame}\" title=\"{title}\" width=\"800\" height=\"{height}\" \
             style=\"max-width: 100%; max-height: 100vh; border: 0\" \
             allow=\"fullscreen; clipboard-write\"></iframe>\n\
             <p><a href=\"{page}\">{title}</a></p>"
        )
    }

    pub(super) fn download_page(&mut self) {
        if self.homework_link(false).is_some() {
            return self.download_homework(false);
        }
        let link = self.shared_link(false).to_string();
        self.effects
            .push(PageEffect::DownloadPage { link, with_programs: !self.leaves_programs_out() });
        self.warn_of_blocked_download();
    }

    pub(super) fn leaves_programs_out(&self) -> bool {
        self.share.without_programs || !self.context.options.shows(Control::Python)
    }

    /// A sandbox drops a download without telling anyone.
    pub(super) fn warn_of_blocked_download(&mut self) {
        if self.is_sandboxed {
            self.notice = Some(t!(DownloadInFrame));
        }
    }

    fn shared_options(&self, embed: bool) -> Options {
        let own = &self.context.options;
        Options {
            embed,
            hide: own.hide.iter().chain(&self.share.hide).copied().unique().collect(),
            language: own.language.or(self.settings.language),
            theme: own.theme.or(self.settings.theme),
            ..own.clone()
        }
    }

    pub(super) fn shared_link(&self, embed: bool) -> Query {
        let options = self.shared_options(embed);
        let in_lesson = self.lesson_link(&options).filter(|_| self.is_on_lessons_path());
        in_lesson.unwrap_or_else(|| self.router.shared_link().then(options.link()))
    }
}
