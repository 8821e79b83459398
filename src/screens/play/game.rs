//! What the play screen needs of a game.

use super::dialogs::SetupForm;
use super::draft::Draft;
use super::predict::Guess;
use super::table::Table;
use super::visitor::{Choice, Visitor};
use crate::games::{Game, Seat};
use crate::i18n::{Language, Phrase, t};
use crate::listings::Listing;
use crate::setup::{LinkReader, Setup};
use crate::ui::card::Face;
use crate::ui::patch::Patch;
use crate::ui::{Assets, Context, Input, Method};

pub type Parameter<G> = <<G as TableGame>::Setup as Setup>::Parameter;
pub type Event<G> = <<G as TableGame>::Engine as Game>::Event;

/// A game that can be put on the table. The methods with a default are for what only some games have.
pub trait TableGame: Sized + 'static {
    type Setup: Setup;
    type Engine: Game;
    /// The buttons and fields of the game's own dialogs, other than those of its parameters.
    type FormAction;

    const TITLE: Phrase;
    const ASSETS: Assets;
    /// Whether a step can be split, for the class to predict.
    const CAN_PREDICT: bool = false;
    /// Whether the visitor can take a seat, and choose the cards that they take.
    const HAS_SEATS: bool = false;

    // Playing

    fn read_setup(link: &mut LinkReader) -> Self::Setup {
        Setup::read(link)
    }

    fn deal(setup: &Self::Setup) -> Self::Engine;

    /// The game in which the visitor takes the cards that they have picked.
    fn deal_with_visitor(setup: &Self::Setup, _visitor: &Visitor) -> Self::Engine {
        Self::deal(setup)
    }

    /// What the visitor has to choose from, if the next step is their go.
    fn choice(_game: &Self::Engine) -> Option<Choice> {
        None
    }

    /// Whether the timeline marks the step of this event as a tie.
    fn is_tie(_event: Event<Self>) -> bool {
        false
    }

    /// Whether this event turns cards up, so that a step that is predicted stops after it.
    fn is_reveal(_event: Event<Self>) -> bool {
        false
    }

    /// What the visitor can answer while a step is predicted.
    fn guesses(_table: &Table<Self>) -> Vec<Guess> {
        Vec::new()
    }

    // Words

    fn caption(round: u32, step: u32) -> Phrase {
        t!(RoundAndStep, round = round, n = step)
    }

    /// What has just happened.
    fn sentence(table: &Table<Self>) -> Phrase;

    /// Says that this seat has won or lost, and why.
    fn verdict(table: &Table<Self>, seat: Seat) -> Phrase;

    /// Says that the game is a draw. A game that can end so also says why.
    fn verdict_on_draw(_table: &Table<Self>) -> Phrase {
        t!(ItIsADraw)
    }

    // Drawing

    /// An item with a `.middle`, which [`super::middle::view`] fills.
    fn draw(table: &Table<Self>, context: &Context) -> Patch;

    /// The cards that are out of the game, oldest first.
    fn discards(table: &Table<Self>, language: Language) -> Vec<Face>;

    // The lesson's program

    fn listing(table: &Table<Self>, context: &Context) -> Listing;

    /// Whether the choice of a [`Method`] changes the program and its output.
    fn has_methods(_setup: &Self::Setup) -> bool {
        false
    }

    /// What the program prints in the step that has led to `game` through `events`.
    fn printed(
        table: &Table<Self>,
        game: &Self::Engine,
        events: &[Event<Self>],
        context: &Context,
    ) -> String;

    /// What the reader of the output has to know about the program that prints it.
    fn output_remark(_table: &Table<Self>, _method: Method) -> Option<Phrase> {
        None
    }

    /// The last step that the program plays, if it stops before the game does.
    fn last_printed_step(_table: &Table<Self>, _method: Method) -> Option<u32> {
        None
    }

    // The dialogs

    /// The label of the button that opens the dialog of the deal.
    const DEAL_LABEL: Phrase;

    /// Whether the seed has dealt the cards, or else they were given.
    fn is_dealt_from_seed(_setup: &Self::Setup) -> bool {
        true
    }

    /// Whether going from one setup to the other drops cards that the user has typed.
    fn loses_own_deal(_old: &Self::Setup, _new: &Self::Setup) -> bool {
        false
    }

    fn rules_label(_setup: &Self::Setup) -> Phrase {
        t!(Rules)
    }

    fn deal_dialog(form: &SetupForm<Self>) -> Patch;

    fn rules_dialog(form: &SetupForm<Self>) -> Patch;

    /// What a parameter's field shows until the user types in it.
    fn field_text(setup: &Self::Setup, parameter: Parameter<Self>) -> String;

    /// Applies the text of a field of the draft. Changes nothing if the text is bad.
    fn edit(
        setup: &mut Self::Setup,
        parameter: Parameter<Self>,
        text: &str,
        _draft: &Draft<Self>,
    ) -> Result<(), Phrase> {
        setup.set(parameter, text)
    }

    fn parse_form_action(input: &Input) -> Option<Self::FormAction>;

    /// Gives the setup that the dialog is to have afterwards.
    fn apply_form_action(
        action: Self::FormAction,
        setup: &Self::Setup,
        context: &mut Context,
    ) -> Self::Setup;
}
