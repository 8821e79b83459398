//! Going to another screen, by a tab or by a link.

use itertools::Itertools;

use super::App;
use crate::lessons::LessonPosition;
use crate::setup::{LinkReader, Query};
use crate::ui::{Effect, Options, Signal};

/// Where a link leads, before anything has changed.
struct Destination {
    text: String,
    fresh_seed: u64,
    tab: usize,
    options: Options,
    lesson: Option<LessonPosition>,
    names_its_game: bool,
}

/// These keys say which game to show. If one of them has a bad value, the page keeps its current game.
const KEYS_OF_THE_GAME: [&str; 8] =
    ["view", "game", "seed", "hands", "deck", "calls", "program", "lesson"];

/// Another screen's game is on the table, for as long as the user looks at it.
pub struct Watching {
    pub came_from: usize,
    pub table_before: usize,
    pub watched: Query,
    /// The link to the game that was on the table, and comes back afterwards.
    pub own_game: Query,
}

impl App {
    pub(super) fn open_first_address(&mut self, address: &str, is_reload: bool) {
        self.context.page_address = self.without_own_parameters(address);
        if !(is_reload && self.restore_after_reload(address)) {
            self.open_first_link(self.with_built_in_link(address));
        }
    }

    /// The page shows nothing yet, so it uses all valid parameters of the link and ignores the others.
    pub(super) fn open_first_link(&mut self, text: String) {
        let destination = self.read_link(text);
        self.arrive(destination);
    }

    /// Opens the link of a lesson, but shows `screen` in place of the lesson's own.
    pub(super) fn open_lesson_link_on(&mut self, text: String, screen: &Query) {
        let destination = self.read_link(text);
        let Some(position) = destination.lesson else { return self.arrive(destination) };
        self.context.options = destination.options;
        self.open_lesson_off_path(position, screen);
    }

    /// Uses all valid parameters of the address, as a reload would.
    pub(super) fn follow_address(&mut self, address: &str) {
        let destination = self.read_link(self.with_built_in_link(address));
        if destination.names_its_game {
            self.leave_screen();
            self.arrive(destination);
        }
    }

    /// A host's link with any bad value leaves the page as it is.
    pub(super) fn load_link(&mut self, text: String) {
        let destination = self.read_link(text);
        if !self.has_problems() {
            self.leave_screen();
            self.arrive(destination);
        }
    }

    /// Follows a link that a screen has made. In a lesson that is a step off its path.
    fn follow_link(&mut self, text: String) {
        let destination = self.read_link(text);
        if !self.has_problems() {
            self.leave_screen();
            self.go_to(destination);
        }
    }

    /// Shows a lesson's link. With `starts_afresh` the screen is reset first.
    pub(super) fn open_in_lesson(&mut self, link: &Query, starts_afresh: bool) {
        let problems = std::mem::take(&mut self.problems);
        let mut destination = self.read_link(link.to_string());
        self.problems.extend(problems);
        destination.options = self.context.options.with_panels_of(&destination.options);
        if starts_afresh {
            self.router.screen(destination.tab).reset(&mut self.context);
        }
        self.go_to(destination);
    }

    /// An address decides whether the page is in a lesson.
    fn arrive(&mut self, destination: Destination) {
        let Some(position) = destination.lesson else {
            self.leave_lesson();
            return self.go_to(destination);
        };
        self.context.options = destination.options.with_panels_of(&self.context.options);
        self.choose_language();
        self.open_lesson(position);
    }

    /// Puts a game on its table, and keeps the options and the names of the players there.
    pub(super) fn open_game(&mut self, link: &str) {
        let tab = self.router.read_tab(&mut LinkReader::new(link, 0));
        let old = self.router.screen(tab).link();
        let kept = self.context.options.link().with_some("names", old.get("names"));
        self.follow_link(format!("{link}&{kept}"));
        self.effect(Effect::PushHistory);
    }

    pub(super) fn open(&mut self, link: Query) {
        self.follow_link(link.then(self.context.options.link()).to_string());
        self.effect(Effect::PushHistory);
    }

