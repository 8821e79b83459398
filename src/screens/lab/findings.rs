//! What a run has found, in words and as named figures.

use itertools::Itertools;

use super::run::{Run, RunState};
use crate::i18n::{Language, Phrase, t};
use crate::simulation::statistics::{Lengths, seats_differ};

const SEAT_SHADES: [&str; 8] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// One way for a game to end.
pub struct OutcomeCount {
    /// The value of `data-stat`.
    pub stat: String,
    pub label: Phrase,
    pub count: u32,
    /// Its colour in the style sheet.
    pub shade: &'static str,
}

pub struct Findings {
    /// The one sentence of the answer.
    pub headline: Phrase,
    pub details: Option<Phrase>,
}

impl Run {
    pub fn endings(&self) -> Vec<OutcomeCount> {
        let wording = self.wording();
        let players = self.question.game.players();
        let by_seat = self.by_seat().iter().enumerate().map(|(seat, &count)| OutcomeCount {
            stat: format!("{}-{seat}", wording.seat_stat),
            label: (wording.seat_label)(&players[seat]),
            count,
            shade: SEAT_SHADES[seat],
        });
        let other = |stat: &'static str, label, count| OutcomeCount {
            stat: stat.into(),
            label,
            count,
            shade: stat,
        };
        let others = [
            other("draws", t!(Draws), self.tally.draws),
            other("endless", t!(EndlessGames), self.tally.endless),
            other("unfinished", t!(UnfinishedGames), self.tally.unfinished),
        ];
        by_seat.chain(others).collect()
    }

    /// The question, and how far it has got if it was stopped.
    pub fn description(&self, language: Language) -> String {
        let description = self.question.description(language);
        if self.state == RunState::Done {
            return description;
        }
        format!(
            "{description} · {}",
            language.say(t!(StoppedAt, n = self.tally.games(), all = self.planned))
        )
    }

    pub fn findings(&self) -> Findings {
        let Some(lengths) = Lengths::of(&self.tally.lengths) else {
            return Findings { headline: self.whether_games_end(), details: None };
        };
        let median = (self.wording().median)(lengths.median);
        if self.wording().is_duel {
            Findings {
                headline: self.whether_games_end(),
                details: Some(self.fairness().then(median)),
            }
        } else {
            Findings { headline: self.fairness(), details: Some(median) }
        }
    }

    fn whether_games_end(&self) -> Phrase {
        let games = self.tally.games();
        if games == 0 {
            if self.state == RunState::Running { t!(Dealing) } else { t!(NothingPlayed) }
        } else if self.tally.endless > 0 {
            t!(SomeNeverEnd, n = self.tally.endless, all = games)
        } else if self.tally.unfinished > 0 {
            t!(SomeUnfinished, n = self.tally.unfinished, all = games)
        } else if games == 1 {
            t!(TheOneEnds)
        } else {
            t!(AllEnd, n = games)
        }
    }

    fn fairness(&self) -> Phrase {
        let counts = self.by_seat();
        let most = counts.iter().position_max().unwrap_or(0);
        let fewest = counts.iter().position_min().unwrap_or(0);
        if self.is_sample() {
            if !seats_differ(counts[most], counts[fewest], counts.len()) {
                return t!(SeatsAlike);
            }
        } else if self.state != RunState::Done {
            return t!(CensusIncomplete);
        } else if counts[most] == counts[fewest] {
            return t!(SeatsEqual);
        }
        let players = self.question.game.players();
        (self.wording().seats_differ)(
            &players[most],
            &players[fewest],
            counts[most] - counts[fewest],
        )
    }
}
