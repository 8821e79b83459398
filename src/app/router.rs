//! The list of screens, and which of them is shown.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::lessons::LessonPosition;
use crate::screens::check::CheckScreen;
use crate::screens::deck::DeckScreen;
use crate::screens::lab::LabScreen;
use crate::screens::play::PlayScreen;
use crate::screens::play::old_maid::OldMaidGame;
use crate::screens::play::war::WarGame;
use crate::screens::program::{AbsentScreen, ProgramScreen};
use crate::setup::{LinkReader, Query, find_word};
use crate::ui::patch::Patch;
use crate::ui::{
    Context, Dialog, GameStatus, Homework, Input, Key, Options, Screen, ScreenInfo, Signal, Status,
};

type Constructor = fn(&mut Context) -> Box<dyn Route>;

/// The tabs in their order. The first is the default, and has to be a game's table.
const SCREENS: &[Constructor] = &[
    route::<PlayScreen<WarGame>>,
    route::<PlayScreen<OldMaidGame>>,
    route::<DeckScreen>,
    if cfg!(feature = "python") { route::<ProgramScreen> } else { route::<AbsentScreen> },
    route::<CheckScreen>,
    route::<LabScreen>,
];

/// A [`Screen`] without its own types, so that all screens fit in one list.
pub trait Route {
    fn info(&self) -> &'static ScreenInfo;
    /// Reads the link only for its problems.
    fn check_link(&self, link: &mut LinkReader);
    fn open_link(&mut self, link: &mut LinkReader, context: &mut Context);
    fn reset(&mut self, context: &mut Context);
    fn link(&self) -> Query;
    fn shared_link(&self) -> Query;
    fn homework(&self, context: &Context) -> Option<Homework>;
    /// Says whether the screen knows the input.
    fn input(&mut self, input: &Input, context: &mut Context) -> bool;
    /// Says whether the screen has taken the key.
    fn key(&mut self, key: Key, context: &mut Context) -> bool;
    fn signal(&mut self, signal: Signal, context: &mut Context);
    fn view(&self, context: &Context) -> Patch;
    fn dialog(&self, context: &Context) -> Option<Dialog>;
    fn status(&self, context: &Context) -> Status;
}

fn route<S: Screen>(context: &mut Context) -> Box<dyn Route> {
    Box::new(S::new(context))
}

impl<S: Screen> Route for S {
    fn info(&self) -> &'static ScreenInfo {
        const { &S::INFO }
    }

    fn check_link(&self, link: &mut LinkReader) {
        S::read_link(link);
    }

    fn open_link(&mut self, link: &mut LinkReader, context: &mut Context) {
        self.open(S::read_link(link), context);
    }

    fn reset(&mut self, context: &mut Context) {
        Screen::reset(self, context);
    }

    fn link(&self) -> Query {
        Screen::link(self)
    }

    fn shared_link(&self) -> Query {
        Screen::shared_link(self)
    }

    fn homework(&self, context: &Context) -> Option<Homework> {
        Screen::homework(self, context)
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        S::parse(input).map(|message| self.update(message, context)).is_some()
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        self.on_key(key, context).map(|message| self.update(message, context)).is_some()
    }

    fn signal(&mut self, signal: Signal, context: &mut Context) {
        Screen::signal(self, signal, context);
    }

    fn view(&self, context: &Context) -> Patch {
        Screen::view(self, context)
    }

    fn dialog(&self, context: &Context) -> Option<Dialog> {
        Screen::dialog(self, context)
    }

    fn status(&self, context: &Context) -> Status {
        Screen::status(self, context)
    }
}

/// Every screen stays as it was left. A tab is a place in the list.
pub struct Router {
    screens: Vec<Box<dyn Route>>,
    current: usize,
    /// The game's table that was shown last.
    table_tab: usize,
    visited: BTreeSet<usize>,
}

impl Router {
    pub fn new(context: &mut Context) -> Self {
        Self {
            screens: SCREENS.iter().map(|new| new(context)).collect(),
            current: 0,
            table_tab: 0,
            visited: BTreeSet::new(),
        }
    }

    pub fn tabs(&self) -> impl Iterator<Item = &'static ScreenInfo> {
        self.screens.iter().map(|screen| screen.info())
    }

    pub fn tab_named(&self, name: &str) -> Option<usize> {
        self.tabs().position(|info| info.tab == name)
    }

    pub fn name_of(&self, tab: usize) -> &'static str {
        self.screens[tab].info().tab
    }

    pub fn current_tab(&self) -> usize {
        self.current
    }

    pub fn table_tab(&self) -> usize {
        self.table_tab
    }

    /// Takes a tab that [`Self::table_tab`] has given.
    pub fn set_table_tab(&mut self, tab: usize) {
        if self.screens[tab].info().view == self.screens[0].info().view {
            self.table_tab = tab;
        }
    }

    pub fn visited_tabs(&self) -> BTreeSet<usize> {
        self.visited.clone()
    }

    pub fn current(&self) -> &dyn Route {
        &*self.screens[self.current]
    }

    pub fn screen(&mut self, tab: usize) -> &mut dyn Route {
        &mut *self.screens[tab]
    }

    pub fn show(&mut self, tab: usize, context: &Context) {
        self.current = tab;
        self.visited.insert(tab);
        if self.current().status(context).game.is_some() {
            self.table_tab = tab;
        }
    }

    /// The game on the table, whichever screen is shown.
    pub fn game(&self, context: &Context) -> GameStatus {
        self.screens[self.table_tab]
            .status(context)
            .game
            .expect("the first screen is a game's table")
    }

    /// The parameters of the screen that is shown.
    pub fn link(&self) -> Query {
        self.view_link().then(self.current().link())
    }

    pub fn shared_link(&self) -> Query {
        self.view_link().then(self.current().shared_link())
    }

    pub fn view_link(&self) -> Query {
        let view = self.current().info().view;
        let is_default = view == self.screens[0].info().view;
        Query::new().with_some("view", (!is_default).then_some(view))
    }

    /// The tab that a link leads to: by its `view`, and by its `game` where tabs share a view.
    pub fn read_tab(&self, link: &mut LinkReader) -> usize {
        let views = self.tabs().map(|info| info.view).unique().collect_vec();
        let view = views[choose(link, "view", &views)];
        let tabs = self.tabs().positions(|info| info.view == view).collect_vec();
        if let [only] = tabs[..] {
            return only;
        }
        let games = tabs.iter().map(|&tab| self.screens[tab].info().tab).collect_vec();
        tabs[choose(link, "game", &games)]
    }

    /// Reads all the screens' keys for their problems. A key that several screens have is read as
    /// `tab` reads it, or else as the table of the link's `game` does.
    pub fn check_link(&self, tab: usize, link: &mut LinkReader) {
        let tabs = self.tabs().map(|info| info.tab).collect_vec();
        let game = link.peek("game").and_then(|game| find_word(game, &tabs).ok());
        for tab in [tab].into_iter().chain(game).chain(0..tabs.len()) {
            self.screens[tab].check_link(link);
        }
    }

    /// Every key that Kibitz reads from a link, found by letting all of it read an empty one.
    pub fn link_keys(&self) -> Vec<&'static str> {
        let mut link = LinkReader::new("", 0);
        self.check_link(self.read_tab(&mut link), &mut link);
        Options::read(&mut link);
        LessonPosition::read(&mut link, &[]);
        link.asked_keys().into()
    }
}

/// The place of the word that the link has for a key; the first by default.
fn choose(link: &mut LinkReader, key: &'static str, words: &[&str]) -> usize {
    link.read(key, |text| find_word(text, words)).unwrap_or(0)
}
