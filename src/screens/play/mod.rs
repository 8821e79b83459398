//! The play screen: a game on the table, step by step.
//!
//! It is the same for every game. What differs is behind [`TableGame`], in a folder for each game.

mod controls;
mod dialogs;
mod draft;
mod editing;
mod examples;
mod game;
mod message;
mod middle;
mod narration;
pub mod old_maid;
mod output;
mod playback;
mod predict;
mod printout;
mod replay;
mod seating;
mod table;
#[cfg(test)]
mod tests;
mod update;
mod view;
mod visitor;
pub mod war;

use self::draft::Draft;
use self::game::TableGame;
use self::message::{Message, PlayDialog};
use self::playback::Playback;
use self::printout::Printout;
use self::table::Table;
use self::visitor::Visitor;
use crate::setup::{LinkReader, Query, Setup, parse_step};
use crate::ui::patch::Patch;
use crate::ui::{
    Assets, Context, Dialog, GameStatus, Input, Key, Screen, ScreenInfo, Signal, Status,
};

const ASSETS: Assets = Assets {
    markup: &[include_str!("play.html")],
    styles: &[
        include_str!("seats.css"),
        include_str!("middle.css"),
        include_str!("controls.css"),
        include_str!("compact_controls.css"),
        include_str!("output.css"),
    ],
};

pub struct PlayScreen<G: TableGame> {
    table: Table<G>,
    playback: Option<Playback>,
    printout: Printout,
    dialog: Option<PlayDialog>,
    draft: Draft<G>,
    /// What was typed into the deal dialog when it was closed, and the game that was on the table then.
    unapplied: Option<(Draft<G>, G::Setup)>,
    /// The latest game with typed cards that another game has replaced.
    replaced_own_deal: Option<G::Setup>,
}

pub struct PlayLink<G: TableGame> {
    setup: G::Setup,
    visitor: Option<Visitor>,
    step: Option<u32>,
}

impl<G: TableGame> Screen for PlayScreen<G> {
    type Message = Message<G>;
    type Link = PlayLink<G>;

    const INFO: ScreenInfo = ScreenInfo {
        view: "play",
        tab: G::Setup::GAME,
        parent: None,
        title: G::TITLE,
        frame_height: 520,
        assets: &[ASSETS, predict::ASSETS, G::ASSETS],
    };

    fn new(context: &mut Context) -> Self {
        let setup = G::read_setup(&mut LinkReader::new("", context.fresh_seed()));
        Self {
            table: Table::new(setup.clone(), None),
            playback: None,
            printout: Printout::default(),
            dialog: None,
            draft: Draft::new(setup),
            unapplied: None,
            replaced_own_deal: None,
        }
    }

    /// Hands that were typed in a lesson can still be brought back after it has gone on.
    fn reset(&mut self, context: &mut Context) {
        let fresh = Self::new(context);
        self.set_table(fresh.table.setup.clone());
        *self = Self {
            unapplied: self.unapplied.take(),
            replaced_own_deal: self.replaced_own_deal.take(),
            ..fresh
        };
    }

    fn read_link(link: &mut LinkReader) -> PlayLink<G> {
        let setup = G::read_setup(link);
        let visitor = Visitor::read::<G>(link, &setup);
        PlayLink { setup, visitor, step: link.read("step", parse_step) }
    }

    fn open(&mut self, link: PlayLink<G>, context: &mut Context) {
        self.set_table(link.setup);
        if link.visitor != self.table.visitor {
            self.table = Table::new(self.table.setup.clone(), link.visitor);
        }
        self.jump(link.step.unwrap_or(0));
        if link.step.is_none() {
            self.start_at_seat(context);
        }
    }

    fn link(&self) -> Query {
        let step = self.table.step();
        // Without a step, a link with a seat plays by itself.
        let is_paused_at_seat = self.table.visitor.is_some() && self.playback.is_none();
        self.table.link().with_some("step", (step > 0 || is_paused_at_seat).then_some(step))
    }

    fn parse(input: &Input) -> Option<Message<G>> {
        Message::parse(input)
    }

    fn on_key(&self, key: Key, context: &Context) -> Option<Message<G>> {
        Message::for_key(key, self.playback.is_some(), &context.options)
    }

    fn update(&mut self, message: Message<G>, context: &mut Context) {
        self.handle(message, context);
    }

    fn signal(&mut self, signal: Signal, context: &mut Context) {
        self.handle_signal(signal, context);
    }

    fn view(&self, context: &Context) -> Patch {
        view::view(self, context)
    }

    fn dialog(&self, context: &Context) -> Option<Dialog> {
        self.dialog.map(|dialog| dialogs::view(dialog, self, context))
    }

    fn status(&self, context: &Context) -> Status {
        let table = &self.table;
        Status {
            step_millis: self.step_millis(context),
            is_playing: self.playback.is_some(),
            step: None,
            game: Some(GameStatus {
                setup: table.setup.link(),
                step: table.step(),
                outcome: table.outcome(),
            }),
        }
    }
}
