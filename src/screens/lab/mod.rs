//! The lab screen: plays a sample or every deal, and shows the figures beside those of the run before.

mod csv;
mod findings;
mod form;
mod game;
mod games;
mod histogram;
mod message;
mod question;
mod refusals;
mod run;
#[cfg(test)]
mod tests;
mod update;
mod view;

use self::game::LabGame;
use self::games::Games;
use self::message::Message;
use self::question::Question;
use self::refusals::Refusals;
use self::run::Run;
use crate::i18n::t;
use crate::setup::{LinkReader, OldMaidSetup, Query, Setup, WarSetup};
use crate::ui::patch::Patch;
use crate::ui::{Assets, Context, Effect, Input, Key, Screen, ScreenInfo, Signal};

pub struct LabScreen {
    question: Question,
    /// The game that is not chosen, as it was left.
    other_game: LabGame,
    /// The size to go back to when a census is no longer wanted.
    sample_size: u32,
    /// Run was pressed on a census that cannot be taken.
    is_census_refused: bool,
    refusals: Refusals,
    run: Option<Run>,
    previous: Option<Run>,
    /// The rules on the table when the lab was last left.
    table_rules: Option<Query>,
}

impl Screen for LabScreen {
    type Message = Message;
    type Link = Question;

    const INFO: ScreenInfo = ScreenInfo {
        view: "lab",
        tab: "lab",
        parent: None,
        title: t!(Lab),
        frame_height: 720,
        assets: &[Assets {
            markup: &[include_str!("lab.html")],
            styles: &[include_str!("lab.css"), include_str!("shades.css")],
        }],
    };

    fn new(context: &mut Context) -> Self {
        let seed = context.fresh_seed();
        Self {
            question: Question { game: LabGame::War(WarSetup::new(seed)), games: Games::default() },
            other_game: LabGame::OldMaid(OldMaidSetup::new(seed)),
            sample_size: Games::USUAL_SAMPLE,
            is_census_refused: false,
            refusals: Refusals::default(),
            run: None,
            previous: None,
            table_rules: None,
        }
    }

    fn read_link(link: &mut LinkReader) -> Question {
        Question::read(link)
    }

    fn open(&mut self, question: Question, context: &mut Context) {
        if self.running().is_some_and(|run| run.question != question) {
            self.stop(context);
        }
        self.ask(question);
        context.effect(Effect::PrepareWorkers);
    }

    fn link(&self) -> Query {
        self.question.link()
    }

    fn parse(input: &Input) -> Option<Message> {
        Message::parse(input)
    }

    fn on_key(&self, key: Key, _: &Context) -> Option<Message> {
        (key == Key::Run).then_some(Message::Run)
    }

    fn update(&mut self, message: Message, context: &mut Context) {
        self.handle(message, context);
        context.effect(Effect::PrepareWorkers);
    }

    fn signal(&mut self, signal: Signal, context: &mut Context) {
        self.handle_signal(signal, context);
    }

    fn view(&self, context: &Context) -> Patch {
        view::view(self, context)
    }
}
