//! What the page says of the step on the table.

use super::game::TableGame;
use super::table::Table;
use crate::games::{Game, Outcome, STEP_LIMIT};
use crate::i18n::{Language, Phrase, t};

pub struct Narration {
    /// Where in the game we are.
    pub caption: Phrase,
    /// What has just happened.
    pub sentence: Phrase,
    /// What the visitor is to do.
    pub prompt: Option<Phrase>,
    /// How the game ended, once it has.
    pub verdict: Option<Phrase>,
}

impl Narration {
    pub fn of<G: TableGame>(table: &Table<G>) -> Self {
        let caption = if table.is_predicting() {
            t!(NextTurn, n = table.step() + 1)
        } else if table.step() == 0 {
            t!(TheDeal)
        } else {
            G::caption(table.game().round(), table.step())
        };
        let verdict = table.outcome().map(|outcome| match outcome {
            Outcome::Loser(seat) if table.seat() == Some(seat) => t!(YouLose),
            Outcome::Win(seat) | Outcome::Loser(seat) => G::verdict(table, seat),
            Outcome::Draw => G::verdict_on_draw(table),
            Outcome::Endless { period } => t!(NeverEnds, n = period),
            Outcome::Unfinished => t!(StoppedAtLimit, n = STEP_LIMIT),
        });
        let prompt =
            table.offered_choice().map(|choice| t!(TakeACard, name = table.name(choice.from)));
        Self { caption, prompt, sentence: G::sentence(table), verdict }
    }

    /// All of it, for a screen reader.
    pub fn spoken(&self, language: Language) -> String {
        let verdict = self
            .verdict
            .as_ref()
            .or(self.prompt.as_ref())
            .map(|verdict| language.say(verdict))
            .unwrap_or_default();
        format!("{}. {} {verdict}", language.say(&self.caption), language.say(&self.sentence))
    }
}
