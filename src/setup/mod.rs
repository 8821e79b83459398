//! Everything that decides which game is played, and its text in links and form fields.

mod hands;
mod keyword;
mod link_reader;
mod names;
mod old_maid;
mod program;
mod query;
mod war;

pub use keyword::{Keyword, find_word, flag, one_of, parse_flag};
pub use link_reader::{LAST_STEP, LinkReader, MAX_LINK_BYTES, parse_seed, parse_step};
pub use names::tidy_name;
pub use old_maid::{OldMaidParameter, OldMaidSetup};
pub use program::{MAX_PROGRAM_BYTES, decode_program, encode_program, program_link};
pub use query::Query;
pub use war::{WarParameter, WarSetup, hands_text};

use crate::i18n::Phrase;

/// The choices of one game. A link and a form field set them through the same parameters.
pub trait Setup: Clone + PartialEq + 'static {
    /// In the order of reading and writing: a parameter comes after those that it depends on.
    type Parameter: Keyword;

    /// The value of `game` in a link.
    const GAME: &'static str;

    fn new(seed: u64) -> Self;

    /// Changes nothing if the text is bad, and says what is allowed.
    fn set(&mut self, parameter: Self::Parameter, text: &str) -> Result<(), Phrase>;

    /// The text that `set` takes for the present value.
    fn get(&self, parameter: Self::Parameter) -> String;

    fn seed(&self) -> u64;

    /// The same game and players, dealt from this seed.
    fn dealt_from(&self, seed: u64) -> Self;

    /// One for each player.
    fn names(&self) -> &[String];

    /// The same game for players with the usual names, or with numbers where there are none.
    fn anonymous(&self) -> Self;

    /// Whether a link has to name the parameter.
    fn is_written(&self, parameter: Self::Parameter) -> bool {
        parameter.keyword() == "seed" || self.get(parameter) != Self::new(0).get(parameter)
    }

    fn read(link: &mut LinkReader) -> Self {
        read_parameters(link)
    }

    fn link(&self) -> Query {
        let written = Self::Parameter::ALL.iter().filter(|&&one| self.is_written(one));
        written.fold(Query::new().with("game", Self::GAME), |query, &parameter| {
            query.with(parameter.keyword(), self.get(parameter))
        })
    }
}

fn read_parameters<S: Setup>(link: &mut LinkReader) -> S {
    let mut setup = S::new(link.fresh_seed());
    for &parameter in S::Parameter::ALL {
        link.read(parameter.keyword(), |text| setup.set(parameter, text));
    }
    setup
}
