//! What the page looks like, as one patch for the whole document.

use super::App;
use super::lesson::OpenLesson;
use crate::games::Outcome;
use crate::i18n::{Language, Phrase};
use crate::lessons;
use crate::setup::Keyword;
use crate::ui::fields::{chosen, option};
use crate::ui::patch::{Patch, item, list, patch, shown, text};

impl App {
    pub fn view(&self) -> Patch {
        patch()
            .attr("lang", self.language().code())
            .attr("data-theme", self.theme().keyword())
            .flag("data-embed", self.context.options.embed)
            .part("title", text(self.title()))
            .part("#app", self.body())
    }

    pub(super) fn title(&self) -> String {
        let title =
            self.homework_title().unwrap_or_else(|| self.router.current().info().title.clone());
        format!("{} · Kibitz", self.language().say(title))
    }

    fn body(&self) -> Patch {
        let screen = self.router.current();
        let status = self.status();
        let outcome = status.game.and_then(|game| game.outcome);
        let period = match outcome {
            Some(Outcome::Endless { period }) => Some(period),
            _ => None,
        };
        let is_embedded = self.context.options.embed;
        let may_return = self.watching.is_some();
        // A modal dialog hides the rest of the page from screen readers, so it has its own notice.
        let has_dialog = self.has_dialog();
        let notice = |is_here: bool| self.lines(self.notice.iter().filter(|_| is_here));
        // Each tab gets an element of its own, also where two share a template.
        let contents = screen.view(&self.context).key(self.router.current_tab() as u32);
        let is_welcoming = self.is_welcoming && !is_embedded && self.offers_lessons();
        self.lesson_view()
            .flag("data-ready", true)
            .attr("data-view", screen.info().view)
            .attr("data-step", status.step.unwrap_or_else(|| self.router.game(&self.context).step))
            .attr_if("data-outcome", outcome)
            .attr_if("data-period", period)
            .var("--tempo", format!("{}ms", status.step_millis))
            .part("header", self.header())
            .part(".welcome-slot", list(is_welcoming.then(|| item("welcome"))))
            .part(
                ".full-page",
                shown(is_embedded && !may_return && !self.context.is_package)
                    .attr("href", self.full_page_address()),
            )
            .part("[data-action=return]", shown(may_return))
            .part(".problems", patch().flag("data-shown", self.has_problems()))
            .part("#alert", self.lines(self.problems.iter()))
            .part("#notice", notice(!has_dialog))
            .part(".views", list([contents]))
            .part("dialog", self.dialog_view().part(".notice", notice(has_dialog)))
    }

    /// The hooks, the bar and the notes of a lesson.
    fn lesson_view(&self) -> Patch {
        let Some(&OpenLesson { position, is_off_path, .. }) = self.lesson.as_ref() else {
            return patch().part(".lesson-slot", list([])).part(".notes-slot", list([]));
        };
        let lesson = &self.lessons[position.lesson];
        let bar = lessons::view::bar(&self.lessons, position, is_off_path, self.language());
        patch()
            .attr("data-lesson", &lesson.name)
            .attr("data-part", position.part + 1)
            .attr("data-parts", lesson.parts.len())
            .flag("data-lesson-over", position.next(&self.lessons).is_none())
            .flag("data-off-path", is_off_path)
            .part(".lesson-slot", list([bar]))
            .part(".notes-slot", list([lessons::view::notes(lesson, self.language())]))
    }

    fn header(&self) -> Patch {
        let language = self.language();
        let current = self.router.current().info();
        let current_tab = current.parent.unwrap_or(current.tab);
        let tabs = self.router.tabs().filter(|info| info.parent.is_none()).map(|info| {
            item("tab")
                .text(language.say(&info.title))
                .attr("data-value", info.tab)
                .attr_if("aria-current", (info.tab == current_tab).then_some("page"))
        });
        let languages = Language::all().map(|language| {
            option(language.code(), language.name().into()).attr("lang", language.code())
        });
        let homework = self.homework_title();
        let is_whole_page = homework.is_none();
        patch()
            .flag("data-open", self.is_menu_open)
            .part("h1 span", text(homework.map_or("Kibitz".into(), |title| language.say(title))))
            .part("nav", list(tabs.filter(|_| is_whole_page)).shown(is_whole_page))
            .part("[data-value=share]", shown(is_whole_page))
            .part("[data-action=menu]", patch().attr("aria-expanded", self.is_menu_open))
            .part("[data-value=lessons]", shown(self.offers_lessons()))
            .part("[name=lang]", list(languages).value(language.code()))
            .part("[name=theme]", chosen(self.theme()))
            .part("[data-action=full-screen]", shown(self.can_fill_screen))
    }

    fn lines<'a>(&self, phrases: impl Iterator<Item = &'a Phrase>) -> Patch {
        list(phrases.map(|phrase| item("paragraph").text(self.language().say(phrase))))
    }
}
