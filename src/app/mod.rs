//! The page around the screens: routing, the header, sharing, settings and the host of a frame.
//!
//! It knows no browser. A [`Message`] changes the [`App`] and gives [`PageEffect`]s, and
//! [`App::view`] says what to show.

mod dialogs;
mod homework;
pub mod host;
pub mod keys;
mod lesson;
mod message;
mod navigation;
mod reload;
mod router;
mod settings;
mod share;
#[cfg(test)]
mod tests;
mod update;
mod view;

use std::collections::BTreeMap;

use itertools::Itertools;
pub use message::{Message, PageEffect, Unhandled};

use self::lesson::OpenLesson;
use self::message::PageDialog;
use self::navigation::Watching;
use self::router::Router;
use self::settings::Settings;
use self::share::Share;
use crate::homework::SiteRecord;
use crate::i18n::{Language, Phrase, t};
use crate::lessons::{self, Lesson};
use crate::listings::Programs;
use crate::setup::Query;
use crate::ui::{self, Assets, Context, Status, Theme};

const ASSETS: Assets =
    Assets { markup: &[include_str!("dialogs.html")], styles: &[include_str!("dialog.css")] };

const VISITED_KEY: &str = "kibitz-visited";

/// What the browser tells the page when it starts.
#[derive(Default)]
pub struct Environment {
    /// The whole address of the page.
    pub address: String,
    /// The parameters that a downloaded file opens on.
    pub built_in_link: String,
    /// The exercise of a homework file, as JSON.
    pub built_in_exercise: String,
    pub saved_settings: String,
    pub kept_in_tab: BTreeMap<String, String>,
    pub kept: BTreeMap<String, String>,
    /// The browser had refused to store something before a reload.
    pub cannot_keep: bool,
    pub browser_languages: Vec<String>,
    pub programs: Programs,
    /// The name and the text of each `.lesson` file.
    pub lessons: Vec<(String, String)>,
    pub has_python: bool,
    /// The page is a SCORM package.
    pub is_package: bool,
    /// A package that has found no course site has none.
    pub site_record: Option<SiteRecord>,
    pub entropy: u64,
    pub is_reload: bool,
    pub is_framed: bool,
    /// The frame has no origin of its own, so the host probably blocks its downloads.
    pub is_sandboxed: bool,
    pub can_fill_screen: bool,
}

pub struct App {
    context: Context,
    router: Router,
    settings: Settings,
    browser_language: Option<Language>,
    built_in_link: String,
    is_framed: bool,
    is_sandboxed: bool,
    can_fill_screen: bool,
    has_python: bool,
    first_address: String,
    /// The host is a slide deck, which wants the clicker back.
    is_in_slides: bool,
    /// The user has pressed, typed or clicked something.
    is_in_use: bool,
    watching: Option<Watching>,
    lessons: Vec<Lesson>,
    lesson: Option<OpenLesson>,
    /// This is a first visit, and its line has not been closed.
    is_welcoming: bool,
    /// The tabs that are waiting for the timer, and for a run's figures.
    timer_owner: usize,
    run_owner: usize,
    share: Share,
    dialog: Option<PageDialog>,
    is_menu_open: bool,
    /// The errors above the screen, such as what is wrong with the link.
    problems: Vec<Phrase>,
    /// A passing remark, such as "Copied".
    notice: Option<Phrase>,
    effects: Vec<PageEffect>,
}

