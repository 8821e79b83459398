//! All the state of the page.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::bench::Bench;
use super::bench::form::{Arguments, Form};
use super::checker::Checker;
use super::fields::Refusal;
use super::keyword::Keyword;
use super::lab::{Lab, Question};
use super::link::{Control, GameKind, Key, Link, Options, Setup, Theme, View, query};
use super::message::{Action, Dialog, Effect};
use super::play::printout::Printout;
use super::play::{Playback, Table};
use super::python::Sources;
use super::settings::Settings;
use super::share::Share;
use super::words::{Language, Phrase};

/// Long enough for a drag along the timeline to have moved on.
const REST_OF_PRINTOUT_MILLIS: u32 = 150;

/// What the browser tells the page when it starts.
#[derive(Default)]
pub struct Surroundings {
    /// The page's address, without Kibitz's parameters.
    pub page: String,
    /// The parameters in that address.
    pub parameters: String,
    /// The parameters that a downloaded file opens on.
    pub built_in: String,
    pub saved_settings: String,
    /// The check view's text from before a reload.
    pub kept_output: String,
    pub browser_languages: Vec<String>,
    pub programs: Sources,
    pub entropy: u64,
    pub framed: bool,
    pub can_fill_screen: bool,
}

pub struct Model {
    pub around: Surroundings,
    pub settings: Settings,
    pub options: Options,
    pub table: Table,
    /// The other game, as it was left.
    pub(super) parked: Option<Table>,
    pub playback: Option<Playback>,
    pub printout: Printout,
    pub bench: Bench,
    /// The bench's form that was opened last, its fields, and why it was refused.
    pub form: Form,
    pub arguments: Arguments,
    pub form_problem: Option<Phrase>,
    pub checker: Checker,
    pub lab: Lab,
    /// The view that has sent its game to the table.
    pub came_from: Option<View>,
    pub share: Share,
    pub dialog: Option<Dialog>,
    pub menu_open: bool,
    /// What is wrong with the link.
    pub problems: Vec<Phrase>,
    /// What is wrong with the form fields.
    pub refusals: Vec<Refusal>,
    /// A passing remark, such as "Copied".
    pub notice: Option<Phrase>,
    /// Text that the browser would not put on the clipboard.
    pub uncopied: String,
    pub(super) effects: Vec<Effect>,
    seeds: SplitMix64,
}

impl Model {
    pub fn new(around: Surroundings) -> Self {
        let mut seeds = SplitMix64::seed_from_u64(around.entropy);
        let (link, problems) = Link::parse(&around.complete(&around.parameters), fresh(&mut seeds));
        let mut model = Self {
            settings: Settings::parse(&around.saved_settings),
            checker: Checker::default(),
            lab: Lab::new(fresh(&mut seeds)),
            came_from: None,
            around,
            options: Options::default(),
            table: Table::new(Link::parse("", 0).0.setup),
            parked: None,
            playback: None,
            printout: Printout::default(),
            bench: Bench::new(fresh(&mut seeds), Language::default()),
            form: Form::MakeCard,
            arguments: Arguments::default(),
            form_problem: None,
            share: Share::default(),
            dialog: None,
            menu_open: false,
            problems,
            refusals: Vec::new(),
            notice: None,
            uncopied: String::new(),
            effects: Vec::new(),
            seeds,
        };
        model.adopt(link);
        model.parked = None;
        if !model.around.kept_output.is_empty() {
            model.checker.receive(&std::mem::take(&mut model.around.kept_output));
        }
        model.refresh_panels();
        model
    }

    /// The link that brings back what is on the page.
    pub fn link(&self) -> Link {
        let mut link = Link { options: self.options.clone(), ..Link::bare(GameKind::War, 0) };
        match self.options.view {
            View::Play => (link.setup, link.step) = (self.table.setup.clone(), self.table.step()),
            View::Deck => {
                link.setup.seed = self.bench.seed;
                (link.calls, link.follow) = (self.bench.calls(), self.bench.follow);
            }
            View::Check => {}
            View::Lab => link = Link { options: link.options, ..self.lab.question.link() },
        }
        link
    }