    /// Puts a game that the screen speaks of on the table.
    pub(super) fn watch(&mut self, link: &str) {
        let came_from = self.router.current_tab();
        let table_before = self.router.table_tab();
        let table = self.router.read_tab(&mut LinkReader::new(link, 0));
        let own_game = self.router.screen(table).link();
        self.follow_link(link.into());
        let watched = self.router.game(&self.context).setup;
        self.watching = Some(Watching { came_from, table_before, watched, own_game });
        self.effect(Effect::PushHistory);
    }

    pub(super) fn show_tab(&mut self, tab: usize) {
        self.leave_screen();
        self.router.show(tab, &self.context);
        self.signal(tab, Signal::Entered { table_setup: self.router.game(&self.context).setup });
        self.signal(tab, Signal::Shown);
        self.effect(Effect::PushHistory);
    }

    pub(super) fn leave_screen(&mut self) {
        self.pause();
        self.close_dialog();
        self.stop_watching();
        let table_setup = self.router.game(&self.context).setup;
        self.signal(self.router.current_tab(), Signal::Left { table_setup });
    }

    /// Puts the user's earlier game back on the table, unless they have dealt again or changed the rules.
    fn stop_watching(&mut self) {
        let Some(watching) = self.watching.take() else { return };
        if self.router.game(&self.context).setup == watching.watched {
            let mut link = LinkReader::new(&watching.own_game.to_string(), 0);
            let table = self.router.table_tab();
            self.router.screen(table).open_link(&mut link, &mut self.context);
            self.router.set_table_tab(watching.table_before);
        }
    }

    /// Shows the link's problems, and changes nothing else.
    fn read_link(&mut self, text: String) -> Destination {
        let fresh_seed = self.context.fresh_seed();
        let mut link = LinkReader::new(&text, fresh_seed);
        let tab = self.router.read_tab(&mut link);
        self.router.check_link(tab, &mut link);
        let options = Options::read(&mut link);
        let lesson = LessonPosition::read(&mut link, &self.lessons);
        let names_its_game = !KEYS_OF_THE_GAME.iter().any(|key| link.has_refused(key));
        self.problems = link.problems;
        Destination { text, fresh_seed, tab, options, lesson, names_its_game }
    }

    fn go_to(&mut self, Destination { text, fresh_seed, tab, options, .. }: Destination) {
        self.context.options = options;
        self.choose_language();
        self.router.show(tab, &self.context);
        let mut link = LinkReader::new(&text, fresh_seed);
        self.router.screen(tab).open_link(&mut link, &mut self.context);
        self.signal(tab, Signal::Shown);
    }

    /// An address that names a game or a view is complete. Any other adds to the parameters of a
    /// downloaded file, and if it names a deal, that takes the place of theirs.
    fn with_built_in_link(&self, address: &str) -> String {
        let text = Query::text_in(address);
        let given = Query::parse(&text);
        if self.built_in_link.is_empty() || given.has_any(&["game", "view", "lesson"]) {
            return text;
        }
        let names_a_deal = given.has_any(&["seed", "hands", "deck"]);
        let replaced: &[&str] =
            if names_a_deal { &["hands", "step", "lesson", "picks"] } else { &[] };
        format!("{}&{text}", Query::parse(&self.built_in_link).without(replaced))
    }

    /// Removes Kibitz's keys from the query string, since the fragment holds them. Other keys belong to the site,
    /// and stay exactly as they are.
    fn without_own_parameters(&self, address: &str) -> String {
        let own_keys = self.router.link_keys();
        let is_foreign = |pair: &&str| !pair.is_empty() && !Query::parse(pair).has_any(&own_keys);

        let (before_fragment, _) = address.split_once('#').unwrap_or((address, ""));
        let (path, query) = before_fragment.split_once('?').unwrap_or((before_fragment, ""));
        let foreign = query.split('&').filter(is_foreign).join("&");
        if foreign.is_empty() { path.into() } else { format!("{path}?{foreign}") }
    }
}
