//! War on the table.

mod account;
#[cfg(test)]
mod agreement;
mod drawing;
mod form;
mod guesses;
mod printing;
mod program;
mod source;
#[cfg(test)]
mod tests;
mod turn;
mod words;

use self::account::{Account, WarProgram};
use self::form::WarAction;
use super::dialogs::SetupForm;
use super::draft::Draft;
use super::game::TableGame;
use super::predict::Guess;
use super::table::Table;
use crate::games::war::{Event, Pack, Rules, War};
use crate::games::{Game, Seat};
use crate::i18n::{Language, Phrase, t};
use crate::listings::Listing;
use crate::setup::{LinkReader, Setup, WarParameter, WarSetup};
use crate::ui::card::Face;
use crate::ui::patch::Patch;
use crate::ui::{Assets, Context, Input, Method};

/// The exercise's first example, which a link without a deal opens on.
const FIRST_EXAMPLE: [[u8; 6]; 2] = [[6, 1, 5, 3, 1, 3], [2, 6, 5, 2, 4, 4]];

pub struct WarGame;

type WarTable = Table<WarGame>;

impl TableGame for WarGame {
    type Setup = WarSetup;
    type Engine = War;
    type FormAction = WarAction;

    const TITLE: Phrase = t!(War);
    const ASSETS: Assets = Assets {
        markup: &[include_str!("war.html")],
        styles: &[include_str!("war.css"), include_str!("zip.css")],
    };
    const CAN_PREDICT: bool = true;
    const DEAL_LABEL: Phrase = t!(OwnHands);

    fn read_setup(link: &mut LinkReader) -> WarSetup {
        let setup = WarSetup::read(link);
        let names_a_deal = ["seed", "hands", "deck"].iter().any(|key| link.gave(key));
        if names_a_deal { setup } else { setup.with_hands(FIRST_EXAMPLE.map(Vec::from)) }
    }

    fn deal(setup: &WarSetup) -> War {
        match &setup.hands {
            Some([first, second]) => War::from_hands([first, second], setup.rules, setup.seed)
                .expect("a setup keeps to the limit of cards"),
            None => War::deal(setup.pack, setup.rules, setup.seed),
        }
    }

    fn is_tie(event: Event) -> bool {
        matches!(event, Event::TurnedUp([first, second]) if first.value == second.value)
    }

    fn is_reveal(event: Event) -> bool {
        matches!(event, Event::TurnedUp(_))
    }

    fn guesses(table: &WarTable) -> Vec<Guess> {
        guesses::guesses(table)
    }

    fn caption(round: u32, step: u32) -> Phrase {
        t!(RoundAndTurn, round = round, n = step)
    }

    fn sentence(table: &WarTable) -> Phrase {
        words::sentence(table)
    }

    fn verdict(table: &WarTable, winner: Seat) -> Phrase {
        words::verdict(table, Some(winner))
    }

    fn verdict_on_draw(table: &WarTable) -> Phrase {
        words::verdict(table, None)
    }

    fn draw(table: &WarTable, context: &Context) -> Patch {
        drawing::draw(table, context)
    }

    fn discards(table: &WarTable, language: Language) -> Vec<Face> {
        let cards = table.game().out_of_play().iter();
        cards.map(|&card| drawing::face(card, &table.setup, language)).collect()
    }

    fn listing(table: &WarTable, context: &Context) -> Listing {
        program::listing(table, context)
    }

    fn has_methods(setup: &WarSetup) -> bool {
        account::is_the_exercise(setup.rules)
    }

    fn printed(table: &WarTable, game: &War, _: &[Event], context: &Context) -> String {
        printing::printed(table, game, context)
    }

    fn output_remark(table: &WarTable, method: Method) -> Option<Phrase> {
        let account = Account::of(table, WarProgram::of(table, method));
        if account.is_past_program {
            Some(t!(OneRoundIsOver))
        } else {
            account.program.differs_from(method)
        }
    }

    fn last_printed_step(table: &WarTable, method: Method) -> Option<u32> {
        printing::last_printed_step(table, method)
    }

    fn is_dealt_from_seed(setup: &WarSetup) -> bool {
        setup.hands.is_none()
    }

    fn loses_own_deal(old: &WarSetup, new: &WarSetup) -> bool {
        form::has_own_hands(old) && old.hands != new.hands
    }

    fn rules_label(setup: &WarSetup) -> Phrase {
        if setup.rules != Rules::CLASSROOM {
            t!(OtherRules)
        } else if setup.pack != Pack::CLASSROOM {
            t!(OtherDeck)
        } else {
            t!(Rules)
        }
    }

    fn deal_dialog(form: &SetupForm<Self>) -> Patch {
        form::deal_dialog(form)
    }

    fn rules_dialog(form: &SetupForm<Self>) -> Patch {
        form::rules_dialog(form)
    }

    fn field_text(setup: &WarSetup, parameter: WarParameter) -> String {
        form::field_text(setup, parameter)
    }

    fn edit(
        setup: &mut WarSetup,
        parameter: WarParameter,
        text: &str,
        draft: &Draft<Self>,
    ) -> Result<(), Phrase> {
        form::edit(setup, parameter, text, draft)
    }

    fn parse_form_action(input: &Input) -> Option<WarAction> {
        WarAction::parse(input)
    }

    fn apply_form_action(action: WarAction, setup: &WarSetup, context: &mut Context) -> WarSetup {
        action.apply(setup, context)
    }
}
