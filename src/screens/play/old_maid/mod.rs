//! Old Maid on the table.

mod drawing;
mod form;
mod go;
mod printing;
mod program;
mod seat;
#[cfg(test)]
mod tests;

use self::form::SetPlayers;
use self::go::Go;
use self::seat::SeatedGame;
use super::dialogs::SetupForm;
use super::game::TableGame;
use super::table::Table;
use super::visitor::{Choice, Visitor};
use crate::games::old_maid::{Event, OldMaid};
use crate::games::{Game, Seat};
use crate::i18n::{Language, Phrase, card_name, card_name_as_object, t};
use crate::listings::Listing;
use crate::setup::{OldMaidParameter, OldMaidSetup, Setup};
use crate::ui::card::Face;
use crate::ui::patch::Patch;
use crate::ui::{Assets, Context, Input};

pub struct OldMaidGame;

type OldMaidTable = Table<OldMaidGame>;

impl TableGame for OldMaidGame {
    type Setup = OldMaidSetup;
    type Engine = SeatedGame;
    type FormAction = SetPlayers;

    const TITLE: Phrase = t!(OldMaid);
    const ASSETS: Assets = Assets {
        markup: &[include_str!("old_maid.html"), include_str!("seat/seat.html")],
        styles: &[include_str!("old_maid.css"), include_str!("seat/seat.css")],
    };
    const HAS_SEATS: bool = true;

    const DEAL_LABEL: Phrase = t!(PlayersButton);

    fn deal(setup: &OldMaidSetup) -> SeatedGame {
        let game = OldMaid::deal(setup.names().len(), setup.maid, setup.seed);
        SeatedGame::new(game.expect("a setup keeps to the limits of players"))
    }

    fn deal_with_visitor(setup: &OldMaidSetup, visitor: &Visitor) -> SeatedGame {
        Self::deal(setup).with(visitor.clone())
    }

    fn choice(game: &SeatedGame) -> Option<Choice> {
        game.choice()
    }

    fn sentence(table: &OldMaidTable) -> Phrase {
        let go = Go::of(&table.replay.events);
        if let Some(sentence) = seat::sentence(table, &go) {
            return sentence;
        }
        match go.pick {
            Some(pick) => {
                let name = table.name(pick.seat);
                let from = table.name(pick.from);
                let card = card_name_as_object(pick.card);
                if go.pairs.is_empty() {
                    t!(PicksCard, name = name, from = from, card = card)
                } else {
                    t!(PicksAndDiscards, name = name, from = from, card = card)
                }
            }
            None if go.pairs.is_empty() => t!(OldMaidDealt, card = card_name(table.setup.maid)),
            None => t!(EveryoneDiscards, n = go.pairs.len()),
        }
    }

    fn verdict(table: &OldMaidTable, loser: Seat) -> Phrase {
        let setup = &table.setup;
        t!(Loses, name = &setup.names()[loser], card = card_name(setup.maid.partner()))
    }

    fn draw(table: &OldMaidTable, context: &Context) -> Patch {
        match table.seat() {
            Some(own) if !table.shows_all => seat::draw(table, own, context.language),
            _ => drawing::draw(table, context.language),
        }
    }

    fn discards(table: &OldMaidTable, language: Language) -> Vec<Face> {
        table.game().out_of_play().iter().map(|&card| Face::of(card, language)).collect()
    }

    fn listing(table: &OldMaidTable, context: &Context) -> Listing {
        program::listing(table, context)
    }

    fn printed(
        table: &OldMaidTable,
        game: &SeatedGame,
        events: &[Event],
        context: &Context,
    ) -> String {
        printing::printed(table, game, &Go::of(events), context.language)
    }

    fn deal_dialog(form: &SetupForm<Self>) -> Patch {
        form::deal_dialog(form)
    }

    fn rules_dialog(form: &SetupForm<Self>) -> Patch {
        form::rules_dialog(form)
    }

    fn field_text(setup: &OldMaidSetup, parameter: OldMaidParameter) -> String {
        match parameter {
            OldMaidParameter::Names => setup.names().join(", "),
            _ => setup.get(parameter),
        }
    }

    fn parse_form_action(input: &Input) -> Option<SetPlayers> {
        SetPlayers::parse(input)
    }

    fn apply_form_action(
        SetPlayers(players): SetPlayers,
        setup: &OldMaidSetup,
        context: &mut Context,
    ) -> OldMaidSetup {
        setup.with_players(players, context.language)
    }
}
