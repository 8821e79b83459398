//! The dialogs for Old Maid's deal and rules.

use super::OldMaidGame;
use crate::cards::{Card, Rank, Suit};
use crate::games::old_maid::KING_OF_SPADES;
use crate::i18n::{card_name, t};
use crate::screens::play::dialogs::SetupForm;
use crate::setup::{OldMaidParameter, OldMaidSetup, Setup};
use crate::ui::Input;
use crate::ui::fields::{option, players};
use crate::ui::patch::{Patch, item, list, shown};

/// The lecture's listing removes another card than its text does.
const MAID_OF_LISTING: Card = Card::new(Suit::Clubs, Rank::QUEEN);

pub struct SetPlayers(pub usize);

impl SetPlayers {
    pub fn parse(input: &Input) -> Option<Self> {
        match input {
            Input::Change { field, value } if field == "players" => {
                OldMaidSetup::parse_players(value).map(Self)
            }
            _ => None,
        }
    }
}

pub fn deal_dialog(form: &SetupForm<OldMaidGame>) -> Patch {
    let setup = &form.setup;
    let maids = Card::all().map(|card| {
        let label = match card {
            KING_OF_SPADES => t!(MaidUsual, card = card_name(card)),
            MAID_OF_LISTING => t!(MaidOfListing, card = card_name(card)),
            _ => card_name(card),
        };
        option(card, form.language.say(label))
    });
    let common = form.seed_and_names(OldMaidParameter::Seed, OldMaidParameter::Names);
    item("old-maid-deal-dialog")
        .part(".seed-and-names", common)
        .part("[name=players]", players(setup.names().len()))
        .part("[name=maid]", list(maids).value(setup.maid))
}

pub fn rules_dialog(form: &SetupForm<OldMaidGame>) -> Patch {
    item("old-maid-rules-dialog").part("button", shown(form.may_deal))
}