    /// The game and the rules that the fields of the open view are about.
    pub fn setup(&self) -> &Setup {
        if self.options.view == View::Lab { &self.lab.question.setup } else { &self.table.setup }
    }

    /// The link from another view to a game on the table.
    pub fn table_link(&self, setup: Setup, step: u32) -> Link {
        let options = Options { view: View::Play, code: false, ..self.options.clone() };
        Link { setup, step, options, ..Link::bare(GameKind::War, 0) }
    }

    /// Shows what a link describes. The other views stay as they were left.
    pub(super) fn adopt(&mut self, link: Link) {
        (self.options, self.came_from) = (link.options.clone(), None);
        self.stop_playing();
        match self.options.view {
            View::Play => {
                self.set_table(link.setup);
                self.jump(link.step);
            }
            View::Deck => {
                self.bench =
                    Bench::replay(link.setup.seed, &link.calls, link.follow, self.language())
            }
            View::Check => {}
            View::Lab => {
                self.lab.see(&self.table.setup);
                let question = Question::of(link);
                if self.lab.running().is_some_and(|run| run.question != question) {
                    self.stop();
                }
                self.lab.ask(question);
            }
        }
    }

    pub(super) fn stop_playing(&mut self) {
        (self.playback, self.bench.is_playing) = (None, false);
    }

    pub fn language(&self) -> Language {
        let browsers =
            || self.around.browser_languages.iter().find_map(|tag| Language::from_tag(tag));
        self.options.language.or(self.settings.language).or_else(browsers).unwrap_or_default()
    }

    pub fn theme(&self) -> Theme {
        self.options.theme.or(self.settings.theme).unwrap_or(Theme::System)
    }

    /// How long the step on the table has for its motion.
    pub fn step_millis(&self) -> u32 {
        let speed = self.options.speed;
        if self.options.view == View::Deck {
            // A shuffle has 52 swaps to get through.
            return speed.step_millis() * 3 / 5;
        }
        self.playback.map_or(speed.step_millis(), |playback| playback.step_millis(speed))
    }

    /// Whether the link leaves this action to the user.
    pub fn offers(&self, action: Action) -> bool {
        match action {
            Action::Deal => self.options.shows(Control::Deal),
            Action::End | Action::Skip => self.options.shows(Control::End),
            _ => true,
        }
    }

    pub fn is_playing_view(&self) -> bool {
        self.options.view == View::Play
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        loop {
            let seed = fresh(&mut self.seeds);
            if seed != self.table.setup.seed {
                return seed;
            }
        }
    }

    pub(super) fn refresh_panels(&mut self) {
        let language = self.language();
        if self.bench.language != language {
            let Bench { seed, follow, selected, .. } = self.bench;
            self.bench = Bench::replay(seed, &self.bench.calls(), follow, language);
            self.bench.selected = selected;
        }
        if self.options.output {
            self.printout.refresh(&self.table, self.options.method, language);
            if self.printout.is_glimpse && self.playback.is_none() {
                self.effects.push(Effect::Wake(REST_OF_PRINTOUT_MILLIS));
            }
        }
    }
}

/// At most six digits, to be read off a projector.
fn fresh(seeds: &mut SplitMix64) -> u64 {
    seeds.random_range(0..1_000_000u32).into()
}

impl Surroundings {
    /// An address that names a game or a view is complete. Any other adds to the built-in
    /// parameters, and if it names a deal, that takes the place of theirs.
    pub(super) fn complete(&self, parameters: &str) -> String {
        let is_in = |word: &str, keys: &[Key]| {
            Key::from_keyword(word).is_some_and(|key| keys.contains(&key))
        };
        let names = |keys: &[Key]| query::pairs(parameters).any(|(word, _)| is_in(&word, keys));
        if self.built_in.is_empty() || names(&[Key::Game, Key::View]) {
            return parameters.into();
        }
        let replaced: &[Key] =
            if names(&[Key::Seed, Key::Hands, Key::Deck]) { &[Key::Hands, Key::Step] } else { &[] };
        let is_kept = |pair: &&str| !query::pairs(pair).any(|(word, _)| is_in(&word, replaced));
        self.built_in.split('&').filter(is_kept).chain([parameters]).collect::<Vec<_>>().join("&")
    }
}
