//! All the state of the page.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::fields::Refusal;
use super::keyword::Keyword;
use super::link::{Control, Key, Link, Options, Theme, View, query};
use super::message::{Action, Dialog, Effect};
use super::play::printout::Printout;
use super::play::{Playback, Table};
use super::settings::Settings;
use super::share::Share;
use super::words::{Language, Phrase};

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
    pub browser_languages: Vec<String>,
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
    seeds: Pcg64Mcg,
}

impl Model {
    pub fn new(around: Surroundings) -> Self {
        let mut seeds = Pcg64Mcg::seed_from_u64(around.entropy);
        let (link, problems) = Link::parse(&around.complete(&around.parameters), fresh(&mut seeds));
        let mut model = Self {
            settings: Settings::parse(&around.saved_settings),
            around,
            options: link.options,
            table: Table::new(link.setup),
            parked: None,
            playback: None,
            printout: Printout::default(),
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
        model.table.seek(link.step);
        model.refresh_panels();
        model
    }

    /// The link that brings back what is on the page.
    pub fn link(&self) -> Link {
        Link {
            setup: self.table.setup.clone(),
            step: self.table.step(),
            options: self.options.clone(),
        }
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
        if self.options.output {
            let language = self.language();
            self.printout.refresh(&self.table, self.options.method, language);
        }
    }
}

/// At most six digits, to be read off a projector.
fn fresh(seeds: &mut Pcg64Mcg) -> u64 {
    seeds.random_range(0..1_000_000u32).into()
}

impl Surroundings {
    /// An address that names a game is complete; any other adds to the built-in parameters.
    pub(super) fn complete(&self, parameters: &str) -> String {
        let names_game =
            query::pairs(parameters).any(|(key, _)| Key::from_keyword(&key) == Some(Key::Game));
        if names_game || self.built_in.is_empty() {
            parameters.into()
        } else {
            format!("{}&{parameters}", self.built_in)
        }
    }
}
