//! The games that the lab can play, and all that differs between them here.

use crate::games::war::{Pickup, Short, Tie};
use crate::i18n::{Language, Phrase, t};
use crate::setup::{LinkReader, OldMaidSetup, Query, Setup, WarSetup, find_word};
use crate::simulation::{RecordedDeal, Subject};

#[derive(Clone, Debug, PartialEq)]
pub enum LabGame {
    War(WarSetup),
    OldMaid(OldMaidSetup),
}

/// How the figures of a game are worded.
pub struct Wording {
    /// What a seat's count is of, as in `data-stat`.
    pub seat_stat: &'static str,
    pub seat_label: fn(&str) -> Phrase,
    /// From the seat with the highest count, the seat with the lowest, and the difference.
    pub seats_differ: fn(&str, &str, u32) -> Phrase,
    pub median: fn(u32) -> Phrase,
    pub lengths_title: Phrase,
    pub length_unit: Phrase,
    /// A game for two that one wins, which may also be drawn or never end.
    pub is_duel: bool,
}

static WAR: Wording = Wording {
    seat_stat: "wins",
    seat_label: |name| t!(SeatWins, name = name),
    seats_differ: |name, other, by| t!(WinsMore, name = name, other = other, n = by),
    median: |turns| t!(HalfTakeTurns, n = turns),
    lengths_title: t!(TurnsOfGame),
    length_unit: t!(ColumnTurns),
    is_duel: true,
};

static OLD_MAID: Wording = Wording {
    seat_stat: "losses",
    seat_label: |name| t!(SeatLoses, name = name),
    seats_differ: |name, other, by| t!(LosesMore, name = name, other = other, n = by),
    median: |steps| t!(HalfTakeSteps, n = steps),
    lengths_title: t!(StepsOfGame),
    length_unit: t!(ColumnSteps),
    is_duel: false,
};

impl LabGame {
    const NAMES: [&str; 2] = [WarSetup::GAME, OldMaidSetup::GAME];

    pub fn parse_name(text: &str) -> Result<&'static str, Phrase> {
        Ok(Self::NAMES[find_word(text, &Self::NAMES)?])
    }

    /// The lab makes its own deals, so given hands are dropped.
    pub fn read(link: &mut LinkReader) -> Self {
        let game = match link.read("game", Self::parse_name) {
            Some(OldMaidSetup::GAME) => Self::OldMaid(Setup::read(link)),
            _ => Self::War(Setup::read(link)),
        };
        game.dealt_from(game.seed())
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::War(_) => WarSetup::GAME,
            Self::OldMaid(_) => OldMaidSetup::GAME,
        }
    }

    pub fn wording(&self) -> &'static Wording {
        match self {
            Self::War(_) => &WAR,
            Self::OldMaid(_) => &OLD_MAID,
        }
    }

    pub fn link(&self) -> Query {
        match self {
            Self::War(setup) => setup.link(),
            Self::OldMaid(setup) => setup.link(),
        }
    }

    pub fn seed(&self) -> u64 {
        match self {
            Self::War(setup) => setup.seed,
            Self::OldMaid(setup) => setup.seed,
        }
    }

    pub fn players(&self) -> &[String] {
        match self {
            Self::War(setup) => setup.names(),
            Self::OldMaid(setup) => setup.names(),
        }
    }

    pub fn dealt_from(&self, seed: u64) -> Self {
        match self {
            Self::War(setup) => Self::War(setup.dealt_from(seed)),
            Self::OldMaid(setup) => Self::OldMaid(setup.dealt_from(seed)),
        }
    }

    pub fn anonymous(&self) -> Self {
        match self {
            Self::War(setup) => Self::War(setup.anonymous()),
            Self::OldMaid(setup) => Self::OldMaid(setup.anonymous()),
        }
    }

    pub fn subject(&self) -> Subject {
        match self {
            Self::War(setup) => Subject::War(setup.pack, setup.rules),
            Self::OldMaid(setup) => {
                Subject::OldMaid { players: setup.names().len(), maid: setup.maid }
            }
        }
    }

    /// The parameters that put one of the run's games on the table.
    pub fn link_to(&self, deal: &RecordedDeal) -> Option<Query> {
        match (self, deal) {
            (_, RecordedDeal::Seed(seed)) => Some(self.dealt_from(*seed).link()),
            (Self::War(setup), RecordedDeal::Cards(cards)) => {
                let (first, second) = cards.split_at(cards.len() / 2);
                Some(setup.with_hands([first.into(), second.into()]).link())
            }
            (Self::OldMaid(_), RecordedDeal::Cards(_)) => None,
        }
    }

    /// The game and its rules, as short facts.
    pub fn facts(&self, language: Language) -> Vec<String> {
        match self {
            Self::War(setup) => {
                let rules = war_rules(setup).into_iter().map(|rule| language.say(rule));
                [setup.pack.to_string()].into_iter().chain(rules).collect()
            }
            Self::OldMaid(setup) => vec![language.say(t!(OldMaidFor, n = setup.names().len()))],
        }
    }
}

fn war_rules(WarSetup { rules, .. }: &WarSetup) -> Vec<Phrase> {
    let short = match rules.short {
        Short::Lose => t!(ShortLose),
        Short::Draw => t!(ShortDraw),
        Short::Last => t!(ShortLast),
    };
    let pickup = match rules.pickup {
        Pickup::Winner => t!(PickupWinner),
        Pickup::Loser => t!(PickupLoser),
        Pickup::First => t!(PickupFirst),
        Pickup::Stack => t!(PickupStack),
        Pickup::Sorted => t!(PickupSorted),
        Pickup::Shuffle => t!(PickupShuffle),
    };
    match rules.tie {
        Tie::Discard => vec![t!(TieDiscard), pickup],
        Tie::War => vec![t!(TieWar), t!(FaceDown, n = rules.down.count()), short, pickup],
    }
}
