//! The program screen as a student's homework: its own text, how to hand in, and the course site.

mod site;

use super::ProgramScreen;
use super::source::Source;
use crate::homework::CourseWork;
use crate::i18n::t;
use crate::ui::patch::{Patch, item, list, sentence};
use crate::ui::{Assets, Context, Request};

pub const ASSETS: Assets =
    Assets { markup: &[include_str!("homework.html")], styles: &[include_str!("homework.css")] };

impl ProgramScreen {
    /// Each homework has texts of its own, so it never opens on what was typed for something else.
    pub(super) fn choose_storage(&mut self, context: &mut Context) {
        let scope = context.options.homework.as_ref().map(|id| format!("-homework-{id}"));
        let scope = scope.unwrap_or_default();
        if self.source.scope() != scope {
            self.source = Source::new(scope, self.task.starter.clone(), context);
        }
    }

    pub(super) fn connect_to_site(&mut self, context: &mut Context) {
        if let Some(record) = context.site_record.take() {
            self.course_work = Some(CourseWork::new(&record));
            self.take_over_from_site(context);
        }
    }

    pub(super) fn remove_own_work(&mut self, context: &mut Context) {
        self.dialog = None;
        self.change_text(context, |screen, context| screen.source.forget_all(context));
        context.request(Request::Notice(t!(WorkIsRemoved)));
    }
}

/// The line on how to hand in.
pub fn view(screen: &ProgramScreen, context: &Context) -> Patch {
    let is_homework = context.options.homework.is_some();
    let line = || {
        let (words, is_problem) = match &screen.course_work {
            Some(work) => site::remark(work),
            None if context.is_package => (t!(NothingIsReported), true),
            None => (t!(HowToHandIn), false),
        };
        // On a course site each student has a storage of their own already.
        let removal = (!context.is_package).then(|| item("remove-work"));
        item("hand-in")
            .flag("data-problem", is_problem)
            .part(".gradebook", sentence(context.language, words))
            .part(".removal-slot", list(removal))
    };
    list(is_homework.then(line))
}
