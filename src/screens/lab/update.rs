//! How each message changes the lab.

use super::LabScreen;
use super::game::LabGame;
use super::games::Games;
use super::message::{Message, Rule, TextField};
use super::question::Question;
use super::refusals::Refusals;
use super::run::{Run, RunState};
use crate::i18n::{Language, Phrase};
use crate::setup::{LinkReader, Query, Setup, WarParameter, parse_seed};
use crate::ui::{Context, Effect, Signal};

impl LabScreen {
    pub(super) fn handle(&mut self, message: Message, context: &mut Context) {
        let Question { game, games } = self.question.clone();
        match message {
            Message::Run => self.start(context),
            Message::RunSample => self.start_sample(game.seed(), context),
            Message::RunAnotherSample => {
                self.start_sample(context.seed_other_than(game.seed()), context)
            }
            Message::Stop => self.stop(context),
            Message::DownloadCsv => {
                context.effect(Effect::Download {
                    name: "kibitz-lab.csv".into(),
                    text: self.csv(context.language),
                });
            }
            Message::ChooseGame(name) if name == game.name() => {}
            Message::ChooseGame(_) => {
                self.ask(Question { game: self.other_game.dealt_from(game.seed()), games });
            }
            Message::WantCensus(true) => self.ask(Question { game, games: Games::All }),
            Message::WantCensus(false) => {
                self.ask(Question { game, games: Games::Sample(self.sample_size) });
            }
            Message::SetPlayers(players) => {
                if let LabGame::OldMaid(setup) = game {
                    let game = LabGame::OldMaid(setup.with_players(players, context.language));
                    self.ask(Question { game, games });
                }
            }
            Message::SetRule(rule) => self.set_rule(rule),
            Message::Edit(field, text) => self.edit(field, text, context.language),
            Message::Typing(field) => self.refusals.hide_reason(field),
        }
    }

    pub(super) fn handle_signal(&mut self, signal: Signal, context: &mut Context) {
        match signal {
            Signal::WillDraw => self.remove_outdated_refusals(context.language),
            Signal::Entered { table_setup } => {
                self.adopt_rules(rules_of(table_setup));
                context.effect(Effect::PrepareWorkers);
            }
            Signal::Left { table_setup } => {
                self.table_rules = Some(rules_of(table_setup));
                self.refusals = Refusals::default();
            }
            Signal::Stop => self.stop(context),
            Signal::Progress(progress) => {
                if let Some(run) = self.running() {
                    run.add(&progress);
                }
            }
            _ => {}
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        if let Games::Sample(size) = question.games {
            self.sample_size = size;
        }
        let old = std::mem::replace(&mut self.question, question);
        if old.game.name() != self.question.game.name() {
            self.other_game = old.game;
        }
        self.is_census_refused = false;
    }

    pub(super) fn running(&mut self) -> Option<&mut Run> {
        self.run.as_mut().filter(|run| run.state == RunState::Running)
    }

    pub(super) fn stop(&mut self, context: &mut Context) {
        if let Some(run) = self.running() {
            run.state = RunState::Stopped;
            context.effect(Effect::StopRun);
        }
    }

    /// What a field shows until the user types in it; nothing if the form does not have it now.
    pub(super) fn field_text(&self, field: TextField, language: Language) -> Option<String> {
        let is_sample = self.question.is_sample();
        match (field, &self.question.game) {
            (TextField::Deck, LabGame::War(setup)) => Some(setup.get(WarParameter::Deck)),
            (TextField::Deck, _) => None,
            (TextField::Games, _) => is_sample.then(|| language.number(self.sample_size)),
            (TextField::Seed, game) => is_sample.then(|| game.seed().to_string()),
        }
    }

    /// Takes over the table's game and rules, if they have changed since the lab was left and
    /// the lab can play that game.
    fn adopt_rules(&mut self, rules: Query) {
        let is_known = rules.get("game").is_some_and(|game| LabGame::parse_name(game).is_ok());
        if is_known && self.table_rules.as_ref() != Some(&rules) {
            let game =
                LabGame::read(&mut LinkReader::new(&rules.to_string(), self.question.game.seed()));
            self.ask(Question { game, games: self.question.games });
        }
    }

    fn set_rule(&mut self, rule: Rule) {
        let LabGame::War(mut setup) = self.question.game.clone() else { return };
        match rule {
            Rule::Tie(tie) => setup.rules.tie = tie,
            Rule::Down(down) => setup.rules.down = down,
            Rule::Pickup(pickup) => setup.rules.pickup = pickup,
            Rule::Short(short) => setup.rules.short = short,
        }
        self.ask(Question { game: LabGame::War(setup), games: self.question.games });
    }

    fn edit(&mut self, field: TextField, text: String, language: Language) {
        self.refusals.remove(field);
        let old_text = self.field_text(field, language).unwrap_or_default();
        if text != old_text {
            match self.edited(field, &text) {
                Ok(question) => self.ask(question),
                Err(reason) => self.refusals.add(field, text, old_text, reason),
            }
        }
    }

    fn edited(&self, field: TextField, text: &str) -> Result<Question, Phrase> {
        let mut question = self.question.clone();
        match (field, &mut question.game) {
            (TextField::Deck, LabGame::War(setup)) => setup.set(WarParameter::Deck, text)?,
            (TextField::Deck, _) => {}
            (TextField::Games, _) => question.games = Games::parse(text)?,
            (TextField::Seed, game) => *game = game.dealt_from(parse_seed(text)?),
        }
        Ok(question)
    }

    /// A field that is out of the form keeps its refused text for when it comes back.
    fn remove_outdated_refusals(&mut self, language: Language) {
        let mut refusals = std::mem::take(&mut self.refusals);
        refusals.remove_outdated(|field| self.field_text(field, language));
        self.refusals = refusals;
    }

    fn start_sample(&mut self, seed: u64, context: &mut Context) {
        let game = self.question.game.dealt_from(seed);
        self.ask(Question { game, games: Games::Sample(self.sample_size) });
        self.remove_outdated_refusals(context.language);
        self.start(context);
    }

    /// Not while the form shows a refusal, since the run would not be the one that it describes.
    fn start(&mut self, context: &mut Context) {
        if self.refusals.fields().any(|field| self.field_text(field, context.language).is_some()) {
            return;
        }
        let experiment = self.question.experiment();
        self.is_census_refused = experiment.is_err();
        let Ok(experiment) = experiment else { return };
        let old = self.run.replace(Run::new(self.question.clone(), experiment.games()));
        // The same question again would only be compared with itself.
        if let Some(old) = old.filter(|old| old.tally.games() > 0 && old.question != self.question)
        {
            self.previous = Some(old);
        }
        context.effect(Effect::StartRun(experiment));
    }
}

fn rules_of(setup: Query) -> Query {
    setup.without(&["seed", "hands"])
}