impl App {
    /// The page as its address describes it, and the effects of having started.
    pub fn start(environment: Environment) -> (Self, Vec<PageEffect>) {
        let mut context = Context::new(String::new(), environment.programs, environment.entropy);
        context.kept_in_tab = environment.kept_in_tab;
        context.kept = environment.kept;
        context.cannot_keep = environment.cannot_keep;
        context.built_in_exercise = environment.built_in_exercise;
        context.is_package = environment.is_package;
        context.site_record = environment.site_record;
        let mut app = Self {
            router: Router::new(&mut context),
            context,
            settings: Settings::parse(&environment.saved_settings),
            browser_language: environment
                .browser_languages
                .iter()
                .find_map(|tag| Language::from_tag(tag)),
            built_in_link: environment.built_in_link,
            is_framed: environment.is_framed,
            is_sandboxed: environment.is_sandboxed,
            can_fill_screen: environment.can_fill_screen,
            has_python: environment.has_python,
            first_address: environment.address.clone(),
            is_in_slides: false,
            is_in_use: false,
            watching: None,
            lessons: Vec::new(),
            lesson: None,
            is_welcoming: false,
            timer_owner: 0,
            run_owner: 0,
            share: Share { salt: environment.entropy, ..Share::default() },
            dialog: None,
            is_menu_open: false,
            problems: Vec::new(),
            notice: None,
            effects: Vec::new(),
        };
        let broken_lessons = app.read_lessons(&environment.lessons);
        app.open_first_address(&environment.address, environment.is_reload);
        app.problems.extend(broken_lessons);
        app.welcome(environment.saved_settings.is_empty());
        app.report_ready();
        let effects = app.prepare_to_draw();
        (app, effects)
    }

    /// All the templates and styles, in the order in which the styles override each other.
    pub fn assets(&self) -> Vec<Assets> {
        let of_screens = self.router.tabs().flat_map(|info| info.assets).copied();
        // The tables of all games share the play screen's.
        [ui::ASSETS, ASSETS]
            .into_iter()
            .chain(of_screens.unique_by(|assets| assets.markup))
            .chain([lessons::ASSETS])
            .collect()
    }

    /// The parameters that bring back what is on the page.
    pub fn link(&self) -> Query {
        let options = &self.context.options;
        self.lesson_link(options).unwrap_or_else(|| self.router.link().then(options.link()))
    }

    /// The address that describes what is on the page.
    pub fn address(&self) -> String {
        self.context.address(&self.link())
    }

    pub fn has_problems(&self) -> bool {
        !self.problems.is_empty()
    }

    pub fn language(&self) -> Language {
        self.context.language
    }

    pub fn status(&self) -> Status {
        self.router.current().status(&self.context)
    }

    /// Whether the figures of a run are seen as they come.
    pub fn shows_run(&self) -> bool {
        self.run_owner == self.router.current_tab()
    }

    /// Gives a message for each file that cannot be read.
    fn read_lessons(&mut self, files: &[(String, String)]) -> Vec<Phrase> {
        let has_program = self.has_python && !self.context.programs.is_empty();
        let read = files.iter().map(|(name, text)| {
            Lesson::parse(name, text, has_program)
                .map_err(|line| t!(BrokenLesson, name = name, line = line))
        });
        let problems;
        (self.lessons, problems) = read.partition_result();
        problems
    }

    fn welcome(&mut self, has_no_settings: bool) {
        // A homework has no lessons to offer, and its student has come for the task.
        let is_page = !self.is_framed && !self.context.options.embed && self.offers_lessons();
        if is_page && has_no_settings && !self.context.kept.contains_key(VISITED_KEY) {
            self.is_welcoming = self.lesson.is_none();
            self.context.keep(VISITED_KEY, Some("1".into()));
            self.collect_from(self.router.current_tab());
        }
    }

    /// The lessons show the programs, so they are not offered where those are hidden.
    fn offers_lessons(&self) -> bool {
        !self.lessons.is_empty()
            && self.context.offers_listings()
            && self.homework_title().is_none()
    }

    fn theme(&self) -> Theme {
        self.context.options.theme.or(self.settings.theme).unwrap_or(Theme::System)
    }

    fn choose_language(&mut self) {
        let chosen = self.context.options.language.or(self.settings.language);
        self.context.language = chosen.or(self.browser_language).unwrap_or_default();
    }
}
