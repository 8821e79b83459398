//! The setup of a game of War.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::names::parse_names;
use super::{Keyword, LinkReader, Setup, hands, parse_seed, read_parameters};
use crate::cards::Rank;
use crate::games::war::{Hands, MAX_CARDS, Pack, PackError, Rules};
use crate::i18n::{Phrase, t};

#[derive(Clone, Debug, PartialEq)]
pub struct WarSetup {
    pub seed: u64,
    pub names: [String; 2],
    /// Given hands, which win over the pack.
    pub hands: Option<Hands>,
    /// The given hands were typed with J, Q, K or A, and are shown so whatever the pack.
    has_letters: bool,
    pub pack: Pack,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum WarParameter {
    Seed,
    Names,
    Hands,
    Deck,
    Tie,
    Down,
    Pickup,
    Short,
}

impl WarSetup {
    pub const USUAL_NAMES: [&str; 2] = ["Peter", "Pavel"];

    /// Given hands have the seed 0, which a link leaves out.
    pub fn with_hands(&self, hands: Hands) -> Self {
        Self { seed: 0, hands: Some(hands), has_letters: false, ..self.clone() }
    }

    /// Whether the values 11 to 14 stand for jack, queen, king and ace.
    fn has_faces(&self) -> bool {
        let mut given = self.hands.iter().flatten().flatten();
        (self.has_letters || self.pack == Pack::STANDARD)
            && given.all(|value| Pack::STANDARD.ranks().contains(value))
    }

    /// The rank that a value stands for, in a game with faces.
    pub fn rank(&self, value: u8) -> Option<Rank> {
        let rank = if value == hands::HIGH_ACE { Some(Rank::ACE) } else { Rank::new(value) };
        rank.filter(|_| self.has_faces())
    }

    /// A card as it has to be typed to give these hands again.
    pub fn typed_card(&self, value: u8) -> String {
        let letter = self.rank(value).filter(|_| self.has_letters && self.pack != Pack::STANDARD);
        letter.map_or(value.to_string(), |rank| rank.to_string())
    }
}

impl Setup for WarSetup {
    type Parameter = WarParameter;

    const GAME: &'static str = "war";

    fn new(seed: u64) -> Self {
        let names = Self::USUAL_NAMES.map(String::from);
        Self {
            seed,
            names,
            hands: None,
            has_letters: false,
            pack: Pack::CLASSROOM,
            rules: Rules::CLASSROOM,
        }
    }

    fn set(&mut self, parameter: WarParameter, text: &str) -> Result<(), Phrase> {
        match parameter {
            WarParameter::Seed => self.seed = parse_seed(text)?,
            WarParameter::Names => {
                self.names = parse_names(text)?.try_into().map_err(|_| t!(TwoNames))?;
            }
            WarParameter::Hands => {
                let typed = hands::parse(text, &self.names)?;
                self.hands = Some(typed.hands);
                self.has_letters = typed.has_letters;
            }
            WarParameter::Deck => self.pack = text.parse().map_err(pack_problem)?,
            WarParameter::Tie => self.rules.tie = Keyword::parse(text)?,
            WarParameter::Down => self.rules.down = Keyword::parse(text)?,
            WarParameter::Pickup => self.rules.pickup = Keyword::parse(text)?,
            WarParameter::Short => self.rules.short = Keyword::parse(text)?,
        }
        Ok(())
    }

    fn get(&self, parameter: WarParameter) -> String {
        match parameter {
            WarParameter::Seed => self.seed.to_string(),
            WarParameter::Names => self.names.join(","),
            WarParameter::Hands => {
                let typed =
                    |hand: &Vec<u8>| hand.iter().map(|&value| self.typed_card(value)).join(",");
                self.hands.iter().flatten().map(typed).join("/")
            }
            WarParameter::Deck => self.pack.to_string(),
            WarParameter::Tie => self.rules.tie.keyword().into(),
            WarParameter::Down => self.rules.down.keyword().into(),
            WarParameter::Pickup => self.rules.pickup.keyword().into(),
            WarParameter::Short => self.rules.short.keyword().into(),
        }
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn dealt_from(&self, seed: u64) -> Self {
        Self { seed, hands: None, has_letters: false, ..self.clone() }
    }

    fn names(&self) -> &[String] {
        &self.names
    }

    fn anonymous(&self) -> Self {
        Self { names: Self::USUAL_NAMES.map(String::from), ..self.clone() }
    }

    fn is_written(&self, parameter: WarParameter) -> bool {
        let is_dealt = parameter == WarParameter::Seed && self.hands.is_none();
        is_dealt || self.get(parameter) != Self::new(0).get(parameter)
    }

    fn read(link: &mut LinkReader) -> Self {
        let mut setup: Self = read_parameters(link);
        if setup.hands.is_some() && !link.gave("seed") {
            setup.seed = 0;
        }
        setup
    }
}

/// As the value of `hands` in a link.
pub fn hands_text(hands: &Hands) -> String {
    hands.iter().map(|hand| hand.iter().join(",")).join("/")
}

fn pack_problem(error: PackError) -> Phrase {
    match error {
        PackError::Size => t!(DeckSize, n = MAX_CARDS),
        PackError::Form => t!(DeckForm),
    }
}
